// What surrounds every page: the header, the state of the connection, and the settings.

import { inboxCount } from "../inbox/count.js";
import { navigations } from "../navigation.js";
import { session, socket } from "../net/session.js";
import { load, storageChanges } from "../storage.js";
import { text } from "../text/common.js";
import { field, icon, iconButton, openDialog } from "./controls.js";
import { h, set, write } from "./dom.js";
import { announce, isInView, notify } from "./notices.js";
import { storedCheckbox, storedSelect } from "./stored.js";

export function header() {
  const logo = new URL("../../images/icon.svg", import.meta.url).href;
  /** @param {string} href @param {"help" | "person"} name @param {string} label */
  const link = (href, name, label) =>
    h("a", { class: "tool", href, "aria-label": label, title: label }, icon(name));
  return h(
    "header",
    { class: "top" },
    h("a", { class: "brand", href: "./" }, h("img", { src: logo, alt: "" }), serverName()),
    linkState(),
    h(
      "nav",
      { "aria-label": text.menu },
      inboxCount(),
      link("help", "help", text.pages.help),
      link("profile", "person", text.pages.profile),
      iconButton("settings", text.settings.title, openSettings),
    ),
  );
}

function serverName() {
  const name = h("bdi", {}, text.product);
  socket.refreshes.on(() => write(name, session.server_name ?? text.product));
  return name;
}

function linkState() {
  const words = h("span", {}, text.link.connecting);
  const retry = iconButton("retry", text.link.retry, () => socket.retry());
  retry.hidden = true;
  const element = h("div", { class: "link", "data-link": socket.link }, words, retry);
  socket.linkChanges.on((link) => {
    const trouble = !["online", "connecting", "shut"].includes(link);
    const said = `${text.link[link]} ${link === "refused" ? socket.reason : ""}`.trim();
    // A phone's header has no room for a cause, and may be scrolled out of sight.
    const needsNotice = link === "refused" || link === "blocked" || !isInView(element);
    if (trouble || !retry.hidden) (needsNotice ? notify : announce)(said);
    words.textContent = said;
    retry.hidden = !trouble;
    set(element, { "data-link": link, "data-trouble": trouble, title: said });
  });
  return element;
}

function openSettings() {
  const words = text.settings;
  const open = new AbortController();
  const theme = storedSelect("theme", Object.entries(words.themes), open.signal);
  const switches = /** @type {const} */ (["coordinates", "bookRows", "sound", "confirm"]).map(
    (key) => storedCheckbox(key, words[key], open.signal),
  );
  const dialog = openDialog(words.title, field(words.theme, theme), h("div", {}, ...switches));
  const bookRows = load("bookRows");
  dialog.addEventListener("close", () => {
    open.abort();
    // A page chooses its numbering as it opens.
    if (load("bookRows") !== bookRows && document.querySelector(".board")) navigations.emit();
  });
}

/** Keeps the page's look in step with the settings and the system. */
export function followSettings() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const root = document.documentElement;
    const system = dark.matches ? "dark" : "light";
    const theme = load("theme") === "auto" ? system : load("theme");
    set(root, { "data-theme": theme, "data-coordinates": load("coordinates") });
    const content = getComputedStyle(root).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", content);
  };
  dark.addEventListener("change", apply);
  storageChanges.on(apply);
  apply();
}

// The switches for notifications: Web Push in this browser, and a topic on the host's ntfy server.

import { bePlayer, serverHas, session, socket } from "../net/session.js";
import { text } from "../text/you.js";
import { section } from "../ui/article.js";
import { button, openDialog } from "../ui/controls.js";
import { linkBox } from "../ui/copy.js";
import { filler, h } from "../ui/dom.js";
import { steadily } from "../ui/steady.js";
import { onEachGreeting } from "./device.js";
import { obstacleToPush, startPush, stopPush } from "./push.js";

/** @param {AbortSignal} signal */
function notificationSwitches(signal) {
  const words = text.notifications;
  const element = h("div", { class: "stack", tabindex: -1 });
  const refill = filler(element);
  // A dialog covers the page's notices, so a failure is told here.
  let problem = "";

  const refresh = async () => {
    const nothing = { push: false, ntfy: null };
    const { push, ntfy } = session.player
      ? await socket.ask({ type: "notifications" }, "notifications")
      : nothing;
    const obstacle = obstacleToPush();
    const parts = () => [
      ...pushPart(push, obstacle),
      problem && h("p", { class: "warning", role: "alert" }, problem),
      ...(serverHas("ntfy") ? ntfyPart(ntfy) : []),
    ];
    steadily(() => refill([push, ntfy, obstacle, problem], parts), element);
  };

  /** @param {string} label @param {() => Promise<unknown>} change */
  const toggle = (label, change) => {
    const press = async () => {
      problem = "";
      await change().catch((error) => {
        problem = error.message;
      });
      await refresh();
    };
    return h("p", {}, button(label, press));
  };

  /** @param {boolean} isOn @param {string | undefined} obstacle */
  function pushPart(isOn, obstacle) {
    if (obstacle) return [h("p", { class: "hint" }, obstacle)];
    if (isOn) return [h("p", {}, words.push.isOn), toggle(words.push.stop, stopPush)];
    return [toggle(words.push.start, startPush), h("p", { class: "hint" }, words.push.privacy)];
  }

  /** @param {string | null | undefined} topic */
  function ntfyPart(topic) {
    const change = async () => {
      await bePlayer();
      await socket.request({ type: "ntfy", on: !topic });
    };
    if (!topic)
      return [toggle(words.ntfy.start, change), h("p", { class: "hint" }, words.ntfy.privacy)];
    const address = linkBox(words.ntfy.address, topic);
    return [h("p", {}, words.ntfy.isOn), address, toggle(words.ntfy.stop, change)];
  }

  onEachGreeting(() => refresh().catch(() => {}), signal);
  return element;
}

/** @param {AbortSignal} signal */
export function notificationsSection(signal) {
  const words = text.notifications;
  return section(words.title, words.lead, notificationSwitches(signal));
}

export function openNotifications() {
  const words = text.notifications;
  const open = new AbortController();
  const dialog = openDialog(words.title, h("p", {}, words.lead), notificationSwitches(open.signal));
  dialog.addEventListener("close", () => open.abort());
}

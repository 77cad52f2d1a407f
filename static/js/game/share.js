// The dialogs that take a game elsewhere: links for spectators, and its record.

/** @import { Snapshot } from "../protocol.js" */
import { apiUrl, fetchOk, fetchPicture } from "../net/api.js";
import { shareAddress } from "../net/session.js";
import { text } from "../text/share.js";
import { checkbox, field, openDialog, select } from "../ui/controls.js";
import { copier, linkBox, reachHint } from "../ui/copy.js";
import { h } from "../ui/dom.js";
import { downloadLink } from "../ui/download.js";

/** @param {Snapshot} game */
export function openShare({ room, you }) {
  const words = text.share;
  const url = shareAddress(`r/${room}`);
  const stream = h("a", { href: `r/${room}?view=stream`, target: "_blank" }, words.stream);
  openDialog(
    words.title,
    h("p", {}, words.watch),
    linkBox(words.link, url),
    reachHint(url),
    h("p", {}, stream),
    you.length > 0 && h("p", {}, h("a", { href: "profile" }, words.otherDevice)),
  );
}

/** @param {Snapshot} game @param {number | null} shownPly the move on show, unless it is the last */
export function openExport({ room, settings, history }, shownPly) {
  const words = text.record;
  const ply = String(shownPly ?? history.length);
  /** @type {Record<string, Record<string, string>>} The choices that are pictures, and their queries. */
  const pictures = {
    png: { format: "png" },
    svg: { format: "svg" },
    positionPng: { format: "png", ply },
    positionSvg: { format: "svg", ply },
  };
  let choice = "transcript";
  let asPlayed = false;
  const record = h("textarea", { readonly: true, rows: 6, "aria-label": words.record });
  const picture = h("img", { class: "picture", width: 540, height: 576, alt: words.picture });
  const preview = h("div");
  const { control, note } = copier(record, words.copy);
  const download = downloadLink(words.download);

  async function refresh() {
    const isPicture = choice in pictures;
    const query = pictures[choice] ?? { format: choice };
    const url = apiUrl(
      `rooms/${room}/record`,
      asPlayed ? { ...query, numbering: "played" } : query,
    );
    download.href = url;
    download.download = `reversi-${room}.${query.format === "transcript" ? "txt" : query.format}`;
    record.value = "";
    note.textContent = "";
    control.hidden = isPicture;
    preview.replaceChildren(isPicture ? picture : record);
    try {
      const content = await (isPicture ? fetchPicture(url) : (await fetchOk(url)).text());
      if (download.getAttribute("href") !== url) return;
      if (isPicture) picture.src = content;
      else record.value = content;
    } catch (error) {
      note.textContent = isPicture ? words.noPicture : /** @type {Error} */ (error).message;
    }
  }

  const format = select(Object.entries(words.formats), choice, (chosen) => {
    choice = chosen;
    refresh();
  });
  const numbering = checkbox(words.asPlayed, asPlayed, (checked) => {
    asPlayed = checked;
    refresh();
  });
  openDialog(
    words.title,
    field(words.format, format),
    preview,
    settings.start.kind === "classic" &&
      h("div", {}, h("p", { class: "hint" }, words.numbering), numbering),
    h("div", {}, h("div", { class: "buttons" }, control, download), note),
  );
  refresh();
}

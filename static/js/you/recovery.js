// Making a recovery link, and showing it for the player to keep.

import { bePlayer, ownName, shareAddress, socket } from "../net/session.js";
import { text } from "../text/you.js";
import { section } from "../ui/article.js";
import { button, confirmed, openDialog } from "../ui/controls.js";
import { linkBox, qrCode, reachHint } from "../ui/copy.js";
import { h } from "../ui/dom.js";
import { askForDevices } from "./device.js";

export function recoverySection() {
  const words = text.recovery;
  return section(words.title, words.why, h("p", {}, button(words.make, showRecoveryLink)));
}

export async function showRecoveryLink() {
  const words = text.recovery;
  await bePlayer();
  if ((await askForDevices()).has_recovery_code && !(await confirmed(words.replace))) return;
  const { code } = await socket.ask({ type: "recovery_code" }, "recovery_code");
  // A browser sends no server what follows the #, so the code is in no log.
  const url = shareAddress(`recover#${code}`);
  const file = `data:text/plain;charset=utf-8,${encodeURIComponent(words.file(ownName(), url))}`;
  const save = h("a", { class: "button", href: file, download: words.fileName }, words.save);
  openDialog(
    words.title,
    h("p", {}, words.keep),
    linkBox(words.title, url),
    h("div", { class: "ways" }, qrCode(url, words.qr), save),
    reachHint(url),
    h("p", { class: "hint" }, words.caution),
  );
}

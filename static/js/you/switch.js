// Asking who is playing, on a computer that people share.

import { bePlayer, ownName, session } from "../net/session.js";
import { text } from "../text/you.js";
import { button, field, lineForm, openDialog } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { isolate } from "../ui/person.js";
import { otherPlayers } from "./kept.js";
import { addPlayer, switchTo } from "./players.js";

export function openSwitch() {
  const words = text.players;
  /** @param {() => Promise<void>} change */
  const choose = async (change) => {
    dialog.close();
    await change();
    if (session.player) notify(text.names.playingAs(ownName()));
  };
  const others = otherPlayers().map((player) =>
    button(words.playAs(shown(player.name)), () => choose(() => switchTo(player))),
  );
  const name = h("input", { required: true, autocomplete: "off", dir: "auto" });
  const dialog = openDialog(
    words.title,
    session.player && h("p", {}, words.stays(shown(ownName()))),
    others.length > 0 && h("div", { class: "buttons" }, ...others),
    lineForm(field(words.newName, name), words.add, () => choose(() => addPlayer(name.value))),
    h("p", { class: "hint" }, words.caution),
  );
}

/**
 * A new name was typed where a player already is. It may be theirs, or someone else's.
 * @param {string} name @returns {Promise<boolean>} false if they thought better of it
 */
export async function renameOrSwitch(name) {
  const words = text.players;
  const namesake = otherPlayers().find((player) => player.name === name);
  const [before, after] = [shown(ownName()), shown(name)];
  const answers = h(
    "div",
    { class: "buttons" },
    button(words.rename, () => dialog.close("rename")),
    button(namesake ? words.playAs(after) : words.someoneElse, () => dialog.close("switch")),
  );
  const dialog = openDialog(words.areYou(before), h("p", {}, words.either(before, after)), answers);
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  if (dialog.returnValue === "rename") await bePlayer(name);
  if (dialog.returnValue === "switch") await (namesake ? switchTo(namesake) : addPlayer(name));
  return dialog.returnValue !== "";
}

/** @param {string} name */
function shown(name) {
  return isolate(name || text.game.unnamed);
}

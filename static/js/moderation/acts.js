// The buttons with which a host acts, on the host's page and in a game.

/** @import { HostAction, Member, Player } from "../protocol.js" */
/** @import { Question } from "../ui/controls.js" */
import { Emitter } from "../emitter.js";
import { socket } from "../net/session.js";
import { text } from "../text/moderation.js";
import { button, confirmed } from "../ui/controls.js";
import { notify } from "../ui/notices.js";
import { personText } from "../ui/person.js";

/** @type {Emitter<void>} Fires when this browser has carried out an action. */
export const acted = new Emitter();

/** Always with the tag: someone who takes a name must not get its owner blamed. @param {Player} player */
export function tagged(player) {
  return personText(player, { tagged: true });
}

/** @param {string} label @param {HostAction} action @param {Question} [question] asked first */
export function actButton(label, action, question) {
  return button(label, async () => {
    if (question && !(await confirmed(question))) return;
    await socket.request({ type: "host_act", action });
    acted.emit();
    notify(text.acts.done);
  });
}

/** @param {string} room */
export function endGameButton(room) {
  return actButton(text.acts.endGame, { kind: "end_game", room }, text.acts.askEndGame);
}

/** @param {string} room @param {Player} player @param {string} line */
export function eraseLineButton(room, player, line) {
  return actButton(text.acts.eraseLine, { kind: "erase_line", room, player: player.id, line });
}

/** @param {Pick<Member, "player"> & Partial<Member>} member */
export function playerButtons({ player: who, host, silenced, banned }) {
  if (host) return [];
  const words = text.acts;
  const [player, name] = [who.id, tagged(who)];
  return [
    actButton(silenced ? words.unsilence : words.silence, {
      kind: "silence",
      player,
      on: !silenced,
    }),
    who.name !== null &&
      actButton(words.eraseName, { kind: "erase_name", player }, words.askEraseName(name)),
    banned
      ? actButton(words.unban, { kind: "ban", player, on: false })
      : actButton(words.ban, { kind: "ban", player, on: true }, words.askBan(name)),
  ];
}

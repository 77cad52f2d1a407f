// The quiet links under the name: to switch player, and to keep a way back to this one.

import { inbox, inboxChanges } from "../inbox/feed.js";
import { socket } from "../net/session.js";
import { h } from "../ui/dom.js";
import { recoveryNudge, switchButton } from "../you/nudges.js";

/** With this many finished games, a player has a past to lose. */
const A_PAST = 3;

/** @param {AbortSignal} signal */
export function ownLinks(signal) {
  const switcher = switchButton(signal);
  const recovery = recoveryNudge(signal, hasSomethingToLose);
  if (inbox.owner === undefined) inboxChanges.next().then(recovery.check);
  return h("div", { class: "aside" }, switcher, recovery.element);
}

async function hasSomethingToLose() {
  const isWithAPerson = (/** @type {string} */ kind) => kind === "friend" || kind === "anyone";
  if (inbox.games.some((it) => it.status === "playing" && isWithAPerson(it.opponent))) return true;
  const { rooms } = await socket.ask({ type: "games", finished: true }, "games");
  return rooms.length >= A_PAST || rooms.some(({ rated }) => rated);
}

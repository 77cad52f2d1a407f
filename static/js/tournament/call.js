// Takes a player to their board when a round begins, from whatever page they are on.

import { navigate } from "../navigation.js";
import { socket } from "../net/session.js";
import { text } from "../text/common.js";
import { announce, notify } from "../ui/notices.js";

/** @type {Set<string>} The boards that this tab has been to, so that it can leave them again. */
const visited = new Set();
let mustStay = () => false;

export function answerCalls() {
  socket.events.on((event) => {
    if (event.type !== "tournament_board" || visited.has(event.room)) return;
    const words = text.tournament.called(event.tournament);
    if (mustStay()) return notify(words);
    announce(words);
    goToBoard(event.room);
  });
}

/** Goes there, unless this tab has been there before. @param {string} room */
export function goToBoard(room) {
  if (visited.has(room)) return;
  noteVisit(room);
  navigate(`r/${room}`);
}

/** @param {string} room */
export function noteVisit(room) {
  visited.add(room);
}

/** Until `signal` fires, a call only shows a notice while this holds. @param {() => boolean} condition @param {AbortSignal} signal */
export function stayWhile(condition, signal) {
  mustStay = () => !signal.aborted && condition();
}

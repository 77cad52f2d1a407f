// A challenge on a game's page: where it stands, and the answers to it.

/** @import { Challenge, Snapshot } from "../protocol.js" */
/** @import { Room } from "./room.js" */
/** @import { Status } from "./status.js" */
import { session } from "../net/session.js";
import { text } from "../text/game.js";
import { button, openDialog } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { personText } from "../ui/person.js";

/** Whether this page's player can answer the room's challenge. @param {Snapshot} game */
export function challengesMe({ challenge, state }) {
  return state.status === "waiting" && !!challenge && challenge.player.id === session.player?.id;
}

/** What those who cannot answer a challenge are told. @param {Snapshot} game @param {Challenge} challenge @returns {Status} */
export function challengeStatus({ state, you }, { player, declined, expires_at }) {
  const words = text.challenge;
  const name = personText(player);
  if (!state.outcome) {
    return {
      headline: text.game.waitingFor(name),
      detail: you.length ? words.openUntil(expires_at) : "",
    };
  }
  if (declined) {
    return { headline: words.declined(name), detail: words.reasons[declined], tone: "end" };
  }
  const lapsed = state.outcome.reason === "abandoned";
  return { headline: words.closed, detail: lapsed ? words.lapsed : words.withdrawn, tone: "end" };
}

/** @param {Room} room */
export function challengeAnswers(room) {
  const words = text.challenge;
  const accept = () => room.request({ type: "join" }, () => room.game.you.length > 0);
  return h(
    "div",
    { class: "actions" },
    button(text.offers.accept, accept, { class: "button primary" }),
    button(words.decline, () => askWhy(room)),
  );
}

/** Offers the reasons that fit this game, and declines with the one that is pressed. @param {Room} room */
function askWhy(room) {
  const words = text.challenge;
  const terms = room.game.rated ? "rated" : "unrated";
  const answers = /** @type {const} */ (["none", "busy", "clock", "start", terms]).map((reason) =>
    button(words.reasons[reason], () => {
      dialog.close();
      return room.request({ type: "decline_challenge", reason }, () => !challengesMe(room.game));
    }),
  );
  const dialog = openDialog(words.why, ...answers);
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  room.changes.on(() => challengesMe(room.game) || dialog.close(), open.signal);
}

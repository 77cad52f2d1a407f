// The box that says where a game stands. Offers and notices appear in it too: its size is fixed, so
// they move nothing and cover no control.

/** @import { Snapshot } from "../protocol.js" */
/** @import { Child } from "../ui/dom.js" */
import { other } from "../board/position.js";
import { text } from "../text/game.js";
import { h, set, write } from "../ui/dom.js";
import { challengeStatus } from "./challenge.js";
import {
  describeEnd,
  describeSettings,
  describeTurn,
  describeWinner,
  nameOf,
  ownColor,
} from "./describe.js";
import { frameAt } from "./frames.js";

/** @typedef {{headline: string, detail?: string, tone?: "turn" | "pass" | "end"}} Status */

/** @param {Child[]} controls */
export function statusBox(...controls) {
  const [first, second] = [h("strong"), h("span")];
  const attributes = { class: "status", tabindex: -1, "data-notices": true };
  const element = h("div", attributes, h("p", {}, first, second), ...controls);
  return {
    element,

    /** @param {Status} status */
    draw({ headline, detail = "", tone }) {
      write(first, headline);
      write(second, detail);
      set(element, { "data-tone": tone });
    },
  };
}

/** @param {Snapshot} game @param {boolean} invited whether this page offers the free seat @returns {Status} */
export function statusOf(game, invited) {
  const words = text.game;
  const { state, you, opponent, history } = game;
  if (game.challenge && !invited) return challengeStatus(game, game.challenge);
  if (state.outcome) {
    const own = ownColor(game);
    const winner = describeWinner(game, state.outcome, own);
    const change = own && game.rating_changes?.[own];
    const headline = typeof change === "number" ? text.withChange(winner, change) : winner;
    return { headline, detail: describeEnd(state.outcome, state.score), tone: "end" };
  }
  if (state.status === "waiting") {
    const host = game.players.black ? "black" : "white";
    if (invited) {
      const headline = game.challenge
        ? text.challenge.from(nameOf(game, host, { tagged: true }))
        : words.invitedBy(nameOf(game, host));
      const corners = game.settings.start.kind === "handicap" && text.starts.blackGetsCorners;
      const terms = [
        words.youPlay(other(host)),
        describeSettings(game.settings, game.rated),
        corners,
      ];
      return { headline, detail: terms.filter(Boolean).join(" · ") };
    }
    const seeking = you.length > 0 && opponent === "anyone";
    return seeking
      ? {
          headline: words.seeking,
          detail: game.creator_must_stay ? words.stayHere : words.mayLeave,
        }
      : { headline: words.waiting };
  }
  const headline = describeTurn(game);
  const { passed } = frameAt(game, history.length);
  if (passed) return { headline, detail: words.passes(passed), tone: "pass" };
  const own = ownColor(game);
  const tone = own === state.turn ? "turn" : undefined;
  if (!own || history.slice(game.preset_moves).some(({ color }) => color === own)) {
    return { headline, tone };
  }
  const hurry = game.first_move_ms ? ` ${words.moveSoon(game.first_move_ms)}` : "";
  return { headline, detail: text.sentence(words.youPlay(own)) + hurry, tone };
}

/** @param {Pick<Snapshot, "history" | "state">} game @param {number} ply @returns {Status} */
export function statusAt(game, ply) {
  const { turn, passed } = frameAt(game, ply);
  const headline = text.moves.place(ply, game.history.length);
  const next = turn && text.sentence(text.game.toMove(text.colors[turn]));
  const detail = [passed && text.game.passes(passed), next].filter(Boolean).join(" ");
  return { headline, detail, tone: passed ? "pass" : undefined };
}

/** What a screen reader is told on a step through the moves. @param {Pick<Snapshot, "history" | "state">} game @param {number} ply */
export function describeStep(game, ply) {
  const { headline, detail } = statusAt(game, ply);
  const last = game.history[ply - 1];
  return [text.sentence(headline), last && text.game.played(last), detail]
    .filter(Boolean)
    .join(" ");
}

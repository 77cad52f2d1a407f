// Puts a game into words.

/** @import { ByColor, Color, Outcome, Settings, Snapshot } from "../protocol.js" */
/** @import { Showing } from "../ui/person.js" */
import { text } from "../text/common.js";
import { personText } from "../ui/person.js";

/** @typedef {Pick<Snapshot, "players" | "opponent" | "challenge" | "cards">} Seated */

/** Who holds a seat, or whom a challenge keeps it for. @param {Seated} game @param {Color} color */
export function holderOf({ players, challenge }, color) {
  return players[color] ?? challenge?.player;
}

/** @param {Seated} game @param {Color} color @param {Showing} [showing] */
export function nameOf(game, color, showing) {
  if (game.opponent === "local") return text.colors[color];
  const player = holderOf(game, color);
  return player
    ? personText(player, { card: game.cards?.[color], ...showing })
    : text.game.freeSeat;
}

/** @param {Seated} game @param {Showing} [showing] */
export function pairing(game, showing) {
  return text.game.versus(nameOf(game, "black", showing), nameOf(game, "white", showing));
}

/** The colour of a player who holds exactly one seat. @param {Snapshot} game */
export function ownColor({ you }) {
  return you.length === 1 ? you[0] : null;
}

/** @param {Snapshot} game */
export function describeTurn(game) {
  const { turn } = game.state;
  if (!turn) return "";
  return turn === ownColor(game) ? text.game.yourTurn : text.game.toMove(nameOf(game, turn));
}

/** @param {Seated} game @param {Outcome} outcome @param {Color | null} own */
export function describeWinner(game, { result }, own) {
  if (result === "draw" || result === "none") return text.result[result];
  if (result !== "black" && result !== "white") return text.result.over;
  return result === own ? text.result.youWin : text.result.wins(nameOf(game, result));
}

/** The reason and the score, winner first. @param {Outcome} outcome @param {ByColor<number>} discs */
export function describeEnd({ result, reason, official_score: official }, discs) {
  if (reason === "no_show" && !official) return text.result.nobodyCame;
  const loser = result === "white" ? "black" : "white";
  /** @param {ByColor<number>} score */
  const pair = (score) => `${score[loser === "white" ? "black" : "white"]}–${score[loser]}`;
  const why = text.result.reasons[reason]?.(text.colors[loser]) ?? "";
  if (!official) return why;
  const summary = `${why} ${text.result.discs(pair(discs))}`;
  const differs = pair(official) !== pair(discs);
  return differs ? `${summary}\n${text.result.official(pair(official))}` : summary;
}

/** @param {Pick<Settings, "clock" | "start">} settings @param {boolean} [rated] */
export function describeSettings({ clock, start }, rated) {
  const terms = [rated && text.game.rated, text.clock.describe(clock), text.starts.describe(start)];
  return terms.filter(Boolean).join(" · ");
}

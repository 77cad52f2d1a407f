// Puts a game into words.

/** @import { ByColor, Color, Outcome, Settings, Snapshot } from "../protocol.js" */
import { text } from "../text/common.js";

/** @typedef {Pick<Snapshot, "players" | "opponent">} Seated */

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} name */
export function isolate(name) {
  return /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** @param {Seated} game @param {Color} color */
export function nameOf({ players, opponent }, color) {
  const player = players[color];
  if (opponent === "local") return text.colors[color];
  if (!player) return text.game.freeSeat;
  return player.id === "computer" ? text.game.computer : isolate(player.name ?? text.game.unnamed);
}

/** @param {Seated} game */
export function pairing(game) {
  return text.game.versus(nameOf(game, "black"), nameOf(game, "white"));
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

/** @param {Pick<Settings, "clock" | "start">} settings */
export function describeSettings({ clock, start }) {
  return [text.clock.describe(clock), text.starts.describe(start)].filter(Boolean).join(" · ");
}

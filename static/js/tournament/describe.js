// Puts a tournament into words.

/** @import { Pairing, Tournament } from "../protocol.js" */
/** @import { Followed } from "./follow.js" */
import { describeSettings } from "../game/describe.js";
import { text } from "../text/tournament.js";
import { h, write } from "../ui/dom.js";

/** @param {Tournament} tournament */
export function describeTerms({ format, double, planned_rounds, real_boards, settings, rated }) {
  const words = text.terms;
  const robin = double ? words.double : words.single;
  const terms = [
    format === "swiss" ? words.swiss : robin,
    planned_rounds && words.rounds(planned_rounds),
    real_boards ? words.real : describeSettings(settings),
    rated && words.rated,
  ];
  return terms.filter(Boolean).join(" · ");
}

/** @param {Followed} followed */
export function describeProgress(followed) {
  const words = text.progress;
  const { status, rounds, halted } = followed.data;
  if (status === "open") return words.open(followed.standings.length);
  if (status === "ended") {
    const winners = followed.standings.filter(({ rank, points }) => rank === 1 && points > 0);
    const names = winners.map(({ entrant }) => followed.name(entrant));
    return names.length > 0 && names.length <= 4 ? words.won(names) : words.over;
  }
  const left = followed.unfinished.length;
  if (left > 0) return words.playing(rounds.length, left);
  const seconds = followed.secondsToNextRound;
  if (seconds !== undefined) return words.next(rounds.length + 1, seconds);
  return words.halted[halted ?? ""]?.(rounds.length + 1) ?? words.done(rounds.length);
}

/** A line that says where the tournament stands, and counts down. @param {Followed} followed @param {AbortSignal} signal */
export function progressLine(followed, signal) {
  const line = h("p", { class: "progress" });
  const draw = () => write(line, describeProgress(followed));
  const timer = setInterval(() => followed.data.next_round_in_ms && draw(), 250);
  signal.addEventListener("abort", () => clearInterval(timer));
  followed.changes.on(draw);
  draw();
  return line;
}

/** Such as “40–24”; empty before there is a result. @param {Pairing} board */
export function describeScore({ black_discs: black, white_discs: white }) {
  return black === null ? "" : `${black}–${white}`;
}

/** An invite in two halves, as people read it out. @param {string} invite */
export function spelled(invite) {
  return invite.replace(/^.{4}(?=.)/, "$&-");
}

// The words of the review, and those of analysis that the study board shares.

/** @import { Color, Verdict } from "../protocol.js" */
import { colors, counted } from "./common.js";
import { text as game } from "./game.js";

/** @typedef {Pick<Verdict, "square" | "best" | "loss" | "exact" | "mark" | "time_ms">} Judged */

/** @type {Record<string, {sign: string, said: string} | undefined>} */
const MARKS = {
  slip: { sign: "?!", said: "A slip." },
  mistake: { sign: "?", said: "A mistake." },
  blunder: { sign: "??", said: "A blunder." },
};

/** @param {number} discs @param {boolean} exact */
const amount = (discs, exact) => `${exact ? "" : "about "}${counted(discs, "disc")}`;

/** @param {number} ms */
function time(ms) {
  const seconds = Math.round(ms / 1000);
  if (seconds < 100) return `${seconds} s`;
  if (seconds < 6000) return `${Math.round(seconds / 60)} min`;
  return `${Math.round(seconds / 3600)} h`;
}

/** @param {Judged} verdict */
const loss = ({ loss, exact, mark }) =>
  loss ? `${MARKS[mark ?? ""]?.sign ?? ""} ${exact ? "" : "≈"}−${loss}`.trim() : "";

/** @param {Judged} verdict */
function verdict({ square, best, loss, exact, mark, time_ms }) {
  const worth = loss
    ? `${square} lost ${amount(loss, exact)}; ${best} was best.`
    : `${square} ${exact ? "was" : "looks"} best.`;
  const took = typeof time_ms === "number" && `It took ${time(time_ms)}.`;
  return [worth, MARKS[mark ?? ""]?.said, took].filter(Boolean).join(" ");
}

export const text = {
  ...game,

  review: {
    title: "Review",
    notYet: "A game can be reviewed once it is over.",
    graph: "Graph of the lead after each move. The list of moves gives each move's loss.",
    progress: "Moves scored",
    /** @param {number} done @param {number} all */
    working: (done, all) => `Scoring the moves: ${done} of ${all}`,
    done: "The review is complete.",
    turningPoints: "Turning points",
    noTurningPoints: "No move gave much away",
    noTurningPointsOf: (/** @type {Color} */ color) =>
      `No move of ${colors[color]}'s gave much away`,
    point: (/** @type {Verdict} */ { move, square }) => `${move}. ${square}`,
    /** @param {Verdict} judged @param {boolean} deciding */
    pointSpoken: (judged, deciding) =>
      `Turning point at move ${judged.move}, by ${colors[judged.color]}${deciding ? ", the deciding move" : ""}: ${verdict(judged)}`,
    /** @param {number} move @param {boolean} deciding */
    pointTitle: (move, deciding) =>
      deciding ? `Move ${move} decided the game` : `Move ${move} was a turning point`,
    preset: "This move came with the random opening.",
    trying: "Trying a line",
    retry: "Try again",
    study: "Study board",
    gamePage: "The game's page",
    picture: "Save picture",
    playFrom: "Play from here",
    record: "Record",
    copy: "Copy",
    time,
    loss,
    verdict,
    /** @param {number} discs Black's lead @param {boolean} exact */
    outlook(discs, exact) {
      if (discs === 0) return exact ? "A draw" : "About even";
      return `${discs > 0 ? colors.black : colors.white} by ${exact ? "" : "about "}${Math.abs(discs)}`;
    },
    /** What stands beside a move in the list. @param {Verdict} judged */
    note: (judged) => ({
      shown: loss(judged),
      spoken: verdict(judged),
      grade: judged.mark ?? undefined,
      time: typeof judged.time_ms === "number" ? time(judged.time_ms) : undefined,
    }),
    /** @param {number} score @param {boolean} exact @param {boolean} best */
    score(score, exact, best) {
      const signed = score > 0 ? `+${score}` : `${score}`.replace("-", "−");
      return {
        shown: exact ? signed : `≈${signed}`,
        spoken: `${exact ? "exactly" : "about"} ${signed}${best ? ", best" : ""}`,
      };
    },
  },

  totals: {
    title: "Discs lost",
    opening: "Opening",
    middle: "Middle game",
    endgame: "Endgame",
    all: "In all",
    best: "Best moves found",
    time: "Time used",
    /** @param {number} part @param {number} all */
    share: (part, all) => `${part} of ${all}`,
    legend: "?! is a slip, ? a mistake and ?? a blunder. Thin bars and ≈ are estimates.",
  },

  thinking: {
    title: "Best line",
    start: "Think longer",
    stop: "Stop",
    progress: "Thinking",
    stopped: "The thinking has ended.",
    waiting: "No scores yet.",
    over: "No moves are left.",
    exact: "Every score is exact.",
    follow: (/** @type {string} */ square) => `Play the line as far as ${square}`,
    /** @param {number} proven @param {number} all */
    proven: (proven, all) =>
      proven
        ? `The best move is proven, and ${proven} of ${all} scores are exact.`
        : "These are estimates. Thinking longer is exact up to 24 empty squares.",
    /** @param {number} seconds @param {number} proven @param {number} all */
    thinking: (seconds, proven, all) =>
      proven
        ? `Thinking for ${seconds} s: ${proven} of ${all} scores are exact.`
        : `Thinking for ${seconds} s, of 45 at most.`,
  },
};

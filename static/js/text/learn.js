// The words of the page "Get better", and of puzzles, openings and "Try again".

/** @import { Color, Verdict } from "../protocol.js" */
import { colors, counted } from "./common.js";
import { text as review } from "./review.js";

const LEVELS = ["First steps", "Easy", "Tricky", "Hard", "Fiendish"];

/** @param {number} level */
const level = (level) => `Grade ${level}: ${LEVELS[level - 1]}`;

export const text = {
  ...review,

  learn: {
    lead: "From the first move to the tournament hall. Your progress stays on this device.",
    again: "Try again",
    lessons: "Lessons",
    lessonsLead: "New to the game? Each of these takes a minute.",
    done: "✓ Done",
    puzzles: "Puzzles",
    dailyBoard: "The board of today's puzzle",
    solve: "Solve it",
    solvedToday: "✓ Solved today",
    level,
    solved: (/** @type {number} */ count) => (count ? `${count} solved` : "None solved yet"),
    study: "Study",
    studyDetail: "Variations, scores and the opening explorer, for any position",
    retryDetail: "Find the better move where your last games went wrong",
    openings: "Openings",
    openingsLead: "Learn a named opening move by move, then play on against the computer.",
    opening: "Opening",
  },

  puzzle: {
    daily: "Today's puzzle",
    title: (/** @type {string} */ id) => `Puzzle ${id}`,
    goal: {
      win: (/** @type {Color} */ color) => `${colors[color]} to play and win`,
      draw: (/** @type {Color} */ color) => `${colors[color]} to play and draw`,
    },
    begin: {
      win: (/** @type {number} */ grade) =>
        `Only one move wins. Then play on to the end.\n${level(grade)}`,
      draw: (/** @type {number} */ grade) =>
        `Only one move saves the draw. Then play on to the end.\n${level(grade)}`,
    },
    goOn: (/** @type {Color | false} */ passed) =>
      passed
        ? `Right so far. ${colors[passed]} must pass, so play again.`
        : "Right so far. Play on.",
    reveal: "Show the answer",
    answerIs: (/** @type {string} */ square) => `The best move is ${square}.`,
    loses: (/** @type {string} */ square) => `${square} loses`,
    onlyDraws: (/** @type {string} */ square) => `${square} only draws`,
    /** @param {Color} color @param {string} square */
    replies: (color, square) => `${colors[color]} answers ${square}.`,
    /** @param {Color} color @param {string} square */
    passes: (color, square) => `${colors[color]} passes, and your best is then ${square}.`,
    /** @param {number} own @param {number} others */
    endsIn: (own, others) =>
      `With best play you end with ${own} discs to ${others}. Step through the moves to see how.`,
    solved: "Solved!",
    reached: {
      /** @param {number} own @param {number} others */
      win: (own, others) => `You win ${own}–${others}.`,
      /** @param {number} own @param {number} others */
      draw: (own, others) => `You draw ${own}–${others}.`,
    },
    helped: "As you saw an answer, it does not count this time.",
    streak: (/** @type {number} */ days) => `Your streak is ${counted(days, "day")}.`,
    restart: "Start again",
    next: "Next puzzle",
  },

  opening: {
    unknown: "There is no opening of that name.",
    as: (/** @type {Color} */ color) => `Practise as ${colors[color]}`,
    task: (/** @type {Color} */ color) => `Play ${colors[color]}'s book move`,
    remaining: (/** @type {number} */ moves) =>
      moves > 1 ? `The opening has ${moves} more moves.` : "This is the opening's last move.",
    /** @param {string} square @param {string} book */
    leaves: (square, book) => `${square} leaves this opening. The book move is ${book}.`,
    bookMove: (/** @type {string} */ square) => `The book move is ${square}.`,
    show: "Show the move",
    done: "That is the whole opening",
    next: (/** @type {number} */ level) => `Now play on against the computer, at level ${level}.`,
    again: "Once more",
    playOn: "Play on",
  },

  retry: {
    recent: "My recent mistakes",
    noGames: "You have no finished games here yet. Play one, and come back.",
    waiting: "Looking for mistakes…",
    waitDetail: "The first review of a game takes some seconds.",
    task: (/** @type {Color} */ color) => `Find a better move for ${colors[color]}`,
    /** @param {Verdict} verdict @param {string} name @param {number} number @param {number} all */
    played: ({ move, square }, name, number, all) =>
      `At move ${move}, ${name} played ${square}. This is mistake ${number} of ${all} in this game.`,
    same: (/** @type {string} */ square) => `${square} is the move that was played. Try another.`,
    noBetter: (/** @type {string} */ square) => `${square} is no better. Try another.`,
    almost: (/** @type {string} */ square) => `${square} is better, but not the best. Try another.`,
    found: "That is it!",
    /** @param {string} square @param {Verdict} verdict */
    better(square, { square: played, score, choices, exact }) {
      const gain = (choices.find((choice) => choice.square === square)?.score ?? score) - score;
      return `${square} is ${exact ? "" : "about "}${counted(gain, "disc")} better than ${played}.`;
    },
    reveal: "Show the answer",
    skip: "Skip",
    next: "Next",
    toReview: "See the review",
    done: "No more mistakes",
    allDone: "You have been through them all.",
    none: "No move in this game gave much away.",
  },
};

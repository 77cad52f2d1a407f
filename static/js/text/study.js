// The words of the study board, its editor and the explorer.

import { counted } from "./common.js";
import { text as review } from "./review.js";

export const text = {
  ...review,

  study: {
    title: "Study board",
    variations: "Variations",
    empty: "Play moves for both sides. Go back and play another to start a variation.",
    end: "End of the line",
    promote: "Make main line",
    remove: "Delete from here",
    /** @param {number} number @param {string} square @param {boolean} isMain */
    move: (number, square, isMain) =>
      `Move ${number}, ${square}${isMain ? "" : ", in a variation"}`,
    place: (/** @type {number} */ ply) => (ply ? `Move ${ply}` : "The start"),
    tooLarge: (/** @type {number} */ most) =>
      `A study holds at most ${most} moves, and no line that is longer than a game.`,
    turn: "Turn",
    reflect: "Reflect",
    transformed: "The discs and the moves have been moved to their new squares.",
    edit: "Edit",
    scores: "Show scores and the best line",
    fresh: "New board",
    shared: "This link holds the position and every variation.",
    link: "Link to this study",
  },

  editor: {
    title: "Set up a position",
    brush: "Paint with",
    brushes: { black: "Black", white: "White", none: "Eraser" },
    turn: "To move",
    clear: "Clear",
    start: "Usual start",
    done: "Study it",
    paste: "Paste a board or a game instead",
    noMoves: "Neither side has a legal move on this board.",
    /** @param {string} square @param {string} disc */
    painted: (square, disc) => `${square} is now ${disc}.`,
    /** @param {number} black @param {number} white */
    count: (black, white) => `Black has ${counted(black, "disc")}, and White ${white}.`,
  },

  explorer: {
    title: "Explorer",
    games: (/** @type {number} */ games) =>
      games
        ? `This position is in ${counted(games, "game")} of the archive.`
        : "No game in the archive reaches this position.",
    columns: ["Move", "Games", "Black, draw, White"],
    number: (/** @type {number} */ games) => games.toLocaleString(review.language),
    percent: (/** @type {number} */ share) => `${share}%`,
    results: (/** @type {number[]} */ [black, draws, white]) =>
      `Black won ${black}%, ${draws}% were drawn, and White won ${white}%`,
    unfinished: "None was finished",
    examples: "Example games",
    openings: "Named openings",
    noOpenings: "No named opening goes on from here.",
    practise: "Practise",
    practiseOne: (/** @type {string} */ name) => `Practise ${name}`,
  },
};

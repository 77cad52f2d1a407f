// The words of the lessons. Their boards are in the server's `study/lessons`, under the same names,
// and its tests prove what is claimed here.

import { text as learn } from "./learn.js";

/**
 * @typedef {object} LessonWords
 * @property {string} title
 * @property {string} summary
 * @property {{task: string, idea: string, right: string, wrong: string}[]} steps
 */

export const text = {
  ...learn,

  lesson: {
    unknown: "There is no lesson of that name.",
    /** @param {number} number @param {string} title */
    title: (number, title) => `${number}. ${title}`,
    show: "Show me",
    tryThis: (/** @type {string} */ square) => `Try ${square}, the square in the ring.`,
    right: "Well done!",
    wrong: "Not quite",
    again: "Once more",
    next: "Next",
    nextLesson: "Next lesson",
    play: "Play the computer",
  },

  /** @type {Record<string, LessonWords>} */
  lessons: {
    outflanking: {
      title: "Outflanking",
      summary: "How discs flip",
      steps: [
        {
          task: "Play on a dot",
          idea: "You are Black. Put a disc so that white discs lie between it and another black one, in a straight line. They flip and become yours.",
          right:
            "The white disc was caught between two black ones. Every move must flip at least one disc. Whoever has more discs at the end wins.",
          wrong: "Choose one of the squares with a dot.",
        },
        {
          task: "Flip three ways at once",
          idea: "One disc can outflank along a row, a column and a diagonal, all in the same move.",
          right:
            "Three lines flipped together. You always flip everything that your new disc outflanks.",
          wrong: "That flipped only one line. Find the square that has three lines to your discs.",
        },
      ],
    },
    passing: {
      title: "Passing",
      summary: "When you cannot move",
      steps: [
        {
          task: "Leave White without a move",
          idea: "A player who can flip nothing must pass, and the other plays again. All of White's moves need the marked disc.",
          right:
            "White must pass, so it is your turn again. When neither side can move, the game is over.",
          wrong: "White still had a move. Try another square.",
        },
      ],
    },
    corners: {
      title: "Corners",
      summary: "The best squares",
      steps: [
        {
          task: "Take a corner",
          idea: "Nothing can get behind a disc in a corner, so it can never be flipped.",
          right: "That disc is yours until the end of the game.",
          wrong: "One of the four corners has a dot. Look along the long diagonals.",
        },
      ],
    },
    beside_corners: {
      title: "Beside the corners",
      summary: "The dangerous squares",
      steps: [
        {
          task: "Give no corner away",
          idea: "A disc on a marked square is a stepping stone to the empty corner behind it. Players call these the X-squares.",
          right:
            "White cannot reach a corner. Keep off the X-squares while their corners are empty.",
          wrong: "White outflanked your new disc, and took the corner.",
        },
        {
          task: "Keep this corner safe too",
          idea: "The two edge squares next to a corner are the C-squares. They are risky when the other side has a disc beside them.",
          right:
            "White cannot reach the corner. Before you play next to one, always look at the reply.",
          wrong: "Your disc lay between the corner and White's edge, so White took the corner.",
        },
      ],
    },
    fewer_discs: {
      title: "Don't be greedy",
      summary: "Flip less, win more",
      steps: [
        {
          task: "Find the winning move",
          idea: "The discs that you flip can be flipped back. The move that takes the most is often the worst.",
          right: "You flipped a single disc, and it was the only move that wins.",
          wrong: "That flipped more discs, but White wins in the end. Try the smallest move.",
        },
      ],
    },
    mobility: {
      title: "Mobility",
      summary: "Keep your choices",
      steps: [
        {
          task: "Leave White only two moves",
          idea: "A player with few moves must soon make a bad one. A move that tucks in among other discs opens few new squares.",
          right: "White has just two moves. Any other move of yours would have left five or more.",
          wrong: "White has five moves or more now. Try a square with more discs around it.",
        },
      ],
    },
    edges: {
      title: "Edges",
      summary: "The wedge",
      steps: [
        {
          task: "Wedge into White's edge",
          idea: "A disc on an edge can be flipped only along that edge. In a gap between two white discs, it cannot be caught.",
          right: "White cannot flip the wedge. Whatever White plays, it wins you a corner.",
          wrong: "That does not win a corner. Look for the gap between the marked discs.",
        },
      ],
    },
    stable_discs: {
      title: "Stable discs",
      summary: "Yours for good",
      steps: [
        {
          task: "Make more stable discs",
          idea: "A stable disc can never be flipped. The marked ones are stable: your corner, and the discs in an unbroken row from it along an edge.",
          right: "All six discs in the top row are now yours for good.",
          wrong: "Your row from the corner is no longer than before. Make it grow along the edge.",
        },
      ],
    },
    parity: {
      title: "Parity",
      summary: "Have the last word",
      steps: [
        {
          task: "Play in the odd region",
          idea: "Near the end, the empty squares form regions. The last move in a region is seldom flipped back, so play where an odd number of squares is left.",
          right: "You had the last move there, and White had to open a pair. No other move wins.",
          wrong:
            "You opened a pair of squares, and White wins. Look for the square that stands alone.",
        },
        {
          task: "Find the odd region again",
          idea: "Count the empty squares in each region, and leave the even ones to White.",
          right: "The lone square was the only win again.",
          wrong: "That region had two squares, and White wins. Which has only one?",
        },
      ],
    },
    giving_up_a_corner: {
      title: "Giving up a corner",
      summary: "When to break the rule",
      steps: [
        {
          task: "Let White have the corner",
          idea: "Only the final count matters. You could take the marked corner, but here it is worth more to have the last move beside it.",
          right:
            "White gets the corner, you wedge in beside it, and you win. Taking the corner would have lost.",
          wrong: "White wins after that. Try the X-square that you were told to avoid.",
        },
      ],
    },
  },
};

// The words of the home page, and of lists of games.

/** @import { Color } from "../protocol.js" */
import { colors, text as common } from "./common.js";

export const text = {
  ...common,

  home: {
    title: "Your move.",
    lead: "Outflank, flip, and finish with the most discs. No account needed.",
    picture: "A game of Reversi in progress",
    friend: { title: "Play a friend", detail: "Send a link or a code" },
    computer: { title: "Play the computer", detail: "From gentle to fierce" },
    stranger: { title: "Play a stranger", detail: "Quick pairing" },
    local: { title: "Two players here", detail: "Take turns on this device" },
    /** @param {string} clock with whether it is rated @param {boolean} leavesOut whether other options are chosen */
    pairing: (clock, leavesOut) =>
      `Whoever is next · ${clock}${leavesOut ? " · Your other options do not apply" : ""}`,
    pairingTerms:
      "“Play a stranger” takes only the clock, and whether the game is rated: the usual start, either colour, marked squares, and a game that may be listed. To choose more, post an open game.",
    bots: { title: "Bots", play: "Play" },
    level: "The computer's level",
    options: "Game options",
    clock: "Clock",
    custom: "Custom…",
    minutes: "Minutes each",
    increment: "Seconds added per move",
    badMinutes: "A clock takes 0.25 to 1,440 minutes, in steps of 0.25.",
    badIncrement: "The seconds added must be a whole number from 0 to 3,600.",
    color: "Your colour",
    /** @type {Record<string, string>} */
    colors: { random: "Either colour", ...colors },
    /** @type {Record<string, string>} */
    handicapColors: {
      black: "Black: you get the corners",
      white: "White: your opponent gets the corners",
    },
    start: "Start",
    hints: "Mark the legal squares",
    listed: "List the game for spectators, and on my page",
    rated: "Rated game",
    ratedTerms:
      "A rated game needs a clock and an even start, has no takebacks, and is shown on both players' pages.",
    yourChange: (/** @type {number} */ points) => `Your rating ${common.people.change(points)}`,
    post: "Post an open game with these options",
    code: "Invite code",
    open: "Open",
    inbox: {
      games: "Your games",
      challenges: "Challenges",
      challenger: (/** @type {string} */ name) => `${name} challenges you`,
      answer: "Answer",
      theirTurn: "Their turn",
      /** @type {Record<string, string | undefined>} */
      offers: { draw: "Draw offered", takeback: "Takeback asked" },
      posted: "Open to anyone",
      invited: "For whoever has the invite",
      left: (/** @type {string} */ time) => `${time} left`,
    },
    waiting: { title: "Open games", none: "Nobody is waiting just now." },
    playing: { title: "Games to watch", none: "No listed game is being played." },
    offline: "You are offline, so this list is unknown.",
    stale: "Offline: may be out of date",
    join: "Join",
    fromPosition: "Play from this position",
    firstToMove: (/** @type {Color} */ color) => `${colors[color]} moves first.`,
    position: "The position that the game will start from",
    badPosition: "The board in this address is not 64 squares of b, w and full stops.",
  },
};

// The words of a game's page.

/** @import { Color, DeclineReason, Move } from "../protocol.js" */
import { colors, text as common, counted } from "./common.js";

/**
 * @typedef {object} OfferWords `moves` is how many a takeback would undo.
 * @property {(name: string, moves: number) => string} made
 * @property {(moves: number) => string} sent
 * @property {string} declined
 * @property {string} gone
 */

/** A countdown, such as 0:45. @param {number} ms */
function countdown(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

export const text = {
  ...common,

  board: {
    name: "Board",
    discs: { black: "black", white: "white", none: "empty" },
    marks: {
      legal: "legal move",
      last: "last move",
      flipped: "just flipped",
      pending: "move being sent",
      preview: "legal move, selected",
      best: "the best move",
      played: "the move that was played",
      marked: "marked",
    },
    count: (/** @type {number} */ discs) => counted(discs, "disc"),
  },

  moves: {
    title: "Moves",
    first: "First position",
    back: "Previous move",
    forward: "Next move",
    last: "Latest position",
    pass: "pass",
    present: "Back to the game",
    /** @param {number} number @param {Move} move */
    name: (number, { color, square }) => `Move ${number}, ${colors[color]}, ${square}`,
    /** @param {number} ply @param {number} length */
    place: (ply, length) => (ply ? `Move ${ply} of ${length}` : "The start"),
  },

  actions: {
    takeback: "Take back",
    draw: "Offer draw",
    abort: "Abort",
    cancel: "Cancel game",
    resign: "Resign",
    rematch: "Rematch",
    review: "Review",
    next: "Next game",
    previous: "Previous game",
    newGame: "New game",
    share: "Share",
    export: "Export",
    askResign: (/** @type {Color} */ color) => ({
      title: "Resign this game?",
      detail: `The game ends now, as a loss for ${colors[color]}.`,
      yes: "Resign",
    }),
    askAbort: { title: "Abort this game?", detail: "It ends now, with no result.", yes: "Abort" },
    askCancel: {
      title: "Cancel this game?",
      detail: "Nobody will be able to join it.",
      yes: "Cancel game",
      no: "Keep waiting",
    },
    askDraw: { title: "Agree a draw?", detail: "The game ends now.", yes: "Agree a draw" },
  },

  offers: {
    accept: "Accept",
    decline: "Decline",
    withdraw: "Withdraw",
    /** @type {Record<string, OfferWords>} */
    kinds: {
      draw: {
        made: (name) => `${name} offers a draw.`,
        sent: () => "You have offered a draw.",
        declined: "The draw was declined.",
        gone: "The draw is no longer on offer.",
      },
      takeback: {
        made: (name, moves) => `${name} asks to take back ${counted(moves, "move")}.`,
        sent: (moves) => `You have asked to take back ${counted(moves, "move")}.`,
        declined: "The takeback was declined.",
        gone: "The takeback is no longer asked for.",
      },
      rematch: {
        made: (name) => `${name} offers a rematch.`,
        sent: () => "You have offered a rematch.",
        declined: "The rematch was declined.",
        gone: "The rematch is no longer on offer.",
      },
    },
  },

  challenge: {
    open: "Challenge",
    from: (/** @type {string} */ name) => `${name} challenges you`,
    challenged: "Challenged",
    /** @param {number} at */
    openUntil(at) {
      const format = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
      const until = new Date(at).toLocaleString(common.language, format);
      return `Your challenge is open until ${until}. You can leave this page.`;
    },
    decline: "Decline…",
    why: "Decline, and say why",
    declined: (/** @type {string} */ name) => `${name} declined`,
    /** @type {Record<DeclineReason, string>} */
    reasons: {
      none: "No, thank you.",
      busy: "I am busy just now.",
      clock: "Not with this clock.",
      start: "Not from this start.",
      rated: "I would rather play unrated.",
      unrated: "I would rather play rated.",
    },
    closed: "The challenge is closed",
    lapsed: "It was not answered in time.",
    withdrawn: "It was withdrawn.",
  },

  claim: {
    /** @param {string} name @param {number} ms */
    counting: (name, ms) => `${name} has left. The win can be claimed in ${countdown(ms)}.`,
    due: (/** @type {string} */ name) => `${name} has not come back.`,
    claim: "Claim the win",
    /** @param {number} ms */
    missed: (ms) => `You have left a game. Your opponent can claim it in ${countdown(ms)}.`,
    overdue: "You have left a game, and your opponent can claim it.",
    back: "Return to it",
  },

  /** @param {string} result @param {number} points */
  withChange: (result, points) => `${result} (${common.people.change(points)})`,
  /** @param {number} rating @param {number} points */
  newRating: (rating, points) => `Your rating is now ${rating} (${common.people.change(points)}).`,

  invite: {
    title: "Invite a friend",
    link: "Invite link",
    code: "Or scan, or type this code on the home page",
    qr: "QR code of the invite link",
    share: "Share…",
    join: "Join game",
    late: "Both seats are taken, so you are watching.",
  },

  chat: {
    title: "Chat",
    lines: "Messages",
    message: "Message",
    phrase: "Phrase",
    send: "Send",
    toOpponent: "Say something",
    toSpectators: "Talk to other spectators",
    spectator: " (spectator)",
    options: (/** @type {string} */ name) => `Mute or report ${name}`,
    report: "Report",
    /** @param {string} name @param {string} line */
    said: (name, line) => `${name}: ${line}`,
  },
};

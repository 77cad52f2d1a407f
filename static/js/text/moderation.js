// The words for muting, avoiding and reporting, and for a host's actions wherever they are offered.

import { text as common } from "./common.js";

export const text = {
  ...common,

  safety: {
    gameTitle: "Report or block",
    lineTitle: "This message",
    mute: (/** @type {string} */ name) => `Hide chat from ${name}`,
    avoid: (/** @type {string} */ name) => `Never match me with ${name}`,
    unseen: "They are not told. You can change these later, on the page “You”.",
    note: "What is wrong? (optional)",
    reportGame: "Report this game",
    reportLine: "Report this message",
    whoReads: "The host of this server will see the report, and your name.",
    reported: "Your report is with the host.",
    asHost: "As a host",
    listTitle: "Muted and avoided",
    hostTitle: "Hosting",
    hostPage: "Open the host's page",
  },

  losses: {
    title: "Loss per move",
    lead: "The discs that each player gave up against the best move, on average. A very low figure is a reason to look at the games, and no proof of an engine.",
    columns: ["Player", "Moves", "Best", "Loss"],
    starting: "Going through the games…",
    progress: (/** @type {number} */ done, /** @type {number} */ all) =>
      `Going through the games: ${done} of ${all}…`,
    none: "No move of this tournament was played on the server.",
    stopped: (/** @type {string} */ cause) => `These figures are not complete. ${cause}`,
  },

  acts: {
    endGame: "End game",
    eraseLine: "Erase message",
    eraseName: "Erase name",
    silence: "Silence",
    unsilence: "Lift silence",
    ban: "Ban",
    unban: "Lift ban",
    done: "Done. The record on the host's page has it.",
    askEndGame: {
      title: "End this game?",
      detail:
        "It ends with no result. Undoing that lets its players go on in a new, unrated game, with fresh clocks.",
      yes: "End game",
    },
    askEraseName: (/** @type {string} */ name) => ({
      title: `Erase the name of ${name}?`,
      detail:
        "They cannot take it again, unless you undo this. All their chat is erased too, and that for good.",
      yes: "Erase name",
    }),
    askBan: (/** @type {string} */ name) => ({
      title: `Ban ${name}?`,
      detail:
        "They are shut out on every device. They can still come back as someone new, unless the server has a passphrase that they do not know.",
      yes: "Ban",
    }),
  },
};

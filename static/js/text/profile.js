// The words of the page "You".

import { text as common, counted } from "./common.js";

export const text = {
  ...common,

  profile: {
    lead: "There is no account. This browser holds the key to your games.",
    past: "Past games",
    device: {
      title: "Continue on another device",
      lead: "Get a code on the device that has your games, and enter it on the other. Both then play as you.",
      get: "Get a code",
      code: "Code from your other device",
      use: "Continue here",
      qr: "QR code of this page's address",
      how: (/** @type {string} */ url) => `On the other device, open ${url} and enter this code.`,
      caution: (/** @type {number} */ minutes) =>
        `It works once, for ${counted(minutes, "minute")}. Whoever enters it becomes you.`,
      joined: "Your other device now plays as you.",
    },
    erase: {
      title: "Delete my player",
      detail:
        "This erases your name, keys, chat, rating and scores, and gives up your unfinished games. Finished games stay, unnamed.",
      ask: { title: "Delete your player?", detail: "This cannot be undone.", yes: "Delete" },
      done: "Your player has been deleted.",
    },
  },
};

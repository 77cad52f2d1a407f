// The words for someone whom the server does not let in.

import { text as common } from "./common.js";

export const text = {
  ...common,

  door: {
    title: "A private server",
    lead: "Enter the passphrase that the host gave you. This browser will need it only once.",
    passphrase: "Passphrase",
    enter: "Enter",
    staleLink: "That link no longer works. Ask the host for a new one, or for the passphrase.",
    cardTitle: "Have a card or a code?",
    cardLead: "Use the code on your sign-in card, a recovery code, or one from your other device.",
    code: "Code",
    signIn: "Sign in",
    bannedTitle: "You cannot play here",
    again: "Try again",
  },
};

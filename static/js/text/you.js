// The words about a player's notifications, recovery link and devices, and about switching players.

import { text as common } from "./common.js";

/** A day that the server counts in UTC. @param {number} ms */
const day = (ms) =>
  new Date(ms).toLocaleDateString(common.language, { dateStyle: "medium", timeZone: "UTC" });

export const text = {
  ...common,

  notifications: {
    title: "Notifications",
    lead: "Hear when it is your turn in a slow game, when someone joins, challenges you or makes an offer, when your time runs short, and when a tournament round begins. You are never notified of a game that you are looking at.",
    push: {
      start: "Notify this device",
      stop: "Stop notifying this device",
      isOn: "This device is notified.",
      privacy:
        "Each notification passes through your browser maker's push service, which sees when it is sent but cannot read it.",
    },
    ntfy: {
      start: "Notify me through ntfy",
      stop: "Stop using ntfy",
      isOn: "Subscribe to this topic in the ntfy app. Whoever has its address can read your notifications.",
      address: "Your ntfy topic",
      privacy:
        "The ntfy server that the host has chosen can read each notification and its link. No player's name is in them.",
    },
    obstacles: {
      off: "The host of this server has turned off notifications in the browser.",
      insecure: "A browser shows notifications only for a site with HTTPS, and this one has none.",
      ios: "On an iPhone or iPad, first choose Share and then “Add to Home Screen”. Open Reversi from there, and continue as yourself with a code from “You”.",
      browser: "This browser cannot show notifications.",
      denied:
        "This browser has not allowed notifications. Allow them in its settings for this site.",
      service: "This browser could not reach its push service. A private window usually has none.",
    },
  },

  recovery: {
    title: "Recovery link",
    why: "A browser can forget you: Safari does after a week without a visit. A recovery link brings your player back, on any device.",
    make: "Make a recovery link",
    keep: "Keep this link, or a photo of its QR code. It cannot be shown again.",
    qr: "QR code of your recovery link",
    save: "Save as a file",
    fileName: "reversi-recovery.txt",
    /** @param {string} name @param {string} url */
    file: (name, url) => `Open this link to play Reversi as ${name}. Keep it secret.\n\n${url}\n`,
    caution: "Whoever has it can play as you, until you make a new one.",
    replace: {
      title: "Replace your recovery link?",
      detail: "You already have one. It stops working as soon as you make another.",
      yes: "Replace",
    },
    welcome: "Welcome back",
    lead: "Continue as the player whom this code belongs to. Anyone who plays in this browser now is kept, and can switch back.",
    code: "Recovery code",
    use: "Continue",
  },

  devices: {
    title: "Your devices",
    unknown: "Unnamed device",
    current: "This browser",
    /** @param {number | null | undefined} added @param {number | null | undefined} used */
    used(added, used) {
      if (!used) return "Not used lately";
      return added ? `Added ${day(added)}, last used ${day(used)}` : `Last used ${day(used)}`;
    },
    signOut: "Sign out",
    signOutHere: "Sign out this browser",
    signOutOf: (/** @type {string} */ name) => `Sign out ${name}`,
    signedOut: "The device has been signed out.",
    askHere: {
      title: "Sign out of this browser?",
      detail: "To come back, you will need your recovery link or a code from another device.",
      yes: "Sign out",
    },
    askOnlyKey: {
      title: "Sign out for good?",
      detail:
        "You have no other device and no recovery link, so you could never come back to your games. Make a recovery link first.",
      yes: "Sign out",
    },
    askOther: (/** @type {string} */ name) => ({
      title: `Sign out ${name}?`,
      detail: "It can no longer play as you.",
      yes: "Sign out",
    }),
    madeTheLink: "It made your recovery link: if someone else has had it, make a new link too.",
    knowsTheTopic: "It may know your ntfy topic. For a new one, stop using ntfy and start again.",
  },

  players: {
    title: "Switch player",
    stays: (/** @type {string} */ name) => `${name} stays in this browser, with all their games.`,
    playAs: (/** @type {string} */ name) => `Play as ${name}`,
    newName: "A new player's name",
    add: "Add",
    caution:
      "Anyone who uses this browser can switch to any player in it. On a public computer, sign out under “You” instead.",
    areYou: (/** @type {string} */ name) => `Are you ${name}?`,
    /** @param {string} before @param {string} after */
    either: (before, after) =>
      `If so, your games will show the name ${after}. If not, ${before} keeps their name and games, and can switch back.`,
    rename: "Yes, rename me",
    someoneElse: "No, I am someone else",
  },
};

// The words of the host's page.

import { counted } from "./common.js";
import { text as moderation } from "./moderation.js";

export const text = {
  ...moderation,

  host: {
    title: "Hosting",
    notAHost:
      "This page is for the server's hosts. To become one, run “reversi-server host-link” on the server, and open the link that it prints.",
    nowAHost: "You are now a host. The page “You” has a link to come back here.",
    time: (/** @type {number} */ ms) =>
      new Date(ms).toLocaleString(moderation.language, { dateStyle: "medium", timeStyle: "short" }),
    newestOf: (/** @type {number} */ shown, /** @type {number} */ all) =>
      `These are the newest ${shown} of ${all.toLocaleString(moderation.language)}.`,
    openGame: "Open the game",

    health: {
      title: "Health",
      good: "Games can be played.",
      bad: "The database cannot store moves. The server's log has the cause.",
      unknown: "The server is not answering, so this page may be out of date.",
      figures: { online: "Online", games: "Unfinished games", players: "Players", nodes: "Nodes" },
      version: (/** @type {string} */ version) => `This is release ${version}.`,
      lastOutage: (/** @type {string} */ time) => `The last restart or outage ended on ${time}.`,
    },

    reports: {
      title: "Reports",
      none: "No report is waiting.",
      ofGame: "A game",
      from: (/** @type {string} */ name, /** @type {string} */ time) =>
        `Reported by ${name} on ${time}`,
      note: (/** @type {string} */ note) => `The reporter's note: ${note}`,
      close: "Close report",
    },

    people: {
      online: "Online",
      nobodyOnline: "Nobody is online.",
      marked: "Hosts, and the silenced or banned",
      find: "Find a player",
      search: "A name, or an id",
      nobodyFound: "No player matches that.",
      marks: { host: "Host", silenced: "Silenced", banned: "Banned" },
    },

    games: {
      title: "Games",
      none: "No game is being played.",
      waiting: "Waiting for an opponent",
    },

    tournaments: {
      title: "Tournaments",
      none: "There is no tournament.",
      end: "End and erase",
      askEnd: {
        title: "End this tournament, and erase its names?",
        detail:
          "Its games in play end, and its name and those that its organiser typed are erased. This cannot be undone.",
        yes: "End and erase",
      },
      statuses: { open: "Open for entries", playing: "Being played", ended: "Ended" },
    },

    entry: {
      title: "Letting people in",
      open: "This server is open to anyone who has its address. To close it, start it with --passphrase.",
      lead: "Whoever opens this link or scans its code is let in, as if they had typed the passphrase.",
      link: "Entry link",
      qr: "QR code of the entry link",
      reset: "Ask everyone again",
      askReset: {
        title: "Ask everyone for the passphrase again?",
        detail:
          "All but hosts and holders of cards are shut out until they enter it, and this entry link stops working. To keep someone out, change the passphrase first.",
        yes: "Ask everyone",
      },
    },

    cards: {
      title: "Sign-in cards",
      lead: "Make a player for each pupil or member. Their card signs them in on any device, with no passphrase.",
      names: "Names, one to a line",
      make: "Make cards",
      tooMany: "That is too many at once. Give up to 100 names, one to a line.",
      all: (/** @type {number} */ count) => `${counted(count, "card")} in use`,
      playsAs: (/** @type {string} */ name) => `Plays as ${name}`,
      reset: "Replace lost card",
      erase: "Delete",
      askReset: (/** @type {string} */ name) => ({
        title: `Replace the card of ${name}?`,
        detail: "The old card stops working, and their devices are signed out. Their games stay.",
        yes: "Replace card",
      }),
      askErase: (/** @type {string} */ name) => ({
        title: `Delete ${name}?`,
        detail: "Their player is deleted for good. Their finished games stay, without the name.",
        yes: "Delete",
      }),
      printNow: "Print these now. The server does not keep the codes, and cannot show them again.",
      print: "Print cards",
      done: "Put cards away",
      askDone: {
        title: "Put these cards away?",
        detail: "Their codes cannot be shown again. A card that is lost can be replaced.",
        yes: "Put away",
      },
      how: (/** @type {string} */ address) => `Scan this, or go to ${address} and type:`,
      qr: (/** @type {string} */ name) => `QR code that signs in ${name}`,
      keep: "Keep it to yourself: whoever has it can play as you.",
    },

    record: {
      title: "Record",
      none: "Nothing has been done yet.",
      undo: "Undo",
      by: (/** @type {string} */ name, /** @type {string} */ time) => `By ${name} on ${time}`,
      byCommand: (/** @type {string} */ time) => `By a command on ${time}`,
      byDeleted: (/** @type {string} */ time) => `By a host since deleted, on ${time}`,
      /** @type {Record<string, (name: string) => string>} */
      kinds: {
        end_game: () => "Ended a game",
        end_tournament: () => "Ended a tournament, and erased its names",
        resume_game: () => "Resumed a game",
        erase_name: (name) => `Erased the name and chat of ${name}`,
        restore_name: (name) => `Restored the name of ${name}`,
        erase_line: (name) => `Erased a message from ${name}`,
        restore_line: (name) => `Restored a message from ${name}`,
        silence: (name) => `Silenced ${name}`,
        unsilence: (name) => `Lifted the silence of ${name}`,
        ban: (name) => `Banned ${name}`,
        unban: (name) => `Lifted the ban of ${name}`,
        close_report: () => "Closed a report",
        reset_admissions: () => "Asked everyone for the passphrase again",
        make_cards: () => "Made sign-in cards",
        reset_card: (name) => `Replaced the card of ${name}`,
        delete_card: () => "Deleted a card's player",
        make_host_link: () => "Made a host link",
        become_host: (name) => `${name} became a host`,
        remove_host: (name) => `${name} ceased to be a host`,
      },
    },
  },
};

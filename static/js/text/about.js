// The words of the page "About".

import { text as common, duration } from "./common.js";

export const text = {
  ...common,

  about: {
    origin: {
      title: "The game",
      body: [
        "Reversi appeared in England in the 1880s, where Lewis Waterman and John Mollett each claimed to have invented it. Goro Hasegawa gave it its modern form in Japan in the early 1970s, under the name Othello. World championships have been held since 1977.",
        "This server is free software, run by whoever gave you its address.",
      ],
    },
    contact: (/** @type {string} */ contact) => `To reach its host: ${contact}`,
    keptTitle: "What this server keeps",
    keptLead:
      "Nothing, if you only watch. Once you play, chat or enter a private server, it stores:",
    kept: [
      "a random id, and the name that you chose",
      "for each of your devices: a hash of its secret token, its browser and system, and the days on which it was added and last used",
      "a hash of your recovery code, if you make one, and which device made it",
      "if you ask for notifications: where to send them, and each one until it is delivered",
      "the day on which you were last seen",
      "your games, with the time of each move; anyone with a game's address can see it",
      "the tournaments that you organise or enter, with their games, which stay for good; anyone with one's address can see its entrants and results",
      "your running score against each person whom you have played, which only the two of you see",
      "once you play a rated game, your rating and its history. They, your rated or listed games, and your record in those are on your page, for anyone to see",
      "for a day, the challenges that came to nothing",
      "for a day, how often you have walked out of games with strangers",
      "your chat, until a day after the game",
      "whom you have muted or avoid",
      "whether you have given the passphrase, have a sign-in card, or are a host, silenced or banned",
      "for up to 90 days, reports by or about you, and what a host has done about you, with the line or name in question",
    ],
    gamesKept: "Finished games are kept for good.",
    gamesKeptFor: (/** @type {number} */ ms) => `Finished games are kept for ${duration(ms)}.`,
    notKept: [
      "The server's hosts can see who is online, and can open every unfinished game and read its chat.",
      "A player with no stored game, tournament, rating or recovery link is removed after 30 days unseen. Network addresses are only held in memory, and never stored.",
      "When a game is reviewed, its scores are kept for the next visit, without its moves or any name.",
      "The server sends nothing to anyone else, unless you ask for notifications. Those go through your browser maker's push service, which cannot read them, or through the host's ntfy server, which can read them and their links.",
      "Your browser keeps your token, those of other players who have used it, your settings, your progress in puzzles and lessons, and a page to show when it is offline. There are no cookies, no trackers, and no requests to any other host.",
    ],
    erase: "Change your name or delete your player",
  },
};

// The words of a player's page, the leaderboard, challenging someone, and one's own past.

/** @import { Color, Rating, RatingPoint, Tally } from "../protocol.js" */
import { colors, counted } from "./common.js";
import { text as home } from "./home.js";

export const text = {
  ...home,

  players: {
    /** @param {Rating | null} [rating] */
    standing(rating) {
      if (!rating) return "No rated games yet.";
      const games = counted(rating.games, "rated game");
      return rating.provisional
        ? `Provisional rating ${rating.value} ± ${rating.deviation}, after ${games}.`
        : `Rating ${rating.value} ± ${rating.deviation}, after ${games}.`;
    },
    ownPage: "This is your page as others see it. It counts only your rated and listed games.",
    ownLink: "Your page, as others see it",
    rating: "Rating",
    /** @param {RatingPoint} first @param {RatingPoint} last */
    graph: (first, last) =>
      `Graph of the rating, from ${first.value} on ${home.date(first.at)} to ${last.value} on ${home.date(last.at)}`,
    record: {
      title: "Record",
      color: "Colour",
      opening: "Opening",
      results: ["Won", "Drawn", "Lost"],
      /** @param {string} opening @param {Color} color */
      as: (opening, color) => `${opening}, as ${colors[color]}`,
    },
    games: { title: "Rated and listed games", none: "None has been finished yet." },

    leaderboard: {
      lead: "Players whose rating is no longer provisional, and who have played a rated game in the last 30 days.",
      none: "Nobody is here yet. It takes a dozen or two rated games.",
      bots: "Bots",
      headings: ["Player", "Rating", "Games"],
    },

    challenge: {
      open: "Challenge",
      title: (/** @type {string} */ name) => `Challenge ${name}`,
      send: "Send the challenge",
    },

    opponents: "Recent opponents",
    /** @param {Tally} score */
    score: ({ won, drawn, lost }) => `You won ${won}, drew ${drawn} and lost ${lost}`,
    filters: {
      result: { label: "Result", choices: { "": "Any", won: "Won", drawn: "Drawn", lost: "Lost" } },
      color: { label: "Colour", choices: { "": "Either", ...colors } },
      rated: { label: "Kind", choices: { "": "Any", rated: "Rated", unrated: "Unrated" } },
      against: { label: "Opponent", choices: { "": "Anyone", computer: "The computer" } },
      none: "None of your games fits.",
    },
    download: {
      all: "Download all as PGN",
      done: (/** @type {number} */ games) => `Downloaded ${counted(games, "game")}.`,
    },
  },
};

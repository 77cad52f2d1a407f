// The words that several pages share. This folder has every word that the client shows or speaks,
// in a file for each page, so that a visitor fetches only what they can see. Each file's `text`
// includes this one's. Only the reasons for refusals, and the names of openings, come from the server.

/** @import { Clock, Color, Move, Rating, Start, Tally, TournamentPlace } from "../protocol.js" */

const language = "en";
export const colors = { black: "Black", white: "White" };

/** @param {number} count @param {string} noun */
export const counted = (count, noun) =>
  `${count.toLocaleString(language)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} ms */
export function duration(ms) {
  if (ms % 86400000 === 0) return counted(ms / 86400000, "day");
  if (ms % 3600000 === 0) return counted(ms / 3600000, "hour");
  return ms % 60000 === 0 ? `${ms / 60000} min` : `${ms / 1000} s`;
}

export const text = {
  language,
  colors,
  product: "Reversi",
  menu: "Menu",
  more: "More pages",
  showMore: "Show more",
  close: "Close",
  cancel: "Cancel",
  sentence: (/** @type {string} */ words) => (words.endsWith("…") ? words : `${words}.`),
  date: (/** @type {number} */ ms) =>
    new Date(ms).toLocaleDateString(language, { dateStyle: "medium" }),
  failure: {
    title: "This cannot be shown",
    offline: "You are offline",
    noPage: "There is no page at this address.",
    noScript: "This page's scripts could not be loaded.",
    home: "Go to the home page",
  },

  pages: {
    about: "About",
    help: "How to play",
    import: "Import a game",
    learn: "Get better",
    leaderboard: "Leaderboard",
    print: "Print a board",
    profile: "You",
    tournaments: "Tournaments",
  },

  tournament: {
    /** @param {TournamentPlace} place */
    place: ({ name, round, board }) => `${name}: round ${round}, board ${board}`,
    /** @param {TournamentPlace} place */
    called: ({ name, round }) => `Your game in round ${round} of ${name} has begun.`,
    returning: "Back to the standings in a moment.",
    standings: "Standings",
  },

  link: {
    connecting: "Connecting…",
    online: "Connected",
    silent: "No answer from the server…",
    offline: "Connection lost. Reconnecting…",
    blocked: "No live connection: a proxy or a firewall is stopping WebSockets.",
    refused: "The server refused the connection.",
    shut: "Not signed in",
    retry: "Try now",
    unreachable: "Offline: the server cannot be reached. Check the connection and try again.",
    unanswered: "The connection dropped before the server answered. Look before you try again.",
    didNotArrive: "That did not reach the server. Try again.",
    httpError: (/** @type {number} */ status) => `The server could not answer (HTTP ${status}).`,
  },

  names: {
    own: "Your name",
    playingAs: (/** @type {string} */ name) => `You are playing as ${name}.`,
    tooLong: (/** @type {number} */ most) => `A name can have at most ${most} characters.`,
    noStorage:
      "This browser blocks storage, so only this tab will hold your seat. Keep it open, or carry on elsewhere with a code from “You”.",
    forgotten: "This server no longer knows this browser's player, so you start afresh.",
    /** @param {(words: string[]) => string} pick */
    make: (pick) =>
      `${pick("Amber Bold Calm Deft Keen Merry Nimble Quiet Sly Swift Wise Witty".split(" "))} ${pick(
        "Badger Crane Finch Fox Hare Heron Lynx Magpie Orca Otter Panda Puffin".split(" "),
      )}`,
  },

  people: {
    bot: "[bot]",
    aboutBot: "A program, and not a person",
    tag: (/** @type {string} */ id) => `#${id.slice(-4)}`,
    aboutTag: "Tells apart players whose names are alike",
    rating: (/** @type {Rating} */ { value, provisional }) => `${value}${provisional ? "?" : ""}`,
    aboutRating: "Rating",
    aboutProvisional: "Provisional rating",
    change: (/** @type {number} */ points) => (points < 0 ? `−${-points}` : `+${points}`),
    aboutChange: "What this game did to the rating",
    /** @param {string} name @param {Tally} score */
    score: (name, { won, drawn, lost }) =>
      `Against ${name}, you have won ${won}, drawn ${drawn} and lost ${lost}.`,
  },

  inbox: {
    nextGame: "Next game",
    need: (/** @type {number} */ count) =>
      count === 1 ? "A game needs you." : `${count} games need you.`,
    next: (/** @type {number} */ count) =>
      count === 1 ? "1 game needs you. Go to it." : `${count} games need you. Go to the first.`,
  },

  meanwhile: {
    title: "While you wait",
    /** @param {number} others */
    online(others) {
      if (others === 0) return "Nobody else is online just now.";
      return others === 1 ? "One other player is online." : `${others} other players are online.`;
    },
    play: "Play the computer meanwhile",
    givesWay: "You keep your place, and that game gives way when someone comes.",
    stillSeeking: (/** @type {number} */ others) =>
      others === 1
        ? "Still looking. 1 other is online."
        : `Still looking. ${others} others are online.`,
    stop: "Stop looking",
    found: "An opponent has come.",
    over: "You are no longer looking for an opponent.",
  },

  nudges: {
    notify: "Notify me",
    recovery: "Keep a recovery link",
    notYou: (/** @type {string} */ name) => `Not ${name}?`,
    switch: "Switch player",
  },

  settings: {
    title: "Settings",
    theme: "Theme",
    themes: { auto: "Same as the system", light: "Light", dark: "Dark" },
    coordinates: "Show coordinates",
    bookRows: "Number rows from the top, as books do",
    sound: "Play sounds",
    confirm: "Tap twice to confirm a move",
  },

  copy: {
    link: "Copy link",
    done: "Copied.",
    byHand: "This browser keeps the clipboard shut. The text is selected, for you to copy.",
    onlyHere:
      "This address works only on this computer. Find another in its network settings, and open the page there or set REVERSI_PUBLIC_URL.",
  },

  clock: {
    /** @param {Clock} clock */
    describe(clock) {
      if (clock.kind === "per_move") return `${duration(clock.move_ms)} a move`;
      if (clock.kind !== "fischer") return clock.kind === "none" ? "No clock" : "";
      const added = clock.increment_ms ? ` + ${clock.increment_ms / 1000} s` : "";
      return duration(clock.initial_ms) + added;
    },
    days: (/** @type {number} */ days, /** @type {number} */ hours) => `${days}d ${hours}h`,
    low: (/** @type {number} */ seconds) => `${counted(seconds, "second")} left.`,
    adjusted: "The server was away, and has given the time back.",
  },

  starts: {
    blackGetsCorners: "Black gets the corners",
    /** @param {Start} start */
    describe: (start) =>
      start.kind === "handicap"
        ? `Handicap of ${counted(start.corners, "corner")}`
        : {
            classic: "Classic start",
            tournament: "Tournament start",
            random_opening: "Random opening",
            position: "From a position",
          }[start.kind],
  },

  game: {
    you: "You",
    here: "Here",
    away: "Away",
    computer: "Computer",
    unnamed: "Unnamed",
    rated: "Rated",
    freeSeat: "Free seat",
    level: (/** @type {number} */ level) => `Level ${level}`,
    watching: (/** @type {number} */ count) => `${count} watching`,
    /** @param {string} black @param {string} white */
    versus: (black, white) => `${black} vs ${white}`,
    waiting: "Waiting for an opponent",
    waitingFor: (/** @type {string} */ name) => `Waiting for ${name}`,
    seeking: "Looking for an opponent…",
    stayHere: "Keep this page open. The game begins when someone joins.",
    mayLeave: "You can leave. The game waits in the lobby, and you will find it among your games.",
    invitedBy: (/** @type {string} */ name) => `${name} wants to play`,
    youPlay: (/** @type {Color} */ color) => `You play ${colors[color]}`,
    /** @param {number} ms */
    moveSoon: (ms) =>
      `A first move must come within ${ms < 60000 ? counted(Math.round(ms / 1000), "second") : duration(ms)}.`,
    /** @param {string} black @param {string} white */
    begun: (black, white) => `The game begins. ${black} plays Black and ${white} plays White.`,
    yourTurn: "Your turn",
    yourTurnTitle: "● Your turn",
    notYourTurn: "It is not your turn.",
    toMove: (/** @type {string} */ name) => `${name} to move`,
    /** @param {Move} move */
    played: ({ color, square, flipped }) =>
      `${colors[color]} plays ${square}, flipping ${flipped.join(", ")}.`,
    passes: (/** @type {Color} */ color) => `${colors[color]} has no move and passes.`,
    taken: (/** @type {string} */ square) => `${square} is taken.`,
    flipsNothing: (/** @type {string} */ square) => `A disc on ${square} would flip nothing.`,
    confirm: (/** @type {string} */ square) => `Tap ${square} again to play it.`,
    /** @param {string} square @param {string} why */
    notPlayed: (square, why) => `${square} was not played. ${why}`,
    takenBack: (/** @type {number} */ moves) =>
      moves > 1 ? `${moves} moves were taken back.` : "A move was taken back.",
    /** @param {{move: Move, passed: Color | null}[]} steps */
    missed(steps) {
      const told = steps.map(
        ({ move, passed }) => move.square + (passed ? `, ${colors[passed]} passed` : ""),
      );
      return `Meanwhile: ${told.join(", ")}.`;
    },
    rematchBegins: "The rematch begins.",
  },

  result: {
    youWin: "You win",
    wins: (/** @type {string} */ name) => `${name} wins`,
    draw: "A draw",
    none: "No result",
    over: "Game over",
    nobodyCame: "Neither player showed up.",
    /** @type {Record<string, ((loser: string) => string) | undefined>} */
    reasons: {
      no_moves: () => "No moves are left.",
      resignation: (loser) => `${loser} resigned.`,
      timeout: (loser) => `${loser} ran out of time.`,
      no_show: (loser) => `${loser} did not show up.`,
      absence: (loser) => `${loser} left the game.`,
      agreement: () => "The players agreed.",
      aborted: () => "The game was called off.",
      abandoned: () => "The game was abandoned.",
    },
    discs: (/** @type {string} */ score) => `Discs ${score}.`,
    official: (/** @type {string} */ score) => `Official score ${score}.`,
  },
};

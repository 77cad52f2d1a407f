// The words of the tournaments' pages.

import { text as common, counted, duration } from "./common.js";

/** @param {number} seconds */
const countdown = (seconds) =>
  seconds >= 7200
    ? counted(Math.round(seconds / 3600), "hour")
    : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

export const text = {
  ...common,

  create: {
    lead: "A club night or a championship from one link, online or on real boards. Nobody needs an account.",
    yours: "Your tournaments",
    /** @type {Record<string, string | undefined>} */
    stages: { open: "Open", playing: "Under way", ended: "Ended" },
    title: "Start a new one",
    name: "Name of the tournament",
    example: "Friday club night",
    needsName: "Give the tournament a name.",
    format: "Format",
    formats: {
      swiss: "Swiss: close scores meet",
      single: "Round robin: all play all",
      double: "Double round robin",
    },
    place: "Played",
    places: { online: "Online", real: "On real boards" },
    start: "Start",
    rated: "Rated games",
    more: "More choices",
    noShow: "Time to show up",
    tieBreak: "Tie-break",
    tieBreaks: { brightwell: "Brightwell quotient", discs: "Discs" },
    hints: "Mark the legal squares",
    submit: "Create tournament",
  },

  schedule: {
    rounds: "Rounds",
    badRounds: "A Swiss takes a whole number of rounds, from 1 to 30.",
    pause: "Later rounds start",
    byWord: "When I say",
    after: (/** @type {number} */ ms) => `By themselves, after ${duration(ms)}`,
  },

  terms: {
    swiss: "Swiss",
    single: "Round robin",
    double: "Double round robin",
    rounds: (/** @type {number} */ count) => counted(count, "round"),
    real: "On real boards",
    rated: "Rated",
  },

  progress: {
    open: (/** @type {number} */ count) =>
      count ? `${counted(count, "entrant")} so far.` : "Nobody has entered yet.",
    /** @param {number} round @param {number} left */
    playing: (round, left) => `Round ${round}: ${counted(left, "game")} still to finish.`,
    done: (/** @type {number} */ round) => `Round ${round} is over.`,
    /** @param {number} round @param {number} seconds */
    next: (round, seconds) => `Round ${round} starts in ${countdown(seconds)}.`,
    /** @type {Record<string, ((round: number) => string) | undefined>} */
    halted: {
      too_few: (round) => `Round ${round} starts once two entrants are here.`,
      only_repeats: (round) =>
        `Round ${round} cannot be paired without a repeat. The organiser decides what follows.`,
    },
    /** @param {string[]} names */
    won: (names) =>
      names.length > 1
        ? `${new Intl.ListFormat(common.language).format(names)} share first place.`
        : `${names[0]} wins the tournament.`,
    over: "The tournament is over.",
  },

  /** For two entrants with one name. @param {string} name @param {number} entrant */
  numbered: (name, entrant) => `${name} #${entrant}`,

  own: {
    title: "You",
    join: "Join tournament",
    play: "Play in it too",
    closed: "The organiser has closed entry.",
    organiseLead: "This link makes you an organiser of this tournament.",
    organise: "Help organise",
    waiting: "You are in. Keep this page open, and it takes you to your board.",
    waitingReal: "You are in. Your board will be shown here.",
    /** @param {number} board @param {string} color @param {string} opponent */
    board: (board, color, opponent) => `You play ${color} against ${opponent}, on board ${board}.`,
    go: "Go to your board",
    bye: "You have no opponent this round, and get a point.",
    absent: "You missed your game, so you are not being paired.",
    withdrawn: "You have withdrawn, so you are not being paired.",
    /** @param {number} rank @param {number} field */
    finished: (rank, field) => `You finished in place ${rank} of ${field}.`,
    withdraw: "Withdraw",
    back: "I am back",
    askWithdraw: {
      title: "Withdraw from the tournament?",
      detail: "You are not paired again until you come back. A game in progress goes on.",
      yes: "Withdraw",
    },
  },

  organiser: {
    title: "Organiser",
    start: (/** @type {number} */ round) => `Start round ${round}`,
    invite: "Invite players",
    link: "Link for players",
    code: "Or the code, on the home page",
    qr: "QR code of the link for players",
    add: "Add names",
    addLead: "For people who play on real boards. Type or paste one name on each line.",
    names: "Names",
    noNames: "Type at least one name.",
    addThem: "Add",
    swap: "Swap places",
    swapLead: "The two exchange their places. If they play each other, they exchange colours.",
    first: "This entrant",
    second: "With this one",
    swapThem: "Swap",
    playoff: "Play-off",
    playoffLead:
      "An extra game that scores no points. Its winner stands ahead of its loser, unless another round follows.",
    startPlayoff: "Start play-off",
    losses: "Loss per move",
    schedule: "Rounds and entry",
    closeEntry: "Close entry to newcomers",
    save: "Save",
    share: "Share the role",
    shareLead:
      "Whoever opens this link can do all that you can, and that cannot be taken back. Keep a copy in case you lose this browser.",
    shareLink: "Link for organisers",
    end: "End tournament",
    askEnd: {
      title: "End the tournament now?",
      detail:
        "Unfinished games do not count, and no round can follow. Results can still be corrected.",
      yes: "End tournament",
    },
    stuck: (/** @type {number} */ round) => `Round ${round} cannot be paired`,
    stuckLead:
      "Every way to pair it has two entrants meet again. You can allow that, end the tournament here, or wait for someone else to enter.",
    repeat: "Allow repeats",
    name: "Name",
    rename: "Rename",
    withdraw: "Withdraw",
    bringBack: "Bring back",
    manage: (/** @type {string} */ name) => `Manage ${name}`,
  },

  result: {
    ...common.result,
    enter: "Enter",
    correct: "Edit",
    enterFor: (/** @type {number} */ board) => `Enter the result of board ${board}`,
    correctFor: (/** @type {number} */ board) => `Edit the result of board ${board}`,
    /** @param {number} round @param {number} board */
    title: (round, board) => `Round ${round}, board ${board}`,
    /** @param {string} name @param {string} color */
    discsOf: (name, color) => `${name} (${color})`,
    lead: "The discs add up to 64: empty squares go to the winner.",
    badDiscs: "The discs must be a whole number from 0 to 64.",
    stopsGame: "This game is still being played. A result stops it.",
    ratedGoesOn: "This game is still being played, and will be rated as it ends on the board.",
    absent: (/** @type {string} */ name) => `${name} is absent`,
    bothAbsent: "Both are absent",
    clear: "No result yet",
  },

  tables: {
    entrants: "Entrants",
    standings: "Standings",
    pairings: "Pairings",
    cross: "Cross-table",
    roundLabel: "Round",
    round: (/** @type {number} */ round) => `Round ${round}`,
    shortRound: (/** @type {number} */ round) => `R${round}`,
    rank: "#",
    name: "Name",
    points: "Points",
    tieBreak: "Tie-break",
    discs: "Discs",
    board: "Board",
    result: "Result",
    change: "Change",
    watch: "Watch",
    forfeit: "forfeit",
    playoff: "play-off",
    wonPlayoff: "won a play-off",
    withdrawn: "withdrawn",
    absent: "absent",
    byeCell: "bye",
    bye: (/** @type {string} */ name) => `${name} has a bye.`,
    opening: (/** @type {string} */ moves) =>
      `Every board starts with ${moves.replace(/..(?!$)/g, "$& ")}.`,
    /** @param {number} points */
    score: (points) => (points === 0.5 ? "½" : `${Math.floor(points)}${points % 1 ? "½" : ""}`),
    against: (/** @type {number} */ line) => `v ${line}`,
    crossKey: "Each game shows its point, the colour and the discs; “v” is the opponent's line.",
    crossKeyAll: "Each game shows the point, the colour and the discs of the entrant in that line.",
    explain: "How the order is decided",
    scoring: "A win is 1 point and a draw ½. A bye is 1 point and 32 discs, and a forfeit is 64–0.",
    /** @type {Record<string, string | undefined>} */
    tieBreaks: {
      brightwell:
        "Equal points are split by the Brightwell quotient, and then by discs. The quotient is your discs plus 6 for each point that your opponents have, so a harder field counts for more. A bye, or a game against someone who has withdrawn, adds 32 plus 6 for each of your own points instead.",
      discs: "Equal points are split by the discs of all your games together.",
    },
  },

  links: {
    title: "More of this tournament",
    wall: "Wall for a projector",
    print: "Print",
    share: "Link for spectators",
    qr: "QR code of the link for spectators",
    pgn: "Games as PGN",
    csv: "Standings as CSV",
    back: "Back to the tournament",
    what: "What to print",
  },

  wall: {
    join: "Scan to join",
    follow: "Scan to follow",
    fullScreen: "Full screen",
    /** @param {number} board @param {number} black @param {number} white */
    board: (board, black, white) => `Board ${board}: Black has ${black} discs and White ${white}`,
  },
};

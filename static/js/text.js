// Every word that the client shows or speaks. To translate it, translate this file.
// Only the reasons for refusals, and the names of openings, come from the server.

/** @import { Clock, Color, Move, Start } from "./protocol.js" */

const language = "en";
const colors = { black: "Black", white: "White" };

/** @param {number} count @param {string} noun */
const counted = (count, noun) =>
  `${count.toLocaleString(language)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} ms */
function duration(ms) {
  if (ms % 86400000 === 0) return counted(ms / 86400000, "day");
  if (ms % 3600000 === 0) return counted(ms / 3600000, "hour");
  return ms % 60000 === 0 ? `${ms / 60000} min` : `${ms / 1000} s`;
}

/** @param {Color} color @param {number} discs @param {boolean} exact */
const lead = (color, discs, exact) => `${colors[color]} by ${exact ? "" : "about "}${discs}`;

export const text = {
  language,
  colors,
  product: "Reversi",
  menu: "Menu",
  more: "More pages",
  close: "Close",
  cancel: "Cancel",
  sentence: (/** @type {string} */ words) => (words.endsWith("…") ? words : `${words}.`),
  date: (/** @type {number} */ ms) =>
    new Date(ms).toLocaleDateString(language, { dateStyle: "medium" }),
  failure: { title: "This cannot be shown", home: "Go to the home page" },

  link: {
    connecting: "Connecting…",
    online: "Connected",
    silent: "No answer from the server…",
    offline: "Connection lost. Reconnecting…",
    refused: "The server refused the connection.",
    retry: "Try now",
    unreachable: "The server cannot be reached. Check the connection and try again.",
    httpError: (/** @type {number} */ status) => `The server could not answer (HTTP ${status}).`,
  },

  names: {
    /** @param {(words: string[]) => string} pick */
    make: (pick) =>
      `${pick("Amber Bold Calm Deft Keen Merry Nimble Quiet Sly Swift Wise Witty".split(" "))} ${pick(
        "Badger Crane Finch Fox Hare Heron Lynx Magpie Orca Otter Panda Puffin".split(" "),
      )}`,
  },

  settings: {
    title: "Settings",
    theme: "Theme",
    themes: { auto: "Same as the system", light: "Light", dark: "Dark" },
    coordinates: "Show coordinates",
    sound: "Play sounds",
    confirm: "Tap twice to confirm a move",
  },

  copy: {
    link: "Copy link",
    done: "Copied.",
    byHand: "This browser keeps the clipboard shut. The text is selected, for you to copy.",
  },

  home: {
    title: "Your move.",
    lead: "Outflank, flip, and finish with the most discs. No account needed.",
    picture: "A game of Reversi in progress",
    friend: { title: "Play a friend", detail: "Send a link or a code" },
    computer: { title: "Play the computer", detail: "From gentle to fierce" },
    stranger: { title: "Play a stranger", detail: "Quick pairing" },
    local: { title: "Two players here", detail: "Take turns on this device" },
    pairing: (/** @type {string} */ clock) => `Whoever is next · ${clock}`,
    level: "The computer's level",
    options: "Game options",
    clock: "Clock",
    custom: "Custom…",
    minutes: "Minutes each",
    increment: "Seconds added per move",
    color: "Your colour",
    /** @type {Record<string, string>} */
    colors: { random: "Either colour", ...colors },
    start: "Start",
    hints: "Mark the legal squares",
    listed: "List the game for spectators",
    post: "Post an open game with these options",
    code: "Invite code",
    open: "Open",
    yours: "Your games",
    waiting: { title: "Open games", none: "Nobody is waiting just now." },
    playing: { title: "Games to watch", none: "No listed game is being played." },
    join: "Join",
    more: "Show more",
    fromPosition: "Play from this position",
    firstToMove: (/** @type {Color} */ color) => `${colors[color]} moves first.`,
    position: "The position that the game will start from",
    badPosition: "The board in this address is not 64 squares of b, w and full stops.",
  },

  clock: {
    /** @param {Clock} clock */
    describe(clock) {
      if (clock.kind === "per_move") return `${duration(clock.move_ms)} a move`;
      if (clock.kind !== "fischer") return "No clock";
      const added = clock.increment_ms ? ` + ${clock.increment_ms / 1000} s` : "";
      return duration(clock.initial_ms) + added;
    },
    days: (/** @type {number} */ days, /** @type {number} */ hours) => `${days}d ${hours}h`,
    low: (/** @type {number} */ seconds) => `${counted(seconds, "second")} left.`,
    adjusted: "The server was away, and has given the time back.",
  },

  starts: {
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

  board: {
    name: "Board",
    discs: { black: "black", white: "white", none: "empty" },
    marks: {
      legal: "legal move",
      last: "last move",
      flipped: "just flipped",
      pending: "move being sent",
      preview: "legal move, selected",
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

  game: {
    you: "You",
    here: "Here",
    away: "Away",
    computer: "Computer",
    unnamed: "Unnamed",
    freeSeat: "Free seat",
    level: (/** @type {number} */ level) => `Level ${level}`,
    watching: (/** @type {number} */ count) => `${count} watching`,
    /** @param {string} black @param {string} white */
    versus: (black, white) => `${black} vs ${white}`,
    waiting: "Waiting for an opponent",
    seeking: "Looking for an opponent…",
    stayHere: "Keep this page open. The game begins when someone joins.",
    invitedBy: (/** @type {string} */ name) => `${name} wants to play`,
    youPlay: (/** @type {Color} */ color) => `You play ${colors[color]}`,
    moveSoon: "A first move must come within 30 seconds.",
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
    takenBack: "The move was taken back.",
    rematchBegins: "The rematch begins.",
  },

  result: {
    youWin: "You win",
    wins: (/** @type {string} */ name) => `${name} wins`,
    draw: "A draw",
    none: "No result",
    /** @type {Record<string, ((loser: string) => string) | undefined>} */
    reasons: {
      no_moves: () => "No moves are left.",
      resignation: (loser) => `${loser} resigned.`,
      timeout: (loser) => `${loser} ran out of time.`,
      agreement: () => "The players agreed.",
      aborted: () => "The game was called off.",
      abandoned: () => "The game was abandoned.",
    },
    discs: (/** @type {string} */ score) => `Discs ${score}.`,
    official: (/** @type {string} */ score) => `Official score ${score}.`,
  },

  actions: {
    takeback: "Take back",
    draw: "Offer draw",
    abort: "Abort",
    withdraw: "Cancel game",
    resign: "Resign",
    rematch: "Rematch",
    review: "Review",
    next: "Next game",
    previous: "Previous game",
    newGame: "New game",
    askResign: (/** @type {Color} */ color) => ({
      title: "Resign this game?",
      detail: `The game ends now, as a loss for ${colors[color]}.`,
      yes: "Resign",
    }),
    askDraw: { title: "Agree a draw?", detail: "The game ends now.", yes: "Agree a draw" },
  },

  offers: {
    accept: "Accept",
    decline: "Decline",
    /** @type {Record<string, {made: (name: string) => string, sent: string, declined: string} | undefined>} */
    kinds: {
      draw: {
        made: (name) => `${name} offers a draw.`,
        sent: "You have offered a draw.",
        declined: "The draw was declined.",
      },
      takeback: {
        made: (name) => `${name} asks to take back a move.`,
        sent: "You have asked to take back your move.",
        declined: "The takeback was declined.",
      },
      rematch: {
        made: (name) => `${name} offers a rematch.`,
        sent: "You have offered a rematch.",
        declined: "The rematch was declined.",
      },
    },
  },

  invite: {
    title: "Invite a friend",
    link: "Invite link",
    code: "Or scan, or type this code on the home page",
    qr: "QR code of the invite link",
    share: "Share…",
    onlyHere:
      "This address works only on this computer. For a link that others can open, use the network address that the server printed.",
    join: "Join game",
    late: "Both seats are taken, so you are watching.",
  },

  chat: {
    title: "Chat",
    lines: "Messages",
    message: "Message",
    send: "Send",
    toOpponent: "Say something",
    toSpectators: "Talk to other spectators",
    spectator: " (spectator)",
    /** @param {string} name @param {string} line */
    said: (name, line) => `${name}: ${line}`,
  },

  share: {
    open: "Share",
    title: "Share this game",
    watch:
      "Anyone with this link can watch the game, and replay it later. It cannot take a seat from your invite.",
    link: "Link to the game",
    stream: "Open a bare view for streaming",
  },

  record: {
    open: "Export",
    title: "Export this game",
    format: "Format",
    formats: { transcript: "Transcript", ggf: "GGF", sgf: "SGF", pgn: "PGN" },
    record: "Record",
    numbering:
      "Records use tournament numbering, with row 1 at the top, so that other programs read them.",
    asPlayed: "Keep the rows as played",
    copy: "Copy",
    download: "Download",
  },

  import: {
    title: "Import a game",
    lead: "Paste a game or drop a file here, then step through it, review it, or play on from any move.",
    paste: "Moves or record",
    read: "Read",
    choose: "Choose a file",
    formats: "Transcripts, PGN, GGF, SGF, board strings and WTHOR files. Nothing is stored.",
    reading: "Reading…",
    find: "Find a player or a game's number",
    game: (/** @type {number} */ number) => `Game ${number}`,
    /** @param {number} moves @param {boolean} finished */
    length: (moves, finished) => counted(moves, "move") + (finished ? "" : ", unfinished"),
    /** @param {number} games @param {number} errors */
    found: (games, errors) =>
      counted(games, "game") + (errors ? `, and ${errors} that could not be read` : ""),
    /** @param {number} size @param {number} limit */
    tooLarge: (size, limit) =>
      `That file has ${counted(size, "byte")}, and this server reads at most ${counted(limit, "byte")}.`,
  },

  review: {
    title: "Review",
    notYet: "A game can be reviewed once it is over.",
    graph: "Graph of the lead after each move. The list of moves gives each move's loss.",
    progress: "Moves scored",
    /** @param {number} done @param {number} all */
    working: (done, all) => `Scoring the moves: ${done} of ${all}`,
    done: "The review is complete.",
    legend: "Thin bars and ≈ are estimates. Wide bars are exact.",
    turningPoints: "Turning points",
    noTurningPoints: "No move gave much away",
    trying: "Trying a line",
    playFrom: "Play from here",
    lead,
    /** @param {number} discs Black's lead @param {boolean} exact */
    outlook(discs, exact) {
      if (discs === 0) return exact ? "A draw" : "About even";
      return lead(discs > 0 ? "black" : "white", Math.abs(discs), exact);
    },
    /** @param {{square: string, best: string, loss: number, exact: boolean}} verdict */
    verdict: ({ square, best, loss, exact }) =>
      loss
        ? `${square} lost ${exact ? "" : "about "}${counted(loss, "disc")}; ${best} was best.`
        : `${square} ${exact ? "was" : "looks"} best.`,
    /** @param {number} discs @param {boolean} exact */
    loss: (discs, exact) => ({
      shown: `${exact ? "" : "≈"}−${discs}`,
      spoken: `lost ${exact ? "" : "about "}${counted(discs, "disc")}`,
    }),
    /** @param {number} score @param {boolean} exact @param {boolean} best */
    score(score, exact, best) {
      const signed = score > 0 ? `+${score}` : `${score}`.replace("-", "−");
      return {
        shown: exact ? signed : `≈${signed}`,
        spoken: `${exact ? "exactly" : "about"} ${signed}${best ? ", best" : ""}`,
      };
    },
  },

  profile: {
    title: "You",
    lead: "There is no account. This browser holds the key to your games.",
    name: "Your name",
    renamed: (/** @type {string} */ name) => `You are playing as ${name}.`,
    forgotten: "This server no longer knows this browser's player, so you start afresh.",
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
      replace: {
        title: "Replace this browser's player?",
        detail: "This browser will lose its way back to the games that it has played so far.",
        yes: "Replace",
      },
    },
    erase: {
      title: "Delete my player",
      detail:
        "This erases your name, keys and chat, and gives up your unfinished games. Finished games stay, unnamed.",
      ask: { title: "Delete your player?", detail: "This cannot be undone.", yes: "Delete" },
      done: "Your player has been deleted.",
    },
  },

  help: {
    title: "How to play",
    lead: "Two players share 64 discs, black on one side and white on the other. Whoever has more of their colour showing at the end wins.",
    diagram: (/** @type {string} */ rule) => `Diagram: ${rule}`,
    rules: {
      setUp: {
        title: "Set-up",
        body: [
          "The board has eight rows of eight squares. Two discs of each colour start crosswise in the middle. Black moves first, and then you take turns.",
        ],
        captions: ["The middle of the board. Dots mark Black's four first moves."],
      },
      outflank: {
        title: "Outflanking",
        body: [
          "Place a disc so that an unbroken line of your opponent's discs lies between it and another of yours: across, up, down or diagonally. Every line that you trap flips to your colour.",
          "A move must flip at least one disc. Only the new disc traps: flips set off no further flips.",
        ],
        captions: ["Black plays on the dot…", "…and flips three lines at once."],
      },
      pass: {
        title: "Passing",
        body: [
          "If you have no move, you pass, and your opponent goes again. If you have one, you must play it. Here, passes are made for you.",
        ],
        captions: ["Black can trap none of White's discs, and passes."],
      },
      win: {
        title: "Winning",
        body: [
          "The game ends when neither side can move, usually with the board full. More discs wins, and equal numbers draw. In the official score, any empty squares go to the winner.",
        ],
        captions: ["On this small board, Black wins 22–14."],
      },
      corners: {
        title: "Corners",
        body: [
          "A disc in a corner can never be flipped, and it makes its neighbours safe in turn. So be wary of the squares next to an empty corner.",
          "An early lead means little. It is better to keep many moves for yourself and leave your opponent few.",
        ],
        captions: [
          "Black's discs at the top left are safe for good, and White has given away the opposite corner.",
        ],
      },
    },
    othello: {
      title: "Reversi and Othello",
      body: [
        "In the Reversi of the 1880s, players placed the first four discs themselves, and each had only 32 to play. Othello is the trademarked name of the modern game, which fixes the start and shares the discs. This site plays by the modern rules, and has no tie to the owners of that name.",
        "The classic start numbers the rows from the bottom, as in chess. The tournament start is the same picture, numbered from the top, as in books and other programs.",
      ],
    },
    marks: {
      title: "Marks on the board",
      body: "A dot on an empty square is a legal move. A red diamond is on the disc played last, and rings are on those that it flipped.",
    },
    keys: {
      title: "Keys",
      rows: [
        ["f, then 5", "Go to that square"],
        ["Arrows, on the board", "Go from square to square"],
        ["Enter or Space", "Play there"],
        ["← and →, elsewhere", "Step through the moves"],
        ["Home and End", "Go to the first or the latest position"],
      ],
    },
    play: "Play a game",
  },

  print: {
    title: "Print a board",
    lead: "Two sheets, A4 or Letter: a board with the rules, and discs to cut out. Print at 100% scale.",
    print: "Print",
    board: "An empty board of eight squares by eight",
    discs: "65 pairs of a black and a white circle",
    cut: "Cut out each pair in one piece, fold it where the circles touch, and glue it. You need 64; one is spare.",
    rules: [
      "Put four discs in the middle, as marked. Black moves first.",
      "Place a disc so that it traps an unbroken line of your opponent's discs against another of yours: across, up, down or diagonally. Flip every line that it traps.",
      "A move must flip at least one disc. Flips set off no further flips.",
      "If you cannot move, pass. If you can, you must.",
      "When neither side can move, whoever has more discs wins.",
    ],
  },

  about: {
    title: "About",
    origin: {
      title: "The game",
      body: [
        "Reversi appeared in England in the 1880s, where Lewis Waterman and John Mollett each claimed to have invented it. Goro Hasegawa gave it its modern form in Japan in the early 1970s, under the name Othello. World championships have been held since 1977.",
        "This server is free software, run by whoever gave you its address.",
      ],
    },
    keptTitle: "What this server keeps",
    keptLead: "Nothing, if you only watch. Once you play or chat, it stores:",
    kept: [
      "a random id, and the name that you chose",
      "a hash of each secret token that a device of yours holds",
      "the day on which you were last seen",
      "your games, with the time of each move; anyone with a game's address can see it",
      "your chat, until a day after the game",
    ],
    gamesKept: "Finished games are kept for good.",
    gamesKeptFor: (/** @type {number} */ days) =>
      `Finished games are kept for ${counted(days, "day")}.`,
    notKept: [
      "A player who never played is removed after 30 days unseen. Network addresses are only held in memory, and never stored.",
      "Your browser keeps your token and your settings. There are no cookies, no trackers, and no requests to any other host.",
    ],
    erase: "Change your name or delete your player",
  },
};

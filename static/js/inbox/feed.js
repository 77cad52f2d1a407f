// This player's unfinished games and challenges, which every page follows.

/** @import { InboxEntry } from "../protocol.js" */
import { Emitter } from "../emitter.js";
import { session, socket } from "../net/session.js";
import { onEachGreeting } from "../you/device.js";

export const inbox = {
  /** @type {InboxEntry[]} Most urgent first. */
  games: [],
  /** @type {InboxEntry[]} */
  challenges: [],
  /** When they were sent, which is what each `due_in_ms` counts from. */
  at: 0,
  /** @type {string | undefined} Whose they are: empty for nobody's, and undefined until known. */
  owner: undefined,
};

/** @type {Emitter<void>} */
export const inboxChanges = new Emitter();

export function followInbox() {
  socket.events.on((event) => event.type === "inbox" && adopt(event));
  onEachGreeting(() => {
    // The last player's games must not stay in sight while the next one's are on their way.
    const isStale = inbox.owner !== undefined && inbox.owner !== session.player?.id;
    if (isStale || !session.player) adopt({ games: [], challenges: [] });
    if (session.player) socket.tell({ type: "inbox", follow: true });
  });
}

/** @param {{games: InboxEntry[], challenges: InboxEntry[]}} contents */
function adopt({ games, challenges }) {
  Object.assign(inbox, { games, challenges, at: Date.now(), owner: session.player?.id ?? "" });
  inboxChanges.emit();
}

/** @param {InboxEntry} game */
export function needsYou(game) {
  return game.your_turn || Boolean(game.offer);
}

/**
 * The rooms in which a person waits for this player, most urgent first. The computer is patient.
 * @param {string} [except] the room on show
 */
export function awaiting(except) {
  const games = inbox.games.filter((game) => needsYou(game) && game.opponent !== "computer");
  return [...games, ...inbox.challenges].map(({ room }) => room).filter((room) => room !== except);
}

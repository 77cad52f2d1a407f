// The organiser's card: the next round, the invite, and the way to everything else.

/** @import { Pairing } from "../protocol.js" */
/** @import { Refusal } from "../net/refusal.js" */
/** @import { Followed } from "./follow.js" */
import { shareAddress } from "../net/session.js";
import { text } from "../text/tournament.js";
import { button, confirmed } from "../ui/controls.js";
import { linkBox, qrCode, reachHint } from "../ui/copy.js";
import { filler, h, set, write } from "../ui/dom.js";
import { spelled } from "./describe.js";
import {
  openAddNames,
  openEntrant,
  openPlayoff,
  openResult,
  openSchedule,
  openShareRole,
  openStuck,
  openSwap,
  swappable,
} from "./dialogs.js";

const words = text.organiser;

/** @param {string} invite */
function inviteParts(invite) {
  const url = shareAddress(`enter/${invite}`);
  const code = h(
    "div",
    {},
    h("p", { class: "hint" }, words.code),
    h("p", { class: "code" }, spelled(invite)),
  );
  const ways = h("div", { class: "ways" }, qrCode(url, words.qr), code);
  return [linkBox(words.link, url), ways, reachHint(url)];
}

/** @param {Followed} followed */
export function organiserCard(followed) {
  const startRound = async () => {
    const round = followed.data.rounds.length + 1;
    try {
      await followed.request({ type: "tournament_round", round });
    } catch (error) {
      if (/** @type {Refusal} */ (error).key !== "only_repeats") throw error;
      openStuck(followed, round);
    }
  };
  const end = async () => {
    if (await confirmed(words.askEnd)) await followed.request({ type: "tournament_end" });
  };
  const openLosses = async () =>
    (await import("../moderation/losses.js")).openLosses(followed.data);
  const start = button("", startRound, { class: "button primary" });
  const tools = {
    add: button(words.add, () => openAddNames(followed)),
    swap: button(words.swap, () => openSwap(followed)),
    playoff: button(words.playoff, () => openPlayoff(followed)),
    losses: button(words.losses, openLosses),
    schedule: button(words.schedule, () => openSchedule(followed), { class: "quiet" }),
    share: button(words.share, () => openShareRole(followed), { class: "quiet" }),
    end: button(words.end, end, { class: "quiet" }),
  };
  const ways = h("div", { class: "stack" });
  const fillWays = filler(ways);
  const invite = h("details", { open: !followed.latest }, h("summary", {}, words.invite), ways);
  const element = h(
    "section",
    { class: "card organiser stack" },
    h("h2", {}, words.title),
    h("div", { class: "buttons" }, start, tools.add, tools.swap, tools.playoff, tools.losses),
    invite,
    h("div", { class: "quiet-links" }, tools.schedule, tools.share, tools.end),
  );
  let hasBegun = Boolean(followed.latest);

  return {
    element,

    draw() {
      const { data, latest, unfinished } = followed;
      element.hidden = !data.invite;
      fillWays(data.invite ?? "", () => (data.invite ? inviteParts(data.invite) : []));
      // The pairings need the room now.
      if (latest && !hasBegun) invite.open = false;
      hasBegun = Boolean(latest);

      const isOver = data.status === "ended";
      const isLast = isOver || data.rounds.length === data.planned_rounds;
      write(start, isLast ? "" : words.start(data.rounds.length + 1));
      set(start, { "aria-disabled": unfinished.length > 0 && "true" });
      invite.hidden = isOver || data.entry_closed;
      tools.add.hidden = isOver;
      tools.swap.hidden = isOver || swappable(followed).length === 0;
      tools.playoff.hidden = data.closed || !latest || !(isLast || unfinished.length === 0);
      tools.losses.hidden = !isOver || !latest || data.real_boards;
      tools.schedule.hidden = data.closed;
      tools.end.hidden = isOver;
    },
  };
}

/** A name in the standings that opens its entrant's dialog. @param {Followed} followed @param {number} entrant @param {string} name */
export function entrantButton(followed, entrant, name) {
  const attributes = { class: "entrant", "aria-label": words.manage(name) };
  return button(name, () => openEntrant(followed, entrant), attributes);
}

/** @param {Followed} followed @param {number} round @param {Pairing} board */
export function resultButton(followed, round, board) {
  const { enter, enterFor, correct, correctFor } = text.result;
  const [label, describe] = board.black_discs === null ? [enter, enterFor] : [correct, correctFor];
  const kind = board.black_discs === null && !board.room ? "button" : "quiet";
  const attributes = { class: kind, "aria-label": describe(board.board) };
  return button(label, () => openResult(followed, round, board), attributes);
}

// The lists of the host's page, and a row for each kind of thing in them.

/** @import { Member, RecordEntry, Report, RoomSummary, Subject, TournamentListing } from "../protocol.js" */
/** @import { Child } from "../ui/dom.js" */
import { describeSettings, pairing } from "../game/describe.js";
import {
  actButton,
  endGameButton,
  eraseLineButton,
  playerButtons,
  tagged,
} from "../moderation/acts.js";
import { text } from "../text/host.js";
import { h, write } from "../ui/dom.js";

/**
 * A list in which a row that has not changed keeps its element, and so the focus.
 * @template T @param {(item: T) => HTMLElement} draw
 */
export function rowList(draw) {
  const list = h("ul", { class: "host-rows" });
  const note = h("p", { class: "hint" });
  /** @type {Map<string, HTMLElement>} */
  let rows = new Map();
  return {
    element: h("div", { class: "stack" }, list, note),

    /** @param {T[]} items @param {string} none what to say of no items @param {number} [total] */
    show(items, none, total = 0) {
      const keyed = items.map((item) => /** @type {const} */ ([JSON.stringify(item), item]));
      const wanted = new Map(keyed.map(([key, item]) => [key, rows.get(key) ?? draw(item)]));
      for (const [key, row] of rows) if (!wanted.has(key)) row.remove();
      for (const [index, row] of [...wanted.values()].entries()) {
        const there = list.children[index] ?? null;
        if (there !== row) list.insertBefore(row, there);
      }
      rows = wanted;
      list.hidden = items.length === 0;
      const more = total > items.length ? text.host.newestOf(items.length, total) : "";
      write(note, items.length === 0 ? none : more);
    },
  };
}

/** @param {Child} title @param {Child[]} details @param {Child[]} buttons */
export function row(title, details, buttons) {
  return h(
    "li",
    { class: "card" },
    h("div", {}, h("strong", { dir: "auto" }, title), ...details),
    h("div", { class: "buttons" }, ...buttons),
  );
}

/** @param {Child} words */
export function hint(words) {
  return words && h("span", { class: "hint" }, words);
}

/** @param {Subject} subject */
function describeSubject({ room, text: said }) {
  return [
    said && h("q", { dir: "auto" }, said),
    room && h("a", { class: "quiet", href: `r/${room}` }, text.host.openGame),
  ];
}

/** @param {Member} member */
export function memberRow(member) {
  const marks = /** @type {const} */ (["host", "silenced", "banned"])
    .filter((mark) => member[mark])
    .map((mark) => h("span", { class: "badge" }, text.host.people.marks[mark]));
  const details = [hint(member.player.id), h("span", { class: "buttons" }, ...marks)];
  return row(tagged(member.player), details, playerButtons(member));
}

/** @param {RoomSummary} game */
export function gameRow(game) {
  const { room, score, status } = game;
  const state = status === "waiting" ? text.host.games.waiting : `${score.black}–${score.white}`;
  const details = [hint(`${state} · ${describeSettings(game.settings)}`)];
  return row(h("a", { href: `r/${room}` }, pairing(game)), details, [endGameButton(room)]);
}

/** @param {TournamentListing} tournament */
export function tournamentRow({ tournament, name, status, created_at }) {
  const words = text.host.tournaments;
  const details = `${words.statuses[status]} · ${text.date(created_at)}`;
  const end = actButton(words.end, { kind: "end_tournament", tournament }, words.askEnd);
  return row(h("a", { href: `t/${tournament}` }, name), [hint(details)], [end]);
}

/** @param {Report & {standing?: Member}} report with where its player stands, if they are marked */
export function reportRow({ number, at, by, subject, note, standing }) {
  const words = text.host.reports;
  const { room, player, text: line } = subject;
  return row(
    player ? tagged(player) : words.ofGame,
    [
      ...describeSubject(subject),
      hint(by && words.from(tagged(by), text.host.time(at))),
      note && h("span", {}, words.note(note)),
    ],
    [
      room && player && line && eraseLineButton(room, player, line),
      ...(player ? playerButtons(standing ?? { player }) : []),
      actButton(words.close, { kind: "close_report", report: number }),
    ],
  );
}

/** @param {RecordEntry} entry */
export function recordRow({ number, at, by, by_command, kind, subject, undoable }) {
  const words = text.host.record;
  const time = text.host.time(at);
  const title = words.kinds[kind]?.(subject.player ? tagged(subject.player) : "") ?? kind;
  const nameless = by_command ? words.byCommand(time) : words.byDeleted(time);
  const author = by ? words.by(tagged(by), time) : nameless;
  const undo = undoable && actButton(words.undo, { kind: "undo", entry: number });
  return row(title, [hint(author), ...describeSubject(subject)], [undo]);
}

// Reads games from pasted text or a file, and lists them for review.

/** @import { Import, ImportedGame } from "../protocol.js" */
/** @import { Visit } from "../navigation.js" */
import { describeEnd } from "../game/describe.js";
import { navigate } from "../navigation.js";
import { apiUrl, fetchJson } from "../net/api.js";
import { session } from "../net/session.js";
import { startQuery } from "../review/line.js";
import { text } from "../text/import.js";
import { article } from "../ui/article.js";
import { button, field, guarded } from "../ui/controls.js";
import { fill, h, write } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { isolate } from "../ui/person.js";

const PAGE_SIZE = 50;

const WTHOR_FILE = /\.(wtb|jou|trn)$/i;

/** @type {{pasted: string, list?: HTMLElement}} Kept, so that Back from a game finds the page as it was. */
const kept = { pasted: "" };

/** @param {Visit} visit */
export function page({ signal }) {
  const words = text.import;
  const results = h("div", {}, kept.list);
  let reading = 0;

  /** @param {File[] | [string]} sources sent as they are: the server knows the encodings */
  async function read(sources) {
    const turn = ++reading;
    kept.list = undefined;
    fill(results, h("p", { class: "hint" }, words.reading));
    try {
      const file = joined(sources);
      const limit = session.limits?.import_bytes ?? Infinity;
      if (file.size > limit) throw new Error(words.tooLarge(file.size, limit));
      /** @type {Import} */
      const found = await fetchJson(apiUrl("import"), { method: "POST", body: file, signal });
      if (turn !== reading) return;
      kept.list = listing(found);
      if (found.games.length === 1 && !found.errors.length)
        return navigate(reviewPath(found.games[0]));
      fill(results, kept.list);
      announce(words.found(found.games.length, found.errors.length));
    } catch (error) {
      if (turn !== reading) return;
      fill(
        results,
        h("p", { class: "problem", role: "alert" }, /** @type {Error} */ (error).message),
      );
    }
  }

  const pasted = h("textarea", {
    rows: 6,
    required: true,
    spellcheck: "false",
    placeholder: "f5d6c3d3c4",
  });
  pasted.value = kept.pasted;
  pasted.oninput = () => {
    kept.pasted = pasted.value;
  };
  const chooser = h("input", { type: "file", multiple: true, hidden: true });
  chooser.onchange = () => {
    if (chooser.files?.length) read([...chooser.files]);
    chooser.value = "";
  };
  /** @param {DragEvent} event */
  const onDrag = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") read([...event.dataTransfer.files]);
  };
  addEventListener("dragover", onDrag, { signal });
  addEventListener("drop", onDrag, { signal });

  const form = h(
    "form",
    { class: "stack", onsubmit: guarded(() => read([pasted.value])) },
    h("p", { class: "lead" }, words.lead),
    field(words.paste, pasted),
    h(
      "div",
      { class: "buttons" },
      h("button", { class: "button primary" }, words.read),
      button(words.choose, () => chooser.click()),
      chooser,
    ),
    h("p", { class: "hint" }, words.formats),
  );
  return article(text.pages.import, form, results);
}

/** The server takes WTHOR's files joined end to end, and others one at a time. @param {File[] | [string]} sources */
function joined(sources) {
  const isWthor = (/** @type {File | string} */ file) =>
    file instanceof File && WTHOR_FILE.test(file.name);
  if (sources.length > 1 && !sources.every(isWthor)) throw new Error(text.import.oneFile);
  return new Blob(sources);
}

/** @param {ImportedGame} game */
function reviewPath({ start, transcript, names, outcome, finished }) {
  const query = new URLSearchParams({ ...startQuery(start), moves: transcript });
  for (const [color, name] of Object.entries(names)) if (name) query.set(color, name);
  if (outcome && !finished) {
    query.set("result", outcome.result);
    query.set("reason", outcome.reason);
  }
  return `review?${query}`;
}

/** @param {Import} found */
function listing({ games, errors }) {
  const words = text.import;
  const list = h("div", { class: "rooms" });
  const nothing = h("p", { class: "hint", role: "status" });
  const hasNames = games.some(({ names }) => names.black || names.white);
  /** @param {string} wanted */
  const filter = (wanted) => {
    const matches = games.filter((game) =>
      `${title(game)} ${occasion(game)}`.toLowerCase().includes(wanted.toLowerCase()),
    );
    fill(list, ...paged(matches, item));
    write(nothing, matches.length ? "" : words.noMatch);
  };
  filter("");
  const search = h("input", {
    type: "search",
    oninput: ({ target }) => filter(target.value.trim()),
  });
  return h(
    "section",
    { class: "stack" },
    h("h2", {}, words.found(games.length, errors.length)),
    errors.length > 0 &&
      h("div", { class: "problem" }, ...paged(errors, ({ message }) => h("li", {}, message))),
    games.length > PAGE_SIZE && field(hasNames ? words.find : words.findNumber, search),
    games.length > PAGE_SIZE && !hasNames && h("p", { class: "hint" }, words.noNames),
    list,
    nothing,
  );
}

/** A list that grows on request. @template T @param {T[]} items @param {(item: T) => Node} draw */
function paged(items, draw) {
  const list = h("ul");
  const more = button(text.showMore, grow);
  function grow() {
    list.append(
      ...items.slice(list.childElementCount, list.childElementCount + PAGE_SIZE).map(draw),
    );
    more.hidden = list.childElementCount === items.length;
  }
  grow();
  return [list, more];
}

/** @param {ImportedGame} game */
function title({ game, names }) {
  if (!names.black && !names.white) return text.import.game(game);
  const [black, white] = [names.black ?? text.colors.black, names.white ?? text.colors.white];
  return `${game}. ${text.game.versus(isolate(black), isolate(white))}`;
}

/** @param {ImportedGame} game */
function occasion({ event, round, date }) {
  const parts = [event && isolate(event), round && text.import.round(isolate(round)), date];
  return parts.filter(Boolean).join(" · ");
}

/** How long a game is, and why it stops where its moves do not show that. @param {ImportedGame} game */
function course({ transcript, finished, score, outcome, stated_result: stated }) {
  const words = text.import;
  const length = words.length(transcript.length / 2, finished || Boolean(outcome));
  if (stated) return words.stated(length, isolate(stated));
  if (finished || !outcome) return length;
  return `${text.sentence(length)} ${describeEnd({ ...outcome, official_score: null }, score)}`;
}

/** @param {ImportedGame} game */
function item(game) {
  const details = [occasion(game), course(game)].filter(Boolean);
  const link = h(
    "a",
    { class: "card", href: reviewPath(game) },
    h(
      "span",
      {},
      h("strong", {}, title(game)),
      ...details.map((detail) => h("span", { class: "hint" }, detail)),
    ),
    h("span", { class: "badge" }, `${game.score.black}–${game.score.white}`),
  );
  return h("li", {}, link);
}

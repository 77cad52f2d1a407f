// The way in to everything for getting better.

/** @import { Lesson, NamedOpening, Puzzle } from "../protocol.js" */
/** @import { Visit } from "../navigation.js" */
import { diagram } from "../board/diagram.js";
import { COLORS } from "../board/position.js";
import { navigate, recall, remember } from "../navigation.js";
import { apiUrl, fetchJson } from "../net/api.js";
import { serverHas } from "../net/session.js";
import { pathTo } from "../review/address.js";
import { text } from "../text/lessons.js";
import { article, section } from "../ui/article.js";
import { button, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { isDailySolved, isLearnt, solvedAt, streakOn } from "./record.js";
import { linkButton } from "./stage.js";

const LEVELS = [1, 2, 3, 4, 5];

/** @param {Visit} visit */
export async function page({ signal }) {
  const words = text.learn;
  const [daily, { lessons }, { openings }] = await Promise.all(
    ["puzzles/daily", "lessons", "openings"].map((route) => fetchJson(apiUrl(route), { signal })),
  );
  const levels = LEVELS.map((level) =>
    tile(
      pathTo("puzzle", { level: `${level}` }),
      words.level(level),
      words.solved(solvedAt(level)),
    ),
  );
  return article(
    text.pages.learn,
    h("p", { class: "lead" }, words.lead),
    section(
      words.lessons,
      words.lessonsLead,
      h("ol", { class: "tiles" }, ...lessons.map(lessonTile)),
    ),
    section(words.puzzles, dailyCard(daily), h("ul", { class: "tiles" }, ...levels)),
    section(
      words.study,
      h(
        "ul",
        { class: "tiles wide" },
        tile("study", text.review.study, words.studyDetail),
        serverHas("analysis") && tile("retry", text.retry.recent, words.retryDetail),
      ),
    ),
    section(words.openings, words.openingsLead, openingChoice(openings)),
  );
}

/** @param {string} href @param {string} title @param {string} detail */
function tile(href, title, detail, done = false) {
  const link = h(
    "a",
    { class: "card", href, "data-done": done },
    h("strong", {}, title),
    " ",
    h("small", {}, detail),
  );
  return h("li", {}, link);
}

/** @param {Lesson} lesson @param {number} index */
function lessonTile({ lesson: name }, index) {
  const title = text.lesson.title(index + 1, text.lessons[name].title);
  const detail = isLearnt(name) ? text.learn.done : text.lessons[name].summary;
  return tile(pathTo("lesson", { name }), title, detail, isLearnt(name));
}

/** @param {Puzzle} puzzle */
function dailyCard({ board, turn, goal, level, day }) {
  const words = text.puzzle;
  const [solved, streak] = [isDailySolved(day ?? ""), streakOn(day ?? "")];
  return h(
    "div",
    { class: "card daily" },
    diagram(board, text.learn.dailyBoard),
    h(
      "div",
      {},
      h("h3", {}, words.daily),
      h("p", {}, words.goal[goal](turn)),
      h("p", { class: "hint" }, text.learn.level(level)),
      streak > 0 && h("p", { class: "hint" }, words.streak(streak)),
      linkButton(solved ? text.learn.solvedToday : text.learn.solve, "puzzle", !solved),
    ),
  );
}

/** @param {NamedOpening[]} openings */
function openingChoice(openings) {
  /** @type {[string, string][]} */
  const names = openings.map(({ name }) => [name, name]);
  const choice = select(names, recall("opening") ?? "Tiger", (name) => remember("opening", name));
  const buttons = COLORS.map((color) =>
    button(text.opening.as(color), () =>
      navigate(pathTo("opening", { name: choice.value, color })),
    ),
  );
  return h("div", { class: "buttons choice" }, field(text.learn.opening, choice), ...buttons);
}

// The review of a whole game: its progress, the graph, the turning points and each side's totals.

/** @import { Color, Review, Totals, Verdict } from "../protocol.js" */
import { COLORS } from "../board/position.js";
import { text } from "../text/review.js";
import { filler, h, set, write } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { graph } from "./graph.js";

/** @param {Review | undefined} review @param {number | null} move its number */
export function verdictOn(review, move) {
  return review?.moves.find((verdict) => verdict.move === move);
}

/** @param {Review} review @param {Color | null} color whose; without one, both sides' */
export function turningPoints(review, color) {
  const numbers = color ? review.totals[color].turning_points : review.turning_points;
  return numbers.flatMap((move) => verdictOn(review, move) ?? []);
}

/**
 * @param {number} length how many moves the game has
 * @param {(ply: number) => void} show @param {(move: number) => void} pointAt
 */
export function gameReport(length, show, pointAt) {
  const words = text.review;
  const plot = graph(length, show);
  const progress = h("progress", { max: length, value: 0, "aria-label": words.progress });
  const note = h("p", { class: "hint" });
  const points = h("div", { class: "turning-points" });
  const refill = filler(points);

  /** @param {Verdict} verdict @param {boolean} deciding */
  const point = (verdict, deciding) =>
    h(
      "button",
      {
        type: "button",
        "data-move": verdict.move,
        "data-grade": verdict.mark ?? false,
        onclick: () => pointAt(verdict.move),
      },
      h("span", { class: "chip", "data-disc": verdict.color }),
      h("span", { "aria-hidden": "true" }, words.point(verdict)),
      h("em", { "aria-hidden": "true" }, words.loss(verdict)),
      h("span", { class: "unseen" }, words.pointSpoken(verdict, deciding)),
    );

  return {
    element: h(
      "section",
      { class: "card report", "aria-label": words.title },
      plot.element,
      h("div", { class: "findings" }, progress, note, points),
    ),

    /**
     * @param {Review | undefined} review @param {string} trouble @param {Color | null} learner
     * @param {number | null} move the number of the one on show, if it is the game's
     */
    draw(review, trouble, learner, move) {
      const { moves = [], remaining = length } = review ?? {};
      plot.draw(moves, move);
      if (remaining === 0 && !progress.hidden) announce(words.done);
      progress.value = length - remaining;
      progress.hidden = remaining === 0;
      const working = words.working(moves.length, moves.length + remaining);
      write(note, trouble || (remaining ? working : ""));
      if (!review || remaining) return;
      const found = turningPoints(review, learner);
      const none = learner ? words.noTurningPointsOf(learner) : words.noTurningPoints;
      refill([found, learner], () => [
        h("h2", { class: found.length > 0 && "brief" }, found.length ? words.turningPoints : none),
        ...found.map((verdict) => point(verdict, verdict.move === review.deciding)),
      ]);
      for (const button of points.querySelectorAll("button")) {
        set(button, { "aria-current": button.dataset.move === `${move}` && "step" });
      }
    },
  };
}

export function totalsTable() {
  const words = text.totals;
  const table = h("table");
  const refill = filler(table);
  const element = h(
    "section",
    { class: "card totals", "aria-label": words.title },
    table,
    h("p", { class: "hint" }, words.legend),
  );
  return {
    element,

    /** @param {Review | undefined} review */
    draw(review) {
      element.hidden = review?.remaining !== 0;
      if (!review || element.hidden) return;
      /** @param {string} label @param {(totals: Totals) => string | number} cell */
      const row = (label, cell) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, label),
          ...COLORS.map((color) => h("td", {}, `${cell(review.totals[color])}`)),
        );
      const heads = [words.title, ...COLORS.map((color) => text.colors[color])];
      const isTimed = review.moves.some(({ time_ms }) => typeof time_ms === "number");
      refill(review.totals, () => [
        h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)))),
        h(
          "tbody",
          {},
          row(words.opening, ({ phases }) => phases.opening),
          row(words.middle, ({ phases }) => phases.middle),
          row(words.endgame, ({ phases }) => phases.endgame),
          row(words.all, ({ loss }) => loss),
          row(words.best, ({ best_moves, moves }) => words.share(best_moves, moves)),
          isTimed && row(words.time, ({ time_ms }) => text.review.time(time_ms ?? 0)),
        ),
      ]);
    },
  };
}

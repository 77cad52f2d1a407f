// A picture of a board, or of part of one, that cannot be played on.

import { h } from "../ui/dom.js";

/** @type {Record<string, {"data-disc"?: string, "data-mark"?: string}>} */
const CELLS = {
  b: { "data-disc": "black" },
  w: { "data-disc": "white" },
  B: { "data-disc": "black", "data-mark": "last" },
  W: { "data-disc": "white", "data-mark": "last" },
  x: { "data-disc": "black", "data-mark": "flipped" },
  o: { "data-disc": "white", "data-mark": "flipped" },
  "*": { "data-mark": "legal" },
};

/** @param {string[]} rows from the top, in the letters of `CELLS` @param {string} description */
export function diagram(rows, description) {
  /** @param {string} cell */
  const square = (cell) =>
    h("div", { class: "square", ...CELLS[cell] }, h("span", { class: "disc" }));
  const felt = h(
    "div",
    { class: "felt" },
    ...rows.map((row) => h("div", {}, ...[...row].map(square))),
  );
  return h("div", { class: "diagram", role: "img", "aria-label": description }, felt);
}

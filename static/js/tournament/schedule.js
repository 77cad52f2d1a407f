// The fields for what an organiser chooses at the start, and can change later.

import { text } from "../text/tournament.js";
import { field, select, setProblem } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const PAUSES_MS = [15, 30, 60, 120, 300, 600, 3600, 86400].map((seconds) => seconds * 1000);
const MOST_ROUNDS = 30;

/** A whole number, with its own words for a wrong one. @param {number} min @param {number} max @param {string} problem */
export function numberInput(min, max, problem) {
  const input = h("input", { type: "number", inputmode: "numeric", required: true, min, max });
  const check = () => {
    setProblem(input, "");
    if (!input.validity.valid) setProblem(input, problem);
  };
  input.addEventListener("input", check);
  return input;
}

/** @param {number | null | undefined} rounds @param {number | null | undefined} pause */
export function scheduleFields(rounds, pause) {
  const words = text.schedule;
  const count = numberInput(1, MOST_ROUNDS, words.badRounds);
  count.value = `${rounds ?? ""}`;
  count.required = Boolean(rounds);
  const pauses = [...new Set([...PAUSES_MS, pause ?? PAUSES_MS[0]])].sort((a, b) => a - b);
  /** @type {[string, string][]} */
  const options = pauses.map((ms) => [`${ms}`, words.after(ms)]);
  const starts = select([["", words.byWord], ...options], `${pause ?? ""}`, () => {});
  const roundsField = field(words.rounds, count);
  return {
    elements: [roundsField, field(words.pause, starts)],

    /** Only a Swiss lets the organiser choose them. @param {boolean} shown */
    showRounds(shown) {
      roundsField.hidden = !shown;
      count.disabled = !shown;
    },

    chosen: () => ({
      rounds: count.disabled || !count.value ? undefined : count.valueAsNumber,
      pause_ms: starts.value ? Number(starts.value) : null,
    }),
  };
}

// The setting that numbers rows as books do. A classic game then looks the same, with other names
// for its squares, so the names are changed where messages come in and go out.

/** @import { Start } from "../protocol.js" */
import { load } from "../storage.js";

const SQUARE_FIELDS = ["square", "flipped", "legal", "best", "proven"];

/**
 * Turns a message's numbering into the page's, and back. For a bare value, name its field.
 * @typedef {<T>(value: T, field?: string) => T} Renumber
 */

/** @param {Start} start @returns {Renumber} */
export function renumbering(start) {
  return load("bookRows") && start.kind === "classic" ? mirrored : (value) => value;
}

/** @param {any} value @returns {any} */
function mirrored(value, field = "") {
  // A room's terms stay as they are, as they are told to people and sent back in requests.
  if (field === "settings") return value;
  if (Array.isArray(value)) {
    return field === "board" ? [...value].reverse() : value.map((item) => mirrored(item, field));
  }
  if (value && typeof value === "object") {
    return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, mirrored(it, key)]));
  }
  if (field === "kind" && value === "classic") return "tournament";
  return value && SQUARE_FIELDS.includes(field) ? value[0] + (9 - value[1]) : value;
}

// What this browser remembers. Where storage is blocked, it lasts until the page is closed.

import { Emitter } from "./emitter.js";

// Servers under different paths of one host must not see each other's tokens.
const PREFIX = `reversi:${new URL(document.baseURI).pathname}:`;

const DEFAULTS = {
  token: "",
  name: "",
  theme: "auto",
  coordinates: true,
  sound: false,
  confirm: false,
  clock: "none",
  color: "random",
  start: "",
  level: "3",
  hints: true,
  listed: false,
};

/** @typedef {typeof DEFAULTS} Stored */

/** @type {Partial<Stored>} */
const unsaved = {};

/** @type {Emitter<{key: string, otherTab: boolean}>} */
export const storageChanges = new Emitter();

/** @template {keyof Stored} K @param {K} key @returns {Stored[K]} */
export function load(key) {
  try {
    const value = unsaved[key] ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return typeof value === typeof DEFAULTS[key] ? value : DEFAULTS[key];
  } catch {
    return DEFAULTS[key];
  }
}

/** @template {keyof Stored} K @param {K} key @param {Stored[K]} value */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    delete unsaved[key];
  } catch {
    unsaved[key] = value;
  }
  storageChanges.emit({ key, otherTab: false });
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) {
    storageChanges.emit({ key: key.slice(PREFIX.length), otherTab: true });
  }
});

// What this device has solved and learnt. None of it goes to the server.

/** @import { Puzzle } from "../protocol.js" */
import { load, save } from "../storage.js";

const DAY_MS = 86_400_000;

/** @param {string} id */
export function isSolved(id) {
  return id in load("solvedPuzzles");
}

/** @param {number} level */
export function solvedAt(level) {
  return Object.values(load("solvedPuzzles")).filter((it) => it === level).length;
}

/** How many days running the daily puzzle has been solved, up to today or yesterday. @param {string} today */
export function streakOn(today) {
  const { day, days } = load("streak");
  return Date.parse(today) - Date.parse(day) <= DAY_MS ? days : 0;
}

/** @param {string} day */
export function isDailySolved(day) {
  return load("streak").day >= day;
}

/** @param {Puzzle} puzzle */
export function noteSolved({ puzzle, level, day }) {
  save("solvedPuzzles", { ...load("solvedPuzzles"), [puzzle]: level });
  if (day && !isDailySolved(day)) save("streak", { day, days: streakOn(day) + 1 });
}

/** @param {string} lesson */
export function isLearnt(lesson) {
  return lesson in load("lessonsDone");
}

/** @param {string} lesson */
export function noteLearnt(lesson) {
  save("lessonsDone", { ...load("lessonsDone"), [lesson]: true });
}

// The words of the help in a game against the computer.

export const text = {
  ask: "Hint",
  hint: (/** @type {string} */ square) => `Try ${square}.`,
  nextLevel: (/** @type {number} */ level) => `Try level ${level}`,
};

// Turning and reflecting a board, as it is seen on the screen.

/** @import { Start } from "../protocol.js" */
import { COLUMNS, locate } from "../board/position.js";
import { rowOrder } from "../game/frames.js";

/** @typedef {(across: number, down: number) => number[]} Symmetry */

/** @satisfies {Record<string, Symmetry>} */
export const SYMMETRIES = {
  none: (across, down) => [across, down],
  turn: (across, down) => [7 - down, across],
  reflect: (across, down) => [7 - across, down],
};

/**
 * Where each square goes. The new board has row 1 on top, whichever way the old one was drawn.
 * @param {Start} start @param {Symmetry} symmetry @returns {(square: string) => string}
 */
export function renaming(start, symmetry) {
  return (square) => {
    const [column, row] = locate(square);
    const [across, down] = symmetry(column, rowOrder(start).indexOf(row + 1));
    return `${COLUMNS[across]}${down + 1}`;
  };
}

/** @param {string[]} board @param {(square: string) => string} rename */
export function movedBoard(board, rename) {
  const cells = board.map((row) => [...row]);
  for (const [row, line] of board.entries()) {
    for (const [column, letter] of COLUMNS.entries()) {
      const [across, down] = locate(rename(`${letter}${row + 1}`));
      cells[down][across] = line[column];
    }
  }
  return cells.map((row) => row.join(""));
}

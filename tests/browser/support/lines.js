// Lines of play, in tournament numbering.

const squares = (transcript) => transcript.match(/../g);

/** Black must then pass, at 8–4. White may play e3 or f6. */
export const PASS = squares("d3c3b3b2f5a3a1c1");

/** Over at once: 13–0 on the board, and 64–0 officially. */
export const WIPE_OUT = squares("e6f4e3f6g5d6e7f5c5");

/** Black passes after move 58, and it ends 32–32. */
export const DRAW = squares(
  "d3c5f6f5f4c3c4d2e2b4d1f3b5e3f2f1a4d6e6e7f7b6e8c6b3a5d7a3e1a6g1a2c2c7b8d8c8g8g6h6g5h5g4h4h3g7h8f8h7a8a7b7a1b2g3g2h2h1c1b1",
);

/** Who plays the move with this index in `DRAW`, and in the shorter lines. */
export function moverOf(index) {
  const turns = index < 58 ? index : index + 1;
  return turns % 2 === 0 ? "black" : "white";
}

export const TOURNAMENT = { start: { kind: "tournament" } };

export function fischer(seconds, increment = 0) {
  return { clock: { kind: "fischer", initial_ms: seconds * 1000, increment_ms: increment * 1000 } };
}

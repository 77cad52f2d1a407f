// The peer in the comparison: a Colyseus room that checks each move and broadcasts what the
// Reversi server would. It uses messages only, with state sync off, and stores nothing.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const [EMPTY, BLACK, WHITE] = [".", "b", "w"].map((cell) => cell.charCodeAt(0));
const START = `${".".repeat(27)}wb......bw${".".repeat(27)}`;
const SQUARES = Array.from({ length: 64 }, (_, square) => square);
const NAMES = SQUARES.map((square) => `${"abcdefgh"[square % 8]}${(square >> 3) + 1}`);
const ROWS = [0, 8, 16, 24, 32, 40, 48, 56];

/** For each square, the lines that leave it and are long enough to flip a disc. */
const RAYS = SQUARES.map((square) => {
  const rays = [];
  for (const across of [-1, 0, 1]) {
    for (const down of across ? [-1, 0, 1] : [-1, 1]) {
      const ray = [];
      let [column, row] = [(square % 8) + across, (square >> 3) + down];
      for (; column >= 0 && column < 8 && row >= 0 && row < 8; column += across, row += down) {
        ray.push(row * 8 + column);
      }
      if (ray.length > 1) rays.push(ray);
    }
  }
  return rays;
});

/**
 * How many discs a move outflanks along one line.
 * @param {Buffer} board
 * @param {number[]} ray
 * @param {number} mover
 * @returns {number}
 */
function outflanked(board, ray, mover) {
  for (let length = 0; length < ray.length; length++) {
    const cell = board[ray[length]];
    if (cell === mover) return length;
    if (cell === EMPTY) break;
  }
  return 0;
}

/**
 * @param {Buffer} board
 * @param {number} mover
 * @returns {string[]}
 */
function legalMoves(board, mover) {
  const legal = [];
  for (let square = 0; square < 64; square++) {
    if (board[square] !== EMPTY) continue;
    for (const ray of RAYS[square]) {
      if (outflanked(board, ray, mover)) {
        legal.push(NAMES[square]);
        break;
      }
    }
  }
  return legal;
}

/** @param {number} side */
const colorOf = (side) => (side === BLACK ? "black" : "white");

class Game extends Room {
  board = Buffer.from(START);
  turn = BLACK;
  position = 0;
  score = { black: 2, white: 2 };

  onCreate() {
    this.patchRate = null;
    this.onMessage("m", (client, [square, position]) => this.play(client, square, position));
  }

  /**
   * @param {import("@colyseus/core").Client} client
   * @param {number} square
   * @param {number} position
   */
  play(client, square, position) {
    const { board, turn, score } = this;
    const seated = this.clients[turn === BLACK ? 0 : 1] === client;
    if (!seated || position !== this.position || board[square] !== EMPTY) return;
    const flipped = [];
    for (const ray of RAYS[square]) {
      for (let at = outflanked(board, ray, turn) - 1; at >= 0; at--) {
        board[ray[at]] = turn;
        flipped.push(NAMES[ray[at]]);
      }
    }
    if (flipped.length === 0) return;
    board[square] = turn;
    const other = BLACK + WHITE - turn;
    score[colorOf(turn)] += flipped.length + 1;
    score[colorOf(other)] -= flipped.length;

    let legal = legalMoves(board, other);
    if (legal.length > 0) this.turn = other;
    else legal = legalMoves(board, turn);
    const cells = board.toString("latin1");
    this.broadcast("moved", {
      room: this.roomId,
      color: colorOf(turn),
      square: NAMES[square],
      flipped,
      state: {
        status: legal.length > 0 ? "playing" : "ended",
        turn: colorOf(this.turn),
        legal,
        board: ROWS.map((start) => cells.slice(start, start + 8)),
        score,
        // Last, so that the load generator finds it in the last byte.
        position: ++this.position,
      },
    });
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("game", Game);
await server.listen(0, "127.0.0.1", 4096);
console.log(`http://127.0.0.1:${transport.server.address().port}`);

// One board of the wall. It is painted on a canvas, as 64 boards of elements would be slow.

/** @import { Color, Pairing, Snapshot } from "../protocol.js" */
/** @import { Followed } from "./follow.js" */
import { COLORS, locate } from "../board/position.js";
import { clocks } from "../game/clocks.js";
import { rowOrder } from "../game/frames.js";
import { Room } from "../game/room.js";
import { text } from "../text/tournament.js";
import { h, set, write } from "../ui/dom.js";
import { report } from "../ui/notices.js";

/** A projector shows the same colours whatever the theme. */
const PAINT = { felt: "#24805a", line: "#14523a", b: "#171a19", w: "#f7f5ee", last: "#e5482f" };

/** @param {HTMLCanvasElement} canvas @param {Snapshot} game @param {number} size in pixels */
function paint(canvas, { state, settings, history }, size) {
  const brush = canvas.getContext("2d", { alpha: false });
  if (!brush) return;
  if (canvas.width !== size) Object.assign(canvas, { width: size, height: size });
  const [square, rows] = [size / 8, rowOrder(settings.start)];
  brush.fillStyle = PAINT.felt;
  brush.fillRect(0, 0, size, size);
  brush.fillStyle = PAINT.line;
  const thickness = Math.ceil(size / 300);
  for (let line = 1; line < 8; line++) {
    brush.fillRect(Math.round(line * square), 0, thickness, size);
    brush.fillRect(0, Math.round(line * square), size, thickness);
  }
  /** @param {number} column @param {number} row @param {number} radius @param {string} color */
  const circle = (column, row, radius, color) => {
    const [x, y] = [column, rows.indexOf(row + 1)].map((place) => (place + 0.5) * square);
    brush.fillStyle = color;
    brush.beginPath();
    brush.arc(x + thickness / 2, y + thickness / 2, radius * square, 0, 2 * Math.PI);
    brush.fill();
  };
  for (const [row, cells] of state.board.entries()) {
    for (const [column, cell] of [...cells].entries()) {
      if (cell === "b" || cell === "w") circle(column, row, 0.41, PAINT[cell]);
    }
  }
  const last = history.at(-1);
  if (last) {
    const [column, row] = locate(last.square);
    circle(column, row, 0.13, PAINT.last);
  }
}

/** @param {Color} color */
function seat(color) {
  const [name, count] = [h("span", { class: "who" }), h("strong")];
  const chip = h("span", { class: "chip", "data-disc": color });
  return { element: h("div", { class: "side" }, chip, name, count), name, count };
}

/** @param {Followed} followed @param {Pairing} pairing @param {AbortSignal} signal */
export function tile(followed, pairing, signal) {
  const seats = { black: seat("black"), white: seat("white") };
  const canvas = h("canvas", { role: "img", "aria-label": text.tables.board, width: 1, height: 1 });
  const number = h("span", { class: "number" }, `${pairing.board}`);
  const middle = pairing.room ? canvas : number;
  const element = h("div", { class: "tile" }, seats.black.element, middle, seats.white.element);
  /** @type {Room | undefined} */
  let room;
  let size = 1;
  let isWaiting = false;

  const draw = () => {
    isWaiting = false;
    const state = room?.game.state;
    const isOver = pairing.black_discs !== null;
    set(element, { "data-over": isOver, "data-position": state?.position });
    for (const color of COLORS) {
      const discs = pairing[`${color}_discs`];
      write(seats[color].name, followed.name(pairing[color]));
      write(seats[color].count, `${discs ?? state?.score[color] ?? ""}`);
      set(seats[color].element, { "data-lit": isOver ? (discs ?? 0) > 32 : state?.turn === color });
    }
    if (!room || !state) return;
    paint(canvas, room.game, size);
    set(canvas, {
      "aria-label": text.wall.board(pairing.board, state.score.black, state.score.white),
    });
  };
  /** However fast the moves come, a board is painted once a frame. */
  const drawSoon = () => {
    if (!isWaiting) requestAnimationFrame(draw);
    isWaiting = true;
  };

  if (pairing.room) {
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      size = Math.max(Math.round(contentRect.width * devicePixelRatio), 1);
      drawSoon();
    });
    sizes.observe(canvas);
    signal.addEventListener("abort", () => sizes.disconnect());
    Room.open({ room: pairing.room }, signal).then((opened) => {
      if (signal.aborted) return;
      room = opened;
      const faces = clocks(room, signal);
      for (const color of COLORS) if (faces) seats[color].count.before(faces[color]);
      room.changes.on(drawSoon);
      drawSoon();
    }, report);
  }

  return {
    element,

    /** @param {Pairing} latest */
    draw(latest) {
      pairing = latest;
      drawSoon();
    },
  };
}

// Steps through a finished or imported game, scores its moves, and lets others be tried.

/** @import { ByColor, Outcome, PositionReport, Snapshot } from "../protocol.js" */
/** @import { Visit } from "../navigation.js" */
import { Board } from "../board/board.js";
import { COLORS, discAt } from "../board/position.js";
import { describeEnd, describeWinner, nameOf } from "../game/describe.js";
import { frameAt, rowOrder } from "../game/frames.js";
import { moveList } from "../game/moves.js";
import { narrateOffers } from "../game/narrator.js";
import { offerStrip } from "../game/offers.js";
import { followRematch } from "../game/rematch.js";
import { Room } from "../game/room.js";
import { seats } from "../game/seats.js";
import { describeStep, statusAt, statusBox } from "../game/status.js";
import { setTitle } from "../navigation.js";
import { apiUrl, fetchJson } from "../net/api.js";
import { serverHas } from "../net/session.js";
import { text } from "../text/review.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { downloadLink } from "../ui/download.js";
import { announce, notify, report } from "../ui/notices.js";
import { steadily } from "../ui/steady.js";
import { Analyst } from "./analyst.js";
import { fetchLine, lineOfRoom, queryAt } from "./line.js";
import { gameReport } from "./report.js";

/** As in a game on one device, the sides go by their colours. */
const BY_COLOR = /** @type {const} */ ({
  players: { black: null, white: null },
  opponent: "local",
});

const EARLY_ENDS = /** @type {const} */ (["resignation", "timeout", "agreement"]);

/** @param {Visit} visit */
export async function page({ query, signal }) {
  setTitle(text.review.title);
  const room = query.get("room");
  if (room) {
    /** @type {Snapshot} */
    const game = await fetchJson(apiUrl(`rooms/${encodeURIComponent(room)}`), { signal });
    if (game.state.status !== "ended") throw new Error(text.review.notYet);
    const review = new ReviewPage(await lineOfRoom(game, signal), namesIn(game), signal);
    // A review does without the socket, so a failure here is only the header's to tell.
    Room.open({ room }, signal).then(
      (live) => review.stayIn(live),
      () => {},
    );
    return review.element;
  }
  const [black, white] = COLORS.map((color) => query.get(color) ?? text.colors[color]);
  const position = [...query].filter(([key]) => ["start", "board", "turn", "moves"].includes(key));
  const game = await fetchLine(Object.fromEntries(position), signal);
  game.state.outcome ??= outcomeIn(query);
  return new ReviewPage(game, { black, white }, signal).element;
}

/** @param {Snapshot} game */
function namesIn(game) {
  return { black: nameOf(game, "black"), white: nameOf(game, "white") };
}

/** An imported game's resignation, timeout or agreed draw. @param {URLSearchParams} query @returns {Outcome | null} */
function outcomeIn(query) {
  const result = [...COLORS, /** @type {const} */ ("draw")].find(
    (it) => it === query.get("result"),
  );
  const reason = EARLY_ENDS.find((it) => it === query.get("reason"));
  return result && reason ? { result, reason, official_score: null } : null;
}

class ReviewPage {
  #game;
  /** The game itself, or a line that has left it. */
  #line;
  #ply;
  /** How many moves the line shares with the game. */
  #shared = 0;
  #names;
  #signal;
  #analyst;
  #board;
  #moves;
  #report;
  #seats = seats();
  #status = statusBox();
  #back = button(text.moves.present, () => this.#show(this.#shared, this.#game));
  #play = h("a", { class: "button" }, text.review.playFrom);
  #picture = downloadLink(text.review.picture, { download: "reversi.png" });

  /** @param {PositionReport} game @param {ByColor<string>} names @param {AbortSignal} signal */
  constructor(game, names, signal) {
    this.#game = game;
    this.#line = game;
    this.#ply = game.history.length;
    this.#names = names;
    this.#signal = signal;
    this.#analyst = new Analyst(signal);
    const press = (/** @type {string} */ square) => this.#try(square).catch(report);
    this.#board = new Board({ rows: rowOrder(game.start), words: text.board, press }, signal);
    this.#moves = moveList((ply) => this.#show(ply), signal);
    if (game.history.length > 0) {
      this.#report = gameReport(game, this.#analyst, (ply) => this.#show(ply, game));
    }
    this.element = h(
      "div",
      { class: "game review" },
      h("h1", { class: "unseen" }, text.review.title),
      this.#seats.element,
      h("div", { class: "table" }, this.#board.element),
      h(
        "div",
        { class: "panel" },
        this.#status.element,
        this.#moves.element,
        this.#report?.element,
        h(
          "div",
          { class: "actions" },
          h("div", {}, this.#back),
          h("div", {}, this.#play),
          h("div", {}, this.#picture),
        ),
      ),
    );
    this.#analyst.changes.on(() => this.#draw());
    this.#ask();
    this.#draw();
    requestAnimationFrame(() => this.element.querySelector("ol")?.scrollTo(0, 1e4));
  }

  /** Keeps a player in the game's room, where a rematch may be offered. @param {Room} room */
  stayIn(room) {
    const offers = offerStrip(room);
    this.#status.element.append(offers.element);
    const draw = () => {
      this.#names = namesIn(room.game);
      if (room.game.you.length > 0) offers.draw();
      this.#draw();
    };
    room.changes.on((change) => {
      steadily(draw, this.#status.element);
      if (room.game.you.length > 0) narrateOffers(room.game, change, notify);
    });
    if (room.game.you.length > 0) followRematch(room);
    draw();
  }

  /** @param {number} ply @param {PositionReport} line */
  #show(ply, line = this.#line) {
    const forward = ply === this.#ply + 1;
    this.#line = line;
    this.#ply = ply;
    this.#board.settle();
    this.#ask();
    this.#draw();
    if (forward) this.#board.ripple(line.history[ply - 1]);
    announce(describeStep(line, ply));
  }

  /** @param {string} square */
  async #try(square) {
    const [line, ply] = [this.#line, this.#ply];
    const { board, turn } = frameAt(line, ply);
    if (!turn || discAt(board, square)) return;
    if (line.history[ply]?.square === square) return this.#show(ply + 1);
    const tried = await fetchLine(queryAt(line, ply, square), this.#signal).catch((error) => {
      throw error.code === "illegal_move" || error.code === "bad_request"
        ? new Error(text.game.flipsNothing(square))
        : error;
    });
    if (line !== this.#line || ply !== this.#ply) return;
    this.#shared = line === this.#game ? ply : Math.min(this.#shared, ply);
    this.#show(ply + 1, tried);
  }

  /** The board on show comes first. The rest go from the end, where answers are quick and exact. */
  #ask() {
    if (!serverHas("analysis")) return;
    const plies = [...this.#game.history.keys()].reverse();
    /** @type {[PositionReport, number][]} */
    const whole = plies.map((ply) => [this.#game, ply]);
    this.#analyst.want([[this.#line, this.#ply], ...whole]);
  }

  /** @param {Outcome} outcome @param {ByColor<number>} discs */
  #describeEnd(outcome, discs) {
    const winner = describeWinner(BY_COLOR, outcome, null);
    return `${text.sentence(winner)} ${describeEnd(outcome, discs)}`;
  }

  #draw() {
    const words = text.review;
    const [line, ply] = [this.#line, this.#ply];
    const frame = frameAt(line, ply);
    const { moves = [], exact = false } = this.#analyst.at(line, ply) ?? {};
    const scores = new Map(
      moves.map(({ square, score }) => {
        const best = score === moves[0].score;
        return [square, { ...words.score(score, exact, best), best }];
      }),
    );
    this.#board.draw({ ...frame, mover: frame.turn, legal: [...scores.keys()], scores });
    this.#seats.draw(frame, (color) => ({ name: this.#names[color] }));

    const verdicts = this.#analyst.verdicts(line);
    const losses = verdicts.map((it) => (it?.loss ? words.loss(it.loss, it.exact) : undefined));
    this.#moves.draw(line, ply, losses);
    const strayed = line !== this.#game;
    this.#report?.draw(strayed ? null : ply);
    if (this.#report) this.#report.element.hidden = !serverHas("analysis");

    const { headline, detail, tone } = statusAt(line, ply);
    const { outcome } = line.state;
    const verdict = verdicts[ply - 1];
    const [best] = moves;
    const outlook =
      best && frame.turn && words.outlook(frame.turn === "black" ? best.score : -best.score, exact);
    const end = ply === line.history.length && outcome && this.#describeEnd(outcome, frame.score);
    this.#status.draw({
      headline: [strayed ? words.trying : headline, outlook].filter(Boolean).join(" · "),
      detail: end || [verdict && words.verdict(verdict), detail].filter(Boolean).join(" "),
      tone,
    });

    this.#picture.href = apiUrl("diagram", { ...queryAt(line, ply), format: "png" });
    this.#back.hidden = !strayed;
    this.#play.hidden = !frame.turn;
    // A game from a position is drawn with row 1 on top, so the rows go in the order shown here.
    const board = rowOrder(line.start).map((row) => frame.board[row - 1]);
    this.#play.href = `./?board=${board.join("")}&turn=${frame.turn}`;
  }
}

// A player's page: their rating, their record, and the games that they have chosen to show.

/** @import { Profile, RoomPage, Tally } from "../protocol.js" */
/** @import { Visit } from "../navigation.js" */
import { COLORS } from "../board/position.js";
import { runningScore } from "../game/facts.js";
import { RoomList, whenLoaded } from "../home/lists.js";
import { setTitle } from "../navigation.js";
import { apiUrl, fetchJson } from "../net/api.js";
import { serverHas, session, socket } from "../net/session.js";
import { text } from "../text/players.js";
import { footer, section } from "../ui/article.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { meet, person, personText } from "../ui/person.js";
import { openChallenge } from "./challenge.js";
import { ratingGraph } from "./graph.js";
import { figureTable } from "./table.js";

const MOST_OPENINGS = 12;

/** @param {Visit} visit */
export async function page({ path: [, id], signal }) {
  if (!id) throw new Error(text.failure.noPage);
  const words = text.players;
  await socket.opened();
  /** @param {string} [cursor] @returns {Promise<RoomPage>} */
  const fetchPage = async (cursor) => {
    const url = apiUrl(`players/${id}/games`, cursor ? { cursor } : undefined);
    const games = await fetchJson(url, { signal });
    meet(games);
    return games;
  };
  /** @type {Profile} */
  const profile = await fetchJson(apiUrl(`players/${id}`), { signal });
  const games = new RoomList({ name: "games", ...words.games, fetchPage }, signal);
  socket.keepFresh(() => games.refresh().catch(() => {}), signal);
  const [score] = await Promise.all([runningScore(profile), whenLoaded(games.loaded)]);

  const isOwn = id === session.player?.id;
  const challenge = button(words.challenge.open, () => openChallenge(profile), {
    class: "button primary",
  });
  setTitle(personText(profile));
  return h(
    "div",
    { class: "article" },
    h("h1", {}, person(profile, { card: profile, tagged: true })),
    h(
      "div",
      { class: "stack" },
      serverHas("ratings") && h("p", { class: "lead" }, words.standing(profile.rating)),
      isOwn ? h("p", { class: "hint" }, words.ownPage) : h("p", {}, challenge),
      score && h("p", {}, score),
    ),
    profile.graph.length > 1 &&
      section(
        words.rating,
        ratingGraph(profile.graph),
        h("p", {}, h("a", { href: "leaderboard" }, text.pages.leaderboard)),
      ),
    record(profile),
    games.element,
    footer(),
  );
}

/** @param {Profile} profile */
function record({ record, openings }) {
  const words = text.players.record;
  /** @param {Tally} tally */
  const figures = ({ won, drawn, lost }) => [won, drawn, lost];
  if (!COLORS.some((color) => figures(record[color]).some(Boolean))) return null;
  const byColor = figureTable(
    [words.color, ...words.results],
    COLORS.map((color) => [text.colors[color], ...figures(record[color])]),
  );
  const byOpening = figureTable(
    [words.opening, ...words.results],
    openings.slice(0, MOST_OPENINGS).map((it) => [words.as(it.opening, it.color), ...figures(it)]),
  );
  return section(words.title, byColor, openings.length > 0 && byOpening);
}

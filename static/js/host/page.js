// The host's page: how the server is, who is on it, and what needs a host's attention.

/** @import { Health, Overview } from "../protocol.js" */
/** @import { Visit } from "../navigation.js" */
/** @import { Refusal } from "../net/refusal.js" */
import { actButton, acted } from "../moderation/acts.js";
import { navigate, readdress } from "../navigation.js";
import { every } from "../net/poll.js";
import { bePlayer, session, shareAddress, socket } from "../net/session.js";
import { text } from "../text/host.js";
import { article, section } from "../ui/article.js";
import { field } from "../ui/controls.js";
import { linkBox, qrCode, reachHint } from "../ui/copy.js";
import { filler, h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { steadily } from "../ui/steady.js";
import { cardsSection } from "./cards.js";
import { keepCards } from "./kept.js";
import { keyInAddress } from "./key.js";
import { gameRow, memberRow, recordRow, reportRow, rowList, tournamentRow } from "./rows.js";

const REFRESH_MS = 3000;
const TYPING_PAUSE_MS = 250;

/** @param {Visit} visit */
export async function page({ signal }) {
  const words = text.host;
  await useHostLink(signal);
  const search = h("input", { type: "search", maxlength: 64, autocomplete: "off", dir: "auto" });
  const ask = () => socket.ask({ type: "host_overview", search: search.value }, "host_overview");
  const first = await ask().catch((/** @type {Refusal} */ refusal) => {
    if (refusal.code !== "not_allowed") throw refusal;
  });
  session.host = Boolean(first);
  if (!first) {
    keepCards([]);
    return article(words.title, h("p", { class: "lead" }, words.notAHost));
  }

  const [health, entry] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const [fillHealth, fillEntry] = [filler(health), filler(entry)];
  const [online, marked, found] = [rowList(memberRow), rowList(memberRow), rowList(memberRow)];
  const [reports, games, record] = [rowList(reportRow), rowList(gameRow), rowList(recordRow)];
  const tournaments = rowList(tournamentRow);
  /** @param {Overview} overview */
  const draw = (overview) => {
    const totals = overview.health;
    fillHealth(totals, () => describeHealth(totals));
    fillEntry(overview.entry_key, () => describeEntry(overview.entry_key));
    const withStandings = overview.reports.map((report) => ({
      ...report,
      standing: overview.marked.find(({ player }) => player.id === report.subject.player?.id),
    }));
    reports.show(withStandings, words.reports.none, totals.reports);
    online.show(overview.online, words.people.nobodyOnline, totals.online);
    marked.show(overview.marked, "");
    found.show(overview.found, search.value.trim() && words.people.nobodyFound);
    games.show(overview.games, words.games.none, totals.games);
    tournaments.show(overview.tournaments, words.tournaments.none);
    record.show(overview.record, words.record.none);
  };
  draw(first);

  const refresh = async () => {
    try {
      const overview = await ask();
      steadily(() => draw(overview));
    } catch (error) {
      if (signal.aborted) return;
      // A former host must not keep what the page shows.
      if (/** @type {Refusal} */ (error).code === "not_allowed") navigate("host");
      else fillHealth(null, () => [h("p", { class: "problem" }, words.health.unknown)]);
    }
  };
  every(REFRESH_MS, signal, refresh);
  acted.on(refresh, signal);
  socket.linkChanges.on(refresh, signal);
  let typing = 0;
  search.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(refresh, TYPING_PAUSE_MS);
  };

  const searchField = h("div", { class: "fields" }, field(words.people.search, search));
  return article(
    words.title,
    section(words.health.title, health),
    section(words.reports.title, reports.element),
    section(words.people.online, online.element),
    section(words.games.title, games.element),
    section(words.tournaments.title, tournaments.element),
    section(words.people.find, searchField, found.element),
    section(words.people.marked, marked.element),
    section(words.entry.title, entry),
    cardsSection(signal),
    section(words.record.title, record.element),
  );
}

/** @param {AbortSignal} signal */
async function useHostLink(signal) {
  const key = keyInAddress();
  if (!key) return;
  await bePlayer();
  await socket.request({ type: "become_host", key });
  if (!signal.aborted) readdress("host");
  notify(text.host.nowAHost);
}

/** @param {Health} health */
function describeHealth(health) {
  const words = text.host.health;
  const figures = /** @type {const} */ (["online", "games", "players", "nodes"]).map((figure) =>
    h(
      "div",
      { class: "card" },
      h("dt", {}, words.figures[figure]),
      h("dd", {}, health[figure].toLocaleString(text.language)),
    ),
  );
  const outage = health.last_outage_at && words.lastOutage(text.host.time(health.last_outage_at));
  return [
    health.healthy ? h("p", {}, words.good) : h("p", { class: "problem" }, words.bad),
    h("dl", { class: "host-figures" }, ...figures),
    h("p", { class: "hint" }, words.version(health.version), " ", outage || null),
  ];
}

/** @param {Overview["entry_key"]} key */
function describeEntry(key) {
  const words = text.host.entry;
  if (!key) return [h("p", {}, words.open)];
  const url = shareAddress(`#key=${key}`);
  return [
    h("div", { class: "ways" }, qrCode(url, words.qr), h("p", {}, words.lead)),
    linkBox(words.link, url),
    reachHint(url),
    h("p", {}, actButton(words.reset, { kind: "reset_admissions" }, words.askReset)),
  ];
}

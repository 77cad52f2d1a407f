// The foot of a game's page: its terms, its audience, and the ways to take it elsewhere.

/** @import { Room } from "./room.js" */
import { offline } from "../net/refusal.js";
import { socket } from "../net/session.js";
import { text } from "../text/game.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { moderate } from "./chat.js";
import { describeSettings } from "./describe.js";

/** @param {Room} room @param {() => number | null} shownPly the move on show, unless it is the last */
export function facts(room, shownPly) {
  const words = text.actions;
  /** @param {string} label @param {"openShare" | "openExport"} dialog */
  const opener = (label, dialog) => {
    const open = async () => {
      // A browser that once fails to fetch a script does not try again.
      await socket.opened();
      const dialogs = await import("./share.js").catch(() => Promise.reject(offline()));
      dialogs[dialog](room.game, shownPly());
    };
    return button(label, open, { class: "quiet" });
  };
  const { previous, settings } = room.game;
  const place = room.game.tournament;
  const audience = h("span");
  const report = button(text.chat.report, () => moderate(room), { class: "quiet" });
  return {
    element: h(
      "div",
      { class: "facts" },
      h("p", {}, describeSettings(settings)),
      place &&
        h("a", { class: "quiet", href: `t/${place.tournament}` }, text.tournament.place(place)),
      audience,
      previous && h("a", { class: "quiet", href: `r/${previous}` }, words.previous),
      opener(words.share, "openShare"),
      opener(words.export, "openExport"),
      report,
    ),

    draw() {
      const { you, opponent, state } = room.game;
      const isAlone = opponent === "local" || opponent === "computer" || state.status === "waiting";
      report.hidden = you.length > 0 && isAlone;
      const count = room.presence?.spectators;
      audience.textContent = count ? text.game.watching(count) : "";
    },
  };
}

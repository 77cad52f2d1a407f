// Where the game comes from, and what the server keeps.

/** @import { Visit } from "../navigation.js" */
import { session, socket } from "../net/session.js";
import { text } from "../text/about.js";
import { article, section } from "../ui/article.js";
import { h, write } from "../ui/dom.js";

/** @param {Visit} visit */
export function page({ signal }) {
  const words = text.about;
  const retention = h("p");
  const contact = h("p", { hidden: true });
  socket.keepFresh(() => {
    write(contact, session.contact ? words.contact(session.contact) : "");
    const kept = session.limits?.keep_games_ms;
    retention.textContent = kept ? words.gamesKeptFor(kept) : words.gamesKept;
  }, signal);
  const kept = h("ul", { class: "points" }, ...words.kept.map((item) => h("li", {}, item)));
  const erase = h("p", {}, h("a", { href: "profile" }, words.erase));
  return article(
    text.pages.about,
    section(words.origin.title, ...words.origin.body, contact),
    section(words.keptTitle, words.keptLead, kept, retention, ...words.notKept, erase),
  );
}

// Passing messages, for the eye and for screen readers.

import { h } from "./dom.js";

const NOTICE_MS = 6000;
const KEPT_ANNOUNCEMENTS = 20;

// The page's one live region, so that nothing is said twice.
const spoken = h("div", { class: "unseen", role: "log", "aria-live": "polite" });
const shown = h("div", { class: "notice", "aria-hidden": "true", hidden: true });
let timer = 0;

export const notices = h("div", {}, spoken, shown);

/** Tells a screen reader what others can see. @param {string} words */
export function announce(words) {
  spoken.append(h("p", {}, words));
  if (spoken.childElementCount > KEPT_ANNOUNCEMENTS) spoken.firstChild?.remove();
}

/** Shows a message for a few seconds, and announces it. @param {string} words */
export function notify(words) {
  announce(words);
  shown.textContent = words;
  shown.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => {
    shown.hidden = true;
  }, NOTICE_MS);
}

/** Tells why something failed, unless we called it off. @param {unknown} error */
export function report(error) {
  if (error instanceof Error && error.name !== "AbortError") notify(error.message);
}

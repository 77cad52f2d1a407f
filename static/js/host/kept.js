// The cards that a host has yet to print. Their codes stay in this tab, and out of its history.

/** @import { SignInCard } from "../protocol.js" */
import { BASE } from "../navigation.js";
import { session } from "../net/session.js";

const KEY = `reversi:${new URL(BASE).pathname}:cards`;

/** Only the host who made them gets them back. @returns {SignInCard[]} */
export function keptCards() {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    return kept && kept.host === session.player?.id ? kept.cards : [];
  } catch {
    return [];
  }
}

/** @param {SignInCard[]} cards */
export function keepCards(cards) {
  try {
    if (cards.length === 0) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, JSON.stringify({ host: session.player?.id, cards }));
  } catch {
    // Where storage is blocked, they last as long as the page.
  }
}

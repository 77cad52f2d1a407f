// The code of a recovery link or a sign-in card, for whichever page comes to use it.

import { readdress, recall, remember, unescaped } from "../navigation.js";

/**
 * Takes the code out of the address bar, where it could be seen or passed on. It outlasts a reload,
 * and the door taking the page's place, until this entry of the history is replaced.
 * @returns {string}
 */
export function codeInAddress() {
  if (location.hash) remember("code", unescaped(location.hash.slice(1)).replace(/\W+$/, ""));
  readdress("recover");
  return recall("code") ?? "";
}

// The players who have used this browser, and are not playing now. Their token may be the only
// one that they have, so none is ever replaced before it has been set aside.

import { load, save } from "../storage.js";

/** @typedef {{id: string, name: string, token: string}} Kept A token of release 1.0 may lack its id. */

export function otherPlayers() {
  /** @param {Kept} player */
  const isPlaying = ({ id, token }) => token === load("token") || (id !== "" && id === load("id"));
  return load("otherPlayers").filter((player) => !isPlaying(player));
}

/** Call it before the stored token is replaced. It needs no connection, and so works at the door. */
export function setAside() {
  const [id, name, token] = [load("id"), load("name"), load("token")];
  if (token) save("otherPlayers", [...otherPlayers(), { id, name, token }]);
}

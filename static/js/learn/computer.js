// Starts a game against the computer, from anywhere but the home page.

/** @import { ColorChoice, SettingsChoice } from "../protocol.js" */
import { navigate } from "../navigation.js";
import { bePlayer, socket } from "../net/session.js";

/** @param {{level: number, color: ColorChoice, settings?: SettingsChoice}} terms @param {AbortSignal} signal */
export async function playComputer(terms, signal) {
  await bePlayer();
  const { room } = await socket.ask({ type: "create", opponent: "computer", ...terms }, "snapshot");
  if (signal.aborted) socket.tell({ type: "unwatch", room });
  else navigate(`r/${room}`);
}

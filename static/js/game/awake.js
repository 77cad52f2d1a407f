// Keeps a player's screen on during a game, where the browser allows it.

/** @import { Room } from "./room.js" */

/** @param {Room} room @param {AbortSignal} signal */
export function keepAwake(room, signal) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  const update = () => {
    const { you, state } = room.game;
    // The browser lets go of the lock whenever the page is hidden.
    if (you.length > 0 && state.status === "playing" && !document.hidden && !signal.aborted) {
      lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else {
      lock?.then((held) => held?.release());
      lock = undefined;
    }
  };
  document.addEventListener("visibilitychange", update, { signal });
  signal.addEventListener("abort", update);
  room.changes.on(update);
  update();
}

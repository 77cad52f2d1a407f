// Fetches code that only a press needs.

import { offline } from "./refusal.js";
import { socket } from "./session.js";

/** @template T @param {() => Promise<T>} load an `import()` */
export async function whenOnline(load) {
  // A browser that once fails to fetch a script does not try again.
  await socket.opened();
  return load().catch(() => Promise.reject(offline()));
}

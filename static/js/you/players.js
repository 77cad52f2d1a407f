// Several players in one browser. One plays, and the tokens of the others are set aside.

/** @import { Kept } from "./kept.js" */
import { bePlayer, forgetPlayer, session, socket, useDeviceCode } from "../net/session.js";
import { save } from "../storage.js";
import { askForDevices, wantsPush } from "./device.js";
import { setAside } from "./kept.js";

/** The next person must not get this one's notifications. They begin again on return. */
async function pausePush() {
  if (wantsPush()) await socket.request({ type: "push", subscription: null });
}

/** Plays as one who was set aside, or with only a name as someone new. @param {Partial<Kept>} next */
export async function switchTo({ id = "", name = "", token = "" }) {
  await connected();
  await pausePush();
  setAside();
  session.player = null;
  save("id", id);
  save("unsentMoves", {});
  save("name", name);
  save("token", token);
  socket.reconnect();
  await connected();
}

/** A closed server may turn the browser away, and then its door is shown. */
function connected() {
  return socket.opened().catch((error) => {
    if (!session.refusal) throw error;
  });
}

/** @param {string} name */
export async function addPlayer(name) {
  await switchTo({ name });
  if (!session.refusal) await bePlayer(name);
}

/** Becomes the player whose device code or recovery code this is. @param {string} code */
export async function signIn(code) {
  await socket.opened();
  const former = session.player;
  const device = former && (await askForDevices()).devices[0].device;
  await pausePush();
  // After a wrong code, the pages ask again for what they had, and so for the pushes too.
  await useDeviceCode(code).catch((error) => {
    socket.refreshes.emit();
    throw error;
  });
  // The same player now has a new token here, and nobody holds the old one.
  if (device && former.id === session.player?.id) {
    await socket.request({ type: "sign_out", device });
  }
}

/** Takes this browser's token away, here and on the server. @param {string} device its id */
export async function signOutHere(device) {
  await socket.request({ type: "sign_out", device });
  forgetPlayer();
}

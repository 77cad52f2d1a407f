// The list of a player's devices, each of which can be signed out.

/** @import { Device } from "../protocol.js" */
import { navigate } from "../navigation.js";
import { session, socket } from "../net/session.js";
import { text } from "../text/you.js";
import { section } from "../ui/article.js";
import { button, confirmed } from "../ui/controls.js";
import { filler, h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { steadily } from "../ui/steady.js";
import { askForDevices, nameDevice, onEachGreeting } from "./device.js";
import { signOutHere } from "./players.js";

/** @param {AbortSignal} signal */
export function devicesSection(signal) {
  const list = h("ul", { class: "devices" });
  const refill = filler(list);
  const element = section(text.devices.title, list);
  // Whoever asks for the list, as the dialog with a device code does, it is drawn.
  socket.events.on((event) => {
    if (event.type === "devices")
      steadily(() => refill(event.devices, () => event.devices.map(row)));
  }, signal);
  onEachGreeting(() => {
    element.hidden = !session.player;
    if (session.player) refresh().catch(() => {});
  }, signal);
  element.hidden = !session.player;
  return element;
}

async function refresh() {
  // A token of the first release came without a name for its device.
  if ((await askForDevices()).devices[0]?.name) return;
  await nameDevice();
  await askForDevices();
}

/** @param {Device} device */
function row(device) {
  const words = text.devices;
  const name = device.name ?? words.unknown;
  const when = device.current ? words.current : words.used(device.added_at, device.used_at);
  const about = h(
    "span",
    {},
    h("strong", { dir: "auto" }, name),
    h("span", { class: "hint" }, when),
  );
  const label = device.current ? words.signOutHere : words.signOutOf(name);
  const control = button(words.signOut, () => signOut(device, name), { "aria-label": label });
  return h("li", { class: "card" }, about, control);
}

/** @param {Device} device @param {string} name */
async function signOut({ device, current, made_recovery_code }, name) {
  const words = text.devices;
  const { count, has_recovery_code } = await askForDevices();
  if (current) {
    const isOnlyKey = count === 1 && !has_recovery_code;
    if (!(await confirmed(isOnlyKey ? words.askOnlyKey : words.askHere))) return;
    await signOutHere(device);
    navigate("./");
  } else {
    const { ntfy } = await socket.ask({ type: "notifications" }, "notifications");
    const question = words.askOther(name);
    const cautions = [made_recovery_code && words.madeTheLink, ntfy && words.knowsTheTopic];
    question.detail = [question.detail, ...cautions].filter(Boolean).join(" ");
    if (!(await confirmed(question))) return;
    await socket.request({ type: "sign_out", device });
    await askForDevices();
  }
  notify(words.signedOut);
}

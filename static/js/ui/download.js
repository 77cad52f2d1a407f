// Links that save a file from the server.

/** @import { Attributes } from "./dom.js" */
import { fetchOk } from "../net/api.js";
import { guarded } from "./controls.js";
import { h } from "./dom.js";

/** Long enough for a phone's owner to answer the question whether to save. */
const FILE_LIFE_MS = 60_000;

/** @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFE_MS);
}

/**
 * A link that saves the route in its `href` under the name in its `download`; both may be set later.
 * It fetches the file itself, so it works on a closed server, and tells of a refusal.
 * @param {string} label @param {Attributes} [attributes]
 */
export function downloadLink(label, attributes) {
  const link = h("a", { class: "button", ...attributes }, label);
  link.onclick = guarded(async () => {
    const { download } = link;
    saveFile(await (await fetchOk(link.href)).blob(), download);
  });
  return link;
}

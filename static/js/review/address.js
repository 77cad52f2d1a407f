// Keeps where a page stands in its address, for a reload, for Back and for sharing.

const RETRY_MS = 1000;
let retry = 0;

/** Replaces the query, without drawing the page again. @param {Record<string, string>} query @param {AbortSignal} signal */
export function keepQuery(query, signal) {
  clearTimeout(retry);
  const url = new URL(location.href);
  url.search = `${new URLSearchParams(query)}`;
  if (signal.aborted || url.href === location.href) return;
  try {
    history.replaceState(history.state, "", url);
  } catch {
    // Some browsers allow only so many changes a minute, and a held key makes more.
    retry = setTimeout(() => keepQuery(query, signal), RETRY_MS);
  }
}

/** @param {string} page @param {Record<string, string>} query */
export function pathTo(page, query) {
  return `${page}?${new URLSearchParams(query)}`;
}

/** A whole number from the query, held between 0 and `most`. @param {URLSearchParams} query @param {string} key @param {number} most */
export function numberIn(query, key, most) {
  const digits = query.get(key) ?? "";
  return /^\d+$/.test(digits) ? Math.min(Number(digits), most) : undefined;
}

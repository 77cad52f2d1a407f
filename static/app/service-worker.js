// Shows pushed notifications, and a page that says so when the server cannot be reached.
//
// It keeps none of the client's files and touches no request but that for a page, so it can never
// serve an old release or anything private.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const ANSWER_MS = 1000;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  // With this, a page is fetched while the worker is still starting.
  const preloading = worker.registration.navigationPreload?.enable();
  event.waitUntil(Promise.all([preloading, worker.clients.claim()]));
});

worker.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(pageFor(event));
});

/** @param {FetchEvent} event */
async function pageFor(event) {
  try {
    return (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    // js/you/install.js has put it there.
    return (await caches.match(new URL("offline", HOME))) ?? Response.error();
  }
}

worker.addEventListener("push", (event) => {
  const { title, body, page } = event.data?.json() ?? {};
  // With this tag, news of a game replaces the last about it, and still makes a sound.
  const options = { body, data: page, tag: page, renotify: true, icon: "icon-192.png" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(event.notification.data, HOME).href));
});

/** Uses a tab that has this page or the home page. Any other may be in use. @param {string} url */
async function show(url) {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const pages = await Promise.all(tabs.map(pageOf));
  const tab = tabs[pages.indexOf(url)] ?? tabs[pages.indexOf(HOME)];
  if (!tab) return worker.clients.openWindow(url);
  return Promise.allSettled([tab.focus(), !pages.includes(url) && tab.navigate(url)]);
}

/** A tab's `url` is only the one that it was loaded with, so it is asked. @param {WindowClient} tab */
function pageOf(tab) {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage("where", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    // A tab that is asleep gives no answer.
    setTimeout(resolve, ANSWER_MS);
  });
}

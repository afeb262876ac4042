// Keeps the rulebooks and the player's rosters, and shows them only when the network fails.
// It also shows the alerts that the server pushes.

const HOME = "/offline/";
const CONTENTS = "/offline/contents/";
const SITE = "site"; // The same for everyone.
const ROSTERS = "rosters"; // Whoever is using this browser now.
// The files that a page, a script or a stylesheet names.
const FILE_NAMES = /["(]((?:\/static|\.\.?)\/[\w/.-]+\.\w+)["#)]/g;

addEventListener("install", (event) => {
  skipWaiting();
  // Where the browser can, a move and its stream go straight to the network.
  const direct = { condition: { urlPattern: "/battles/*", requestMode: "cors" }, source: "network" };
  event.waitUntil(event.addRoutes?.(direct));
});

addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([clients.claim(), registration.navigationPreload?.enable()]));
});

addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const { origin, pathname, search } = new URL(url);
  if (origin !== location.origin) return;
  if (method !== "GET") {
    // It may sign out or delete the player, and the connection may not last until the next page.
    if (pathname.startsWith("/me/")) event.waitUntil(caches.delete(ROSTERS));
  } else if (mode === "navigate") {
    event.respondWith(fetchPage(event).catch(async (error) => (await kept(pathname + search)) ?? (await kept(HOME)) ?? Promise.reject(error)));
  } else if (pathname.startsWith("/static/")) {
    event.respondWith(fetch(event.request).catch(async (error) => (await kept(pathname)) ?? Promise.reject(error)));
  }
});

// A page asks for this as it opens, and as it is left after an edit.
addEventListener("message", (event) => {
  const refreshed = navigator.locks.request("refresh", refresh);
  event.waitUntil(refreshed.then(() => event.source.postMessage("refreshed"), () => {})); // Or the next page tries again.
});

addEventListener("push", (event) => event.waitUntil(showAlert(event.data.json())));

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.tag));
});

const windowsAt = async (path) => (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => new URL(url).pathname === path);

// Browsers insist that each push is shown, so one about the page in view is silent, and taken back.
async function showAlert({ title, body, path }) {
  const isLooking = (await windowsAt(path)).some(({ visibilityState }) => visibilityState === "visible");
  await registration.showNotification(title, { body, tag: path, renotify: !isLooking, silent: isLooking, icon: "/static/img/icon-192.png" });
  if (isLooking) for (const shown of await registration.getNotifications({ tag: path })) shown.close();
}

async function open(path) {
  const [existing] = await windowsAt(path);
  await (existing ? existing.focus() : clients.openWindow(path));
}

const fetchPage = async (event) => (await event.preloadResponse) ?? fetch(event.request);

const kept = (path) => caches.match(path, { ignoreVary: true });

async function refresh() {
  // Opened before asking, so that what is saved after a sign-out goes into a cache that is gone.
  const [site, rosters] = await Promise.all([caches.open(SITE), caches.open(ROSTERS)]);
  const answer = await fetch(CONTENTS);
  if (!answer.ok) return;
  const contents = await answer.clone().json();
  const versions = new Map(contents.rosters.flatMap(({ pages, version }) => pages.map((page) => [page, `${contents.version} ${version}`])));
  for (const { url } of await rosters.keys()) {
    if (!versions.has(new URL(url).pathname)) await rosters.delete(url);
  }
  await rosters.put(CONTENTS, answer);
  // The next person to use this browser has not asked for alerts.
  if (!contents.has_player) await (await registration.pushManager?.getSubscription())?.unsubscribe();

  const met = new Set();
  // A page is saved after its files, so one that is up to date is whole.
  async function keep(cache, path, version) {
    if (met.has(path)) return;
    met.add(path);
    if ((await cache.match(path, { ignoreVary: true }))?.headers.get("Kept-Version") === version) return;
    // As a stranger sees it, so that it holds nobody's diet, name or messages.
    const response = await fetch(path, { credentials: "omit", cache: "no-cache", headers: { "Offline-Copy": "true" } });
    if (!response.ok) return;
    const headers = new Headers(response.headers);
    headers.set("Kept-Version", version);
    const text = headers.get("Content-Type").startsWith("text/") ? await response.clone().text() : "";
    for (const [, name] of text.matchAll(FILE_NAMES)) await keep(site, new URL(name, response.url).pathname, contents.version);
    await cache.put(path, new Response(response.body, { headers }));
  }
  for (const page of contents.pages) await keep(site, page, contents.version);
  for (const [page, version] of versions) await keep(rosters, page, version);
}

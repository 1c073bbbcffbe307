// Keeps the table within reach without signal. The network always comes first, so nothing is
// ever older than it has to be. Copies of the table page are put into "tables" by live.js.
const { files, version, offline, icon } = {{ settings|safe }};
const SHELL = `shell-${version}`;
const PATIENCE_MS = 3000;
const saved = (key) => caches.match(key, { ignoreSearch: true, ignoreVary: true });

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(caches.open(SHELL).then((cache) => cache.addAll([...files, offline])));
});

self.addEventListener("activate", (event) => {
  const tidy = async () => {
    for (const name of await caches.keys()) {
      if (!name.startsWith("shell-") || name === SHELL) continue;
      await caches.delete(name);
      // The saved pages were made for that shell's scripts.
      await caches.delete("tables");
    }
    await self.clients.claim();
  };
  event.waitUntil(tidy());
});

self.addEventListener("message", (event) => event.waitUntil(self.clients.claim()));

// The installed app opens at "/", which without signal means the table last seen.
async function standIn(path) {
  const tables = await (await caches.open("tables")).keys();
  const table = tables.filter((request) => request.url.endsWith("/table/")).pop();
  return path === "/" && table ? Response.redirect(table.url) : saved(path);
}

let pageWasSaved = false;

async function answer(request, path) {
  const isPage = request.mode === "navigate";
  const copy = await standIn(path);
  // A page that could not be fetched should not wait again for each of its files.
  if (copy && !isPage && pageWasSaved) return copy;
  const fresh = fetch(request).then((r) => (copy && r.status >= 500 ? null : r), () => null);
  const late = new Promise((resolve) => copy && setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]);
  if (isPage) pageWasSaved = !response;
  return response ?? copy ?? (await saved(offline));
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method === "GET" && (request.mode === "navigate" || files.includes(path))) {
    event.respondWith(answer(request, path));
  }
});

// A notice that is sent again has the same tag, and replaces the first without a sound.
self.addEventListener("push", (event) => {
  const { title, body, url, tag } = event.data.json();
  event.waitUntil(self.registration.showNotification(title, { body, tag, icon, data: url }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});

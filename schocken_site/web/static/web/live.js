// Follows the table. A running game is polled at the API, which answers 304 from one query;
// when it has moved, the page is fetched again and its [data-live] parts are swapped.

const POLL_MS = 1500;
const PATIENCE_MS = 5000;
// Now and then the page itself is asked, which also knows of other games and new players.
const PAGE_EVERY = 10;

// Fires "swap" when parts were replaced, and "signal" after every attempt to reach the server.
export const live = Object.assign(new EventTarget(), { reachable: true, signedOut: false });
export const facts = () => JSON.parse(document.querySelector("#facts").textContent);

const parts = (page) => [...page.querySelectorAll("[data-live]")];
const served = new Map(parts(document).map((part) => [part.id, part.outerHTML]));

function swap(page) {
  const focused = document.activeElement.closest("[data-live]") && document.activeElement;
  for (const part of parts(page)) {
    if (served.get(part.id) === part.outerHTML) continue;
    served.set(part.id, part.outerHTML);
    document.getElementById(part.id)?.replaceWith(part);
  }
  live.dispatchEvent(new Event("swap"));
  if (focused && !focused.isConnected) {
    const same = focused.id && document.getElementById(focused.id);
    (same?.offsetParent ? same : document.querySelector("#pads"))?.focus({ preventScroll: true });
  }
  const [summary, announcer] = ["#summary", "#announcer"].map((id) => document.querySelector(id));
  const news = summary?.textContent ?? "";
  if (announcer.textContent !== news) announcer.textContent = news;
  history.replaceState(null, "", facts().url);
}

async function ask(url, etag) {
  const response = await fetch(url, {
    headers: etag ? { "If-None-Match": etag } : {},
    cache: "no-store",
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  live.signedOut = response.type === "opaqueredirect" || [401, 404].includes(response.status);
  if (!response.ok && response.status !== 304) throw new Error(response.status);
  return response;
}

async function attempt(work) {
  live.reachable = await work().then(() => true, () => false);
  live.dispatchEvent(new Event("signal"));
  return live.reachable;
}

async function fetchPage(url, etag) {
  const response = await ask(url, etag);
  if (response.status === 304) return;
  const copy = response.clone();
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!page.querySelector("#facts")) throw new Error("a hotspot's page, not ours");
  swap(page);
  // The service worker serves this copy to a reload without signal.
  await window.caches?.open("tables").then((c) => c.put(location.pathname, copy)).catch(() => {});
}

// One request at a time, so that an old answer never replaces a newer one.
let queue = Promise.resolve();
const inTurn = (work) => (queue = queue.then(() => attempt(work)));

export const refresh = (url) => inTurn(() => fetchPage(url ?? facts().url));

// An ETag is only a version, so it must not be carried over to the next game.
let seen = {};

async function poll(count) {
  const { game, url, etag } = facts();
  if (!game?.playing || count % PAGE_EVERY === 0) return fetchPage(url, etag);
  const response = await ask(game.url, seen.id === game.id && seen.etag);
  if (response.status === 304) return;
  if ((await response.json()).version !== game.version) await fetchPage(url);
  seen = { id: game.id, etag: response.headers.get("ETag") };
}

async function follow() {
  for (let count = 0; ; count++) {
    const pause = new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (!count) await refresh();
    else if (!document.hidden) await inTurn(() => poll(count));
    await pause;
  }
}

live.addEventListener("signal", () => {
  document.querySelector("#no-signal").hidden = live.reachable || live.signedOut;
  document.querySelector("#expired").hidden = !live.signedOut;
});
addEventListener("online", () => refresh());
addEventListener("offline", () => refresh());
follow();

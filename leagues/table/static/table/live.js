// Follows the server. A running game is polled at the API, which answers 304 from one query;
// when it has moved, the page is fetched again and its [data-live] parts are swapped.
import { $ } from "../ui/dom.js";
import { looksShutOut, request } from "../ui/network.js";
import { isShutOut, outbox } from "../ui/outbox.js";
import { forget } from "../ui/queue.js";
import { facts, itemsOf, tonight } from "./evening.js";

const POLL_MS = 1500;
const PATIENCE_MS = 5000;
// Now and then the page itself is asked, which also knows of other games and new players.
const PAGE_EVERY = 10;
const { club, edition } = facts();

// Fires "swap" when parts were replaced, and "signal" after every attempt to reach the server.
// `clockError` is by how many ms the phone's clock is ahead of the server's.
export const live = Object.assign(new EventTarget(), { reachable: true, clockError: 0 });
export const hasSignal = () => live.reachable && !outbox.stalled;
export const shutOut = () => outbox.shutOut[club] ?? outbox.shutOut[undefined];

const parts = (page) => [...page.querySelectorAll("[data-live]")];
const served = new Map(parts(document).map((part) => [part.id, part.outerHTML]));
const sentItems = () => itemsOf(club).filter((item) => item.sent);

function swap(page) {
  for (const part of parts(page)) {
    if (served.get(part.id) === part.outerHTML) continue;
    served.set(part.id, part.outerHTML);
    document.getElementById(part.id)?.replaceWith(part);
  }
  live.dispatchEvent(new Event("swap"));
  const news = $("#summary").textContent;
  if ($("#announcer").textContent !== news) $("#announcer").textContent = news;
  history.replaceState(null, "", facts().url);
}

async function get(url, etag) {
  const response = await request(url, { headers: etag ? { "If-None-Match": etag } : {} }, PATIENCE_MS);
  if (looksShutOut(response.status)) await isShutOut(club);
  if (![200, 304].includes(response.status)) throw new Error(`HTTP ${response.status}`);
  return response;
}

// The service worker serves this copy to a reload without signal.
async function keepCopy({ text, headers }) {
  const cache = await window.caches?.open("tables");
  await cache?.put(location.pathname, new Response(text, { headers }));
}

// A 304 brings no copy to keep, so the page is asked for whole until it has come once.
let hasCome = false;

async function fetchPage(etag) {
  // The page will hold all that has arrived by now, and show the game that this leads to.
  const arrived = sentItems();
  const { shown, url } = facts();
  const wanted = tonight(arrived).shown;
  const address = wanted === shown ? url : `?game=${wanted}&follow=1`;
  const response = await get(address, hasCome && !arrived.length && etag);
  if (response.status === 304) return;
  const page = new DOMParser().parseFromString(response.text, "text/html");
  // This throws on a hotspot's page.
  const told = JSON.parse(page.querySelector("#table-facts").textContent);
  if (told.edition !== edition) return location.reload();
  live.clockError = Date.now() - Date.parse(response.headers.get("Date")) || 0;
  // An earlier game that was opened on purpose must not come back as the current one.
  if (told.following) await keepCopy(response).catch(() => {});
  hasCome = true;
  arrived.forEach(forget);
  swap(page);
}

// One request at a time, so that an old answer never replaces a newer one.
let turns = Promise.resolve();

function inTurn(work) {
  const attempt = async () => {
    if (shutOut()) return;
    live.reachable = await work().then(
      () => true,
      () => false,
    );
    live.dispatchEvent(new Event("signal"));
  };
  turns = turns.then(attempt);
  return turns;
}

let isDue = false;

export function refresh() {
  if (isDue) return;
  isDue = true;
  return inTurn(() => {
    isDue = false;
    return fetchPage();
  });
}

// An ETag is only a version, so it must not be carried over to the next game.
let seen = {};

async function poll(count) {
  const { game, routes, etag } = tonight([]);
  const isIdle = game?.now.status === "playing" && count % PAGE_EVERY && !sentItems().length;
  if (!isIdle || !live.reachable) return fetchPage(etag);
  const response = await get(routes.game.replace("{game}", game.id), seen.id === game.id && seen.etag);
  if (response.status === 304) return;
  if (JSON.parse(response.text).version !== game.version) await fetchPage();
  seen = { id: game.id, etag: response.headers.get("ETag") };
}

async function follow() {
  for (let count = 0; !shutOut(); count++) {
    const pause = new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (!count) await refresh();
    else if (!document.hidden) await inTurn(() => poll(count));
    await pause;
  }
}

function showSignal() {
  $("#no-signal").hidden = hasSignal();
  for (const notice of document.querySelectorAll("[data-shut-out]")) {
    notice.hidden = notice.dataset.shutOut !== shutOut();
  }
  if (!shutOut()) return;
  for (const sheet of document.querySelectorAll("dialog[open]")) sheet.close();
  for (const part of document.querySelectorAll("[data-needs-access]")) part.hidden = true;
}

live.addEventListener("signal", showSignal);
outbox.addEventListener("change", showSignal);
for (const event of ["answered", "refused"]) outbox.addEventListener(event, refresh);
for (const event of ["online", "offline"]) addEventListener(event, refresh);
// A tab that comes back into view may have slept since another evening.
document.addEventListener("visibilitychange", () => document.hidden || refresh());
// A new service worker throws the saved copies away.
navigator.serviceWorker?.addEventListener("controllerchange", refresh);
follow();

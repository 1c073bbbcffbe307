// Follows the server, and swaps the page's [data-live] parts when it has news.
import { $, all, write } from "../ui/dom.js";
import { follow, parse, swapperOf, withChanges } from "../ui/following.js";
import { looksShutOut, request } from "../ui/network.js";
import { isShutOut, outbox } from "../ui/outbox.js";
import { forget } from "../ui/queue.js";
import { facts, itemsOf, tonight } from "./evening.js";

// The request that waits brings this phone's own move too. After so long, it is asked for anew.
const OWN_MOVE_MS = 500;
const { club, edition } = facts();

// Fires "swap" when parts were replaced, and "signal" after every attempt to reach the server.
// `clockError` is by how many ms the phone's clock is ahead of the server's.
export const live = Object.assign(new EventTarget(), { reachable: true, clockError: 0 });
export const hasSignal = () => live.reachable && !outbox.stalled;
export const shutOut = () => outbox.shutOut[club] ?? outbox.shutOut[undefined];

const swap = swapperOf(document);
const sentItems = () => itemsOf(club).filter((item) => item.sent);
const isMove = (item) => item.body.type && !item.leadsTo;
const holds = ({ games }, item) => games.some((game) => game.id === item.subject && game.version >= item.sent.version);

// What the server last told, and the items that had arrived when a fresh one was asked for.
let last = { text: "", own: null };
let arrived = [];
let serverWaits = false;

function address(isFresh) {
  if (shutOut()) return null;
  arrived = isFresh ? sentItems() : [];
  const { shown, url } = facts();
  const wanted = tonight(arrived).shown;
  return wanted === shown ? url : `?game=${wanted}&follow=1`;
}

function takeUpdate(response) {
  // This throws on a hotspot's page.
  const { changes, own } = JSON.parse(response.text);
  return own.edition === edition ? show(withChanges(last.text, changes), own) : location.reload();
}

async function show(text, own) {
  const page = parse(text);
  const script = page.querySelector("#table-facts");
  const told = { ...JSON.parse(script.textContent), ...own };
  // A name must not end the script when the copy is read again.
  script.textContent = JSON.stringify(told).replaceAll("<", "\\u003c");
  // An earlier game that was opened on purpose must not come back as the current one.
  if (told.following) await keepCopy(page, told.url);
  for (const item of arrived.splice(0)) forget(item);
  swap(page);
  last = { text, own };
  forgetMovesShown();
  live.dispatchEvent(new Event("swap"));
  write($("#announcer"), $("#summary").textContent);
  history.replaceState(null, "", told.url);
}

function forgetMovesShown() {
  const told = facts();
  for (const item of sentItems()) if (isMove(item) && holds(told, item)) forget(item);
}

// The service worker serves this copy to a reload without signal. An update lacks the fixed parts.
let copy;
let isKept = false;
const lacksCopy = () => window.caches && !isKept && last.own.following;

async function keepCopy(update, url) {
  if (!window.caches) return;
  if (!copy) {
    const { text, headers } = await request(url);
    const page = parse(text);
    if (!page.querySelector("#table-facts")) throw new Error("not ours");
    copy = { page, headers, swap: swapperOf(page) };
  }
  copy.swap(update);
  const whole = new Response(`<!DOCTYPE html>${copy.page.documentElement.outerHTML}`, { headers: copy.headers });
  await caches
    .open("tables")
    .then((cache) => cache.put(location.pathname, whole))
    .catch(() => {});
  isKept = true;
}

async function noteAttempt(status, isReachable, response) {
  if (looksShutOut(status)) await isShutOut(club).catch(() => {});
  // Nothing has changed, but the queue and the saved copy may have to catch up.
  if (status === 304 && (arrived.length || lacksCopy())) await show(last.text, last.own).catch(() => {});
  if (response) {
    live.clockError = Date.now() - Date.parse(response.headers.get("Date")) || 0;
    serverWaits ||= response.headers.has("Preference-Applied");
  }
  live.reachable = isReachable;
  live.dispatchEvent(new Event("signal"));
}

export const refresh = follow({
  url: address,
  accept: "application/json",
  onNews: takeUpdate,
  onAttempt: noteAttempt,
});

function showSignal() {
  $("#no-signal").hidden = hasSignal();
  for (const notice of all("[data-shut-out]")) notice.hidden = notice.dataset.shutOut !== shutOut();
  if (!shutOut()) return;
  for (const sheet of all("dialog[open]")) sheet.close();
  for (const part of all("[data-needs-access]")) part.hidden = true;
}

let timer;

function catchUp() {
  const items = sentItems();
  if (!(serverWaits && items.length && items.every(isMove))) return refresh();
  forgetMovesShown();
  clearTimeout(timer);
  timer = setTimeout(() => sentItems().length && refresh(), OWN_MOVE_MS);
}

live.addEventListener("signal", showSignal);
outbox.addEventListener("change", showSignal);
outbox.addEventListener("answered", catchUp);
outbox.addEventListener("refused", refresh);
// A new service worker throws the saved copies away.
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  isKept = false;
  refresh();
});

// Follows an address. The server keeps each request until it has news; one that cannot is polled.
import { request } from "./network.js";

const WAIT_SECONDS = 25;
const PATIENCE_MS = 5000;
const POLL_MS = 1500;

// Calls `onNews(response)` for each 200, and `onAttempt(status, isReachable, response)` after every
// request. `url()` is asked each time, and ends the following by giving nothing. `pauseMs` is the least time
// from one answer with news to the next request.
export function follow({ url, onNews, onAttempt, accept = "*/*", pauseMs = 0 }) {
  let etag;
  let isDue = true;
  let interruption = new AbortController();

  // Asks at once for the present state, without waiting for news.
  function refresh() {
    isDue = true;
    interruption.abort();
  }

  function pause(ms) {
    return new Promise((resolve) => {
      if (interruption.signal.aborted) return resolve(null);
      interruption.signal.addEventListener("abort", resolve);
      if (ms < Infinity) setTimeout(resolve, ms);
    });
  }

  // Returns how long to pause.
  async function ask(address, isFresh) {
    const held = etag;
    const headers = { Accept: accept, ...(etag && { "If-None-Match": etag }) };
    let response;
    try {
      if (isFresh) response = await request(address, { headers }, PATIENCE_MS);
      else {
        const options = { headers: { ...headers, Prefer: `wait=${WAIT_SECONDS}` }, signal: interruption.signal };
        response = await request(address, options, WAIT_SECONDS * 1000 + PATIENCE_MS);
      }
      if (response.status === 200) {
        // If this fails halfway, the page holds neither the old version nor the new one.
        etag = null;
        await onNews(response);
        etag = response.headers.get("ETag");
      } else if (response.status !== 304) throw new Error(`HTTP ${response.status}`);
    } catch {
      if (!response && !isFresh && interruption.signal.aborted) return 0;
      await onAttempt(response?.status, false);
      // A request that waited would not show that the signal is back.
      isDue = true;
      return Math.max(POLL_MS, pauseMs);
    }
    await onAttempt(response.status, true, response);
    if (isFresh) return 0;
    // Behind a proxy that drops or rewrites ETags, no request would ever wait.
    const isNoNews = response.status === 200 && (!etag || etag === held);
    if (isNoNews || !response.headers.has("Preference-Applied")) return Math.max(POLL_MS, pauseMs);
    return response.status === 200 ? pauseMs : 0;
  }

  // One request at a time, so that an old answer never replaces a newer one.
  async function run() {
    for (;;) {
      interruption = new AbortController();
      const isFresh = isDue;
      isDue = false;
      const isWanted = isFresh || !document.hidden;
      const address = isWanted && url(isFresh);
      const ms = address ? await ask(address, isFresh) : Infinity;
      // Uneven, so that a hall of phones that were woken together does not ask together.
      if (ms) await pause(document.hidden ? Infinity : ms * (0.8 + 0.4 * Math.random()));
    }
  }

  // A tab that comes back into view may have slept since another evening.
  document.addEventListener("visibilitychange", () => (document.hidden ? interruption.abort() : refresh()));
  for (const event of ["online", "offline"]) addEventListener(event, refresh);
  queueMicrotask(run);
  return refresh;
}

// Builds the new text from the `changes` that clubs/ui/updates.py has made.
export function withChanges(text, changes) {
  const pieces = text.match(/[^\n}]*[\n}]|[^\n}]+/g) ?? [];
  return changes.map((change) => (typeof change === "string" ? change : pieces.slice(...change).join(""))).join("");
}

export const parse = (text) => new DOMParser().parseFromString(text, "text/html");
const partsOf = (page) => [...page.querySelectorAll("[data-live]")];

// Returns a function that copies into `page` those [data-live] parts that the server has changed.
export function swapperOf(page) {
  const served = new Map(partsOf(page).map((part) => [part.id, part.outerHTML]));
  return (fresh) => {
    // A hotspot's page has none.
    if (!partsOf(fresh).length) throw new Error("not ours");
    for (const part of partsOf(fresh)) {
      const html = part.outerHTML;
      if (served.get(part.id) === html) continue;
      served.set(part.id, html);
      page.getElementById(part.id)?.replaceWith(page.importNode(part, true));
    }
  };
}

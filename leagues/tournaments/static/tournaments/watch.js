// Keeps a page's [data-live] parts fresh. #watch names where to ask for them, and how often.

import { setClock } from "../table/clock.js";
import { request } from "../ui/network.js";

const { url, seconds } = document.querySelector("#watch").dataset;
const parts = (page) => [...page.querySelectorAll("[data-live]")];
const served = new Map(parts(document).map((part) => [part.id, part.outerHTML]));
const show = (id, isShown) => (document.getElementById(id).hidden = !isShown);
let etag;

function swap(text) {
  const fresh = parts(new DOMParser().parseFromString(text, "text/html"));
  // A hotspot's page has none.
  if (!fresh.length) throw new Error("not ours");
  for (const part of fresh.filter((each) => served.get(each.id) !== each.outerHTML)) {
    served.set(part.id, part.outerHTML);
    document.getElementById(part.id)?.replaceWith(part);
  }
}

async function poll() {
  // Even the first one names an ETag, by which the server knows a poll and lets rolls go first.
  const { status, headers, text } = await request(url, { headers: { "If-None-Match": etag ?? '"none"' } });
  show("ended", [0, 404].includes(status));
  if (![0, 200, 304, 404].includes(status)) throw new Error(`HTTP ${status}`);
  if (status === 200) {
    swap(text);
    etag = headers.get("ETag");
  }
  setClock(Date.now() - Date.parse(headers.get("Date")) || 0);
}

async function follow() {
  if (!document.hidden)
    show(
      "no-signal",
      await poll().then(
        () => false,
        () => true,
      ),
    );
  // Uneven, so that a hall of phones that were opened together does not ask together.
  setTimeout(follow, Number(seconds) * 1000 * (0.8 + 0.4 * Math.random()));
}

follow();

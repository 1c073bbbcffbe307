// While figures are being worked out, fetches the page again and swaps in its #luck.
import { request } from "../ui/network.js";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 10000;

async function fetchPart() {
  const { status, text } = await request(location.href);
  const part = status === 200 && new DOMParser().parseFromString(text, "text/html").querySelector("#luck");
  const shown = document.querySelector("#luck");
  if (part && !part.isEqualNode(shown)) shown.replaceWith(part);
}

async function follow() {
  let pause = FIRST_PAUSE_MS;
  while (document.querySelector("#luck [data-waiting]")) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (!document.hidden) await fetchPart().catch(() => {});
    pause = Math.min(pause * 1.3, LONGEST_PAUSE_MS);
  }
}

follow();

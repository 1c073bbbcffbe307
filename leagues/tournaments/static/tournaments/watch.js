// Keeps a page's [data-live] parts fresh. #watch names where to ask for them, and how often at most.
import { setClock } from "../table/clock.js";
import { $ } from "../ui/dom.js";
import { follow, parse, swapperOf } from "../ui/following.js";

const { url, seconds } = $("#watch").dataset;
const swap = swapperOf(document);

follow({
  url: () => url,
  pauseMs: Number(seconds) * 1000,
  onNews: ({ text }) => swap(parse(text)),
  onAttempt(status, isReachable, response) {
    const hasEnded = [0, 404].includes(status);
    if (status !== undefined) $("#ended").hidden = !hasEnded;
    $("#no-signal").hidden = isReachable || hasEnded;
    if (response) setClock(Date.now() - Date.parse(response.headers.get("Date")) || 0);
  },
});

// Celebrates what is new in the page's list of moments, briefly and one after the other.
import { $, all } from "../ui/dom.js";
import { live } from "./live.js";

const SHOWN_MS = 2600;
// A phone that comes back after a while is not made to sit through all that it has missed.
const MOST_WAITING = 3;

const listed = () => all("#moments > *");
const known = new Set(listed().map(({ dataset }) => dataset.key));
let waiting = [];

function showNext() {
  const [moment] = waiting;
  $("#moment").replaceChildren(...(moment ? [moment] : []));
  if (!moment) return;
  setTimeout(() => {
    waiting.shift();
    showNext();
  }, SHOWN_MS);
}

live.addEventListener("swap", () => {
  const news = listed().filter(({ dataset }) => !known.has(dataset.key));
  for (const { dataset } of news) known.add(dataset.key);
  if (!news.length || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const isIdle = !waiting.length;
  waiting = [...waiting, ...news.map((moment) => moment.cloneNode(true))].slice(0, MOST_WAITING);
  if (isIdle) showNext();
});

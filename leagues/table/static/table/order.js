// The order of getting out, asked at a half's end where the club counts it.
import { $, all } from "../ui/dom.js";
import { listPlayers } from "./drawing.js";
import { tonight } from "./evening.js";

// While the sheet is open: `others`, the places given so far in `out`, and what to do with them.
let asking;

const unplaced = () => asking.others.filter((id) => !asking.out.flat().includes(id));

function showPlaces() {
  for (const button of all("#order-list button")) {
    const place = asking.out.findIndex((together) => together.includes(button.value));
    button.setAttribute("aria-pressed", String(place >= 0));
    button.querySelector("[data-seat]").textContent = place < 0 ? "" : asking.out.slice(0, place).flat().length + 1;
  }
}

function answer(out) {
  $("#order").close();
  asking.then(out);
}

// Calls `then` with the order, which is empty if it is not needed or not known.
export function askForOrder({ final, playing, inHalf, out }, loser, then) {
  const { names, countsOrder } = tonight();
  // Of the last two, the referee knows who got out.
  if (!countsOrder || final || playing.length <= 2) return then([]);
  asking = { others: inHalf.filter((id) => id !== loser), out, then };
  listPlayers($("#order-list"), asking.others, names);
  showPlaces();
  $("#order").showModal();
}

export const orderActions = {
  place({ value }) {
    const without = asking.out.map((together) => together.filter((id) => id !== value));
    asking.out = unplaced().includes(value) ? [...asking.out, [value]] : without.filter(({ length }) => length);
    if (unplaced().length > 1) showPlaces();
    else orderActions.outTogether();
  },
  outTogether: () => answer([...asking.out, unplaced()]),
  orderUnknown: () => answer([]),
};

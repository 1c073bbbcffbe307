// The dice pad, for whole hands and single rolls. What may be kept comes from the server.
import { enter } from "./record.js";

const DICE = 3;
const faces = (dice) => dice.map((die) => Number(die.dataset.face));
const slots = (pad) => [...pad.querySelectorAll("[data-cup] .die")];
const cast = (pad) => slots(pad).filter((die) => die.dataset.face && !die.matches(".kept"));

function describe(pad) {
  const lying = slots(pad).filter((die) => die.dataset.face);
  pad.querySelector("[data-read-out]").textContent = faces(lying).join(" ");
}

function lay(pad, kept) {
  slots(pad).forEach((die, index) => {
    die.classList.toggle("kept", index < kept.length);
    if (index < kept.length) die.dataset.face = kept[index];
    else delete die.dataset.face;
  });
  describe(pad);
}

function choosing(pad, yes) {
  pad.querySelector("[data-keeps]").hidden = !yes;
  pad.querySelector("[data-casting]").hidden = yes;
  pad.querySelector(yes ? "[data-keeps] button" : "[data-action=face]").focus();
}

function finish(pad) {
  const { player, pad: depth } = pad.dataset;
  const dice = faces(cast(pad));
  if (depth === "rolls") {
    const kept = faces(slots(pad).filter((die) => die.matches(".kept")));
    enter({ type: "roll", player, dice, kept });
  } else {
    const way = pad.querySelector("[name=way]:checked").dataset;
    enter({ type: "hand", player, dice, throws: Number(way.throws), built: "built" in way });
  }
}

// After a refusal the server's page is the same as before, and so is not swapped.
export function clearFullCups() {
  for (const pad of document.querySelectorAll("[data-pad]:has([data-cup])")) {
    if (slots(pad).filter((die) => die.dataset.face).length < DICE) continue;
    lay(pad, []);
    if (pad.querySelector("[data-keeps]")) choosing(pad, true);
  }
}

export const diceActions = {
  face(button, pad) {
    const [next, ...rest] = slots(pad).filter((die) => !die.dataset.face);
    next.dataset.face = button.value;
    describe(pad);
    if (!rest.length) finish(pad);
  },
  erase(button, pad) {
    const last = cast(pad).at(-1);
    if (last) delete last.dataset.face;
    else if (pad.querySelector("[data-keeps]")) choosing(pad, true);
    describe(pad);
  },
  keep(button, pad) {
    lay(pad, [...button.value]);
    choosing(pad, false);
  },
};

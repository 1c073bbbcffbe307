// The few things that the scripts draw themselves.
import { $, needsDrawing } from "../ui/dom.js";
import { shortName } from "../ui/names.js";

const TOAST_MS = 4000;
let toastTimer;

export function toast(text) {
  $("#toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("#toast").textContent = ""), TOAST_MS);
}

// Fills a list with a copy of its <template> for each value. The rows stay while the values do:
// a button that is replaced under a finger loses the tap.
export function fillList(list, values, fillRow) {
  if (!needsDrawing(list, values)) return;
  const rows = values.map((value) => {
    const row = document.getElementById(list.dataset.row).content.firstElementChild.cloneNode(true);
    fillRow(row, value);
    return row;
  });
  list.replaceChildren(...rows);
}

export function listPlayers(list, ids, names) {
  const isTight = list.closest("[data-players], #seat-list, #tiles");
  fillList(
    list,
    ids.map((id) => [id, names[id], isTight ? shortName(names[id] ?? "", Object.values(names)) : names[id]]),
    (row, [id, name, short]) => {
      const within = (selector) => [row, ...row.querySelectorAll("*")].filter((each) => each.matches(selector));
      for (const label of within("[data-name]")) label.textContent = label.matches(".unseen") ? name : short;
      for (const control of within("button, input")) control.value = id;
    },
  );
}

// A picker lists `ids`, and keeps guests who have long stayed away folded up below them.
export function listPicker(picker, ids, away, names) {
  const [list, folded] = picker.querySelectorAll("[data-row]");
  const others = away.filter((id) => !ids.includes(id));
  listPlayers(list, [...new Set(ids)], names);
  listPlayers(folded, others, names);
  folded.closest("details").hidden = !others.length;
}

const TALLEST_PILE = 13;

// Draws what the template tag `mats` does. Without a count the place stays empty.
export function drawMats(place, count, tallest = TALLEST_PILE) {
  if (!needsDrawing(place, count)) return;
  place.classList.toggle("none", count === 0);
  if (count === undefined) return place.replaceChildren();
  const below = Array.from({ length: Math.min(count, tallest) - 1 }, () => document.createElement("i"));
  place.replaceChildren(...below, Object.assign(document.createElement("b"), { textContent: count }));
}

// Draws what the template tag `dice` does.
export function drawDice(place, faces, kept = []) {
  const shown = [...kept, ...faces];
  if (place.getAttribute("aria-label") === shown.join(" ")) return;
  place.setAttribute("aria-label", shown.join(" "));
  place.hidden = !shown.length;
  const dice = shown.map((face, index) => {
    const die = Object.assign(document.createElement("span"), { className: "die" });
    die.classList.toggle("kept", index < kept.length);
    die.dataset.face = face;
    return die;
  });
  place.replaceChildren(...dice);
}

// Gives fines and takes them back. The Fine button asks what for and then who; a tile knows who.
import { amountIn, askForAmount } from "../ui/amounts.js";
import { $, all, say } from "../ui/dom.js";
import { items } from "../ui/queue.js";
import { serverTime } from "./dates.js";
import { listPicker, toast } from "./drawing.js";
import { pointOf, texts, tonight } from "./evening.js";
import { refresh } from "./live.js";
import { queue } from "./record.js";
import { openEvening } from "./starting.js";

// Another phone's fine that is younger than this may be for the same offence, though it is on the page.
const SAME_OFFENCE_MS = 3 * 60 * 1000;
const GIVEN = "fines-given";

// The fines that this tab has given, each with the point that the evening was at.
const given = () => JSON.parse(sessionStorage.getItem(GIVEN)) ?? [];
const isWithdrawn = (id) => items().some(({ body }) => body.fine === id);
const listed = () => all("[data-fine]");

// Returns this tab's last fine that stands, unless something has been entered since.
export function fineJustGiven(evening) {
  const queued = items()
    .filter((item) => !item.refusal)
    .map(({ body }) => body.id);
  const known = [...queued, ...listed().map((line) => line.dataset.fine)];
  return given()
    .filter(({ id, point }) => point === pointOf(evening) && known.includes(id) && !isWithdrawn(id))
    .pop();
}

export function withdrawFine({ id, label }) {
  queue($("#fines").dataset.withdraw, { fine: id }, { label: say(texts.undoOf, { what: label }) });
}

// The server asks back if it holds the same fine and that is not among those `seen`.
function giveFine(fine, what) {
  const evening = tonight();
  const label = `${evening.names[fine.player]}: ${what}`;
  const older = listed().filter(({ dataset }) => Date.parse(dataset.at) < serverTime() - SAME_OFFENCE_MS);
  const seen = [...older.map(({ dataset }) => dataset.fine), ...given().map(({ id }) => id)];
  const id = queue($("#fines").dataset.give, { evening: openEvening(), ...fine, seen, careful: true }, { label });
  sessionStorage.setItem(GIVEN, JSON.stringify([...given(), { id, label, point: pointOf(evening) }].slice(-200)));
  toast(label);
}

// The player whose tile led to the sheet of fines, if one did.
let fined = null;

export function showFines({ game, regulars, away, names }) {
  const atTheTableFirst = [...(game?.now.seated ?? []), ...regulars];
  listPicker($("#fined"), fined ? [fined] : atTheTableFirst, fined ? [] : away, names);
  for (const line of listed()) line.hidden = isWithdrawn(line.dataset.fine);
}

function showStep(fineType) {
  $("#fine-choice").hidden = Boolean(fineType);
  $("#fine-form").hidden = !fineType;
}

export function fineFromTile(player, button) {
  const { value, dataset } = button;
  if (!dataset.asks) return giveFine({ player, fine_type: value }, dataset.name);
  fined = player;
  $("#fines").showModal();
  fineActions.fineType(button);
}

export const fineActions = {
  openFines() {
    refresh();
    fined = null;
    showStep(null);
    $("#fines").showModal();
  },
  fineType({ value, dataset }) {
    const form = $("#fine-form");
    form.reset();
    Object.assign(form.dataset, { fineType: value, name: dataset.name, scale: dataset.scale });
    form.querySelector("h3").textContent = dataset.name;
    for (const label of form.querySelectorAll("label")) {
      label.hidden = label.control.disabled = label.control.name !== dataset.asks;
      label.querySelector("span").textContent = dataset.counted;
    }
    askForAmount(form.elements.amount, dataset.scale);
    showStep(value);
    form.querySelector("input:enabled, #fined button")?.focus();
  },
  fine(form, button) {
    const { quantity, amount } = Object.fromEntries(new FormData(form));
    const fine = { player: button.value, fine_type: form.dataset.fineType };
    if (quantity) fine.quantity = Number(quantity);
    if (amount) fine.amount = amountIn(amount, form.dataset.scale);
    const size = quantity ?? amount;
    giveFine(fine, form.dataset.name + (size ? ` (${size})` : ""));
  },
  withdrawFine({ value, dataset }) {
    if (confirm(dataset.ask)) withdrawFine({ id: value, label: dataset.label });
  },
};

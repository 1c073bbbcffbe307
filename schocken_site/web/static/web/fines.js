// A fine in two taps: what for, then who.
import { giveFine, notes } from "./record.js";
import { choosable, listPlayers } from "./seats.js";

const $ = (selector) => document.querySelector(selector);
const TOAST_MS = 3000;

export function showFines() {
  if (!$("#fined")) return;
  // Those at the table first.
  listPlayers($("#fined"), [...new Set([...(notes().game?.players ?? []), ...choosable()])]);
}

function step(fine) {
  $("#fine-kinds").hidden = Boolean(fine);
  $("#fine-form").hidden = !fine;
}

export const fineActions = {
  openFines() {
    step(null);
    $("#fines").showModal();
  },
  fineKind({ value, dataset }) {
    const form = $("#fine-form");
    form.reset();
    Object.assign(form.dataset, { fineType: value, name: dataset.name, scale: dataset.scale });
    form.querySelector("h3").textContent = dataset.name;
    for (const label of form.querySelectorAll("label")) {
      label.hidden = label.control.disabled = label.dataset.kind !== dataset.kind;
      label.querySelector("span").textContent = dataset.counted;
    }
    form.elements.amount.min = form.elements.amount.step = 1 / dataset.scale;
    step(value);
    form.querySelector("input:enabled, #fined button")?.focus();
  },
  fine(form, pad, button) {
    const { quantity, amount } = Object.fromEntries(new FormData(form));
    const fine = { player: button.value, fine_type: form.dataset.fineType };
    if (quantity) fine.quantity = Number(quantity);
    if (amount) fine.amount = Math.round(amount * form.dataset.scale);
    const size = quantity ?? amount;
    $("#toast").textContent = giveFine(fine, form.dataset.name + (size ? ` (${size})` : ""));
    setTimeout(() => ($("#toast").textContent = ""), TOAST_MS);
  },
};

// A fine in two taps: what for, then who.

import { amountIn, askForAmount } from "../ui/amounts.js";
import { $ } from "../ui/dom.js";
import { listPicker, toast } from "./drawing.js";
import { refresh } from "./live.js";
import { giveFine } from "./record.js";

export function showFines({ game, regulars, away, names }) {
  // Those at the table first.
  listPicker($("#fined"), [...(game?.now.seated ?? []), ...regulars], away, names);
}

function step(fine) {
  $("#fine-choice").hidden = Boolean(fine);
  $("#fine-form").hidden = !fine;
}

export const fineActions = {
  openFines() {
    refresh();
    step(null);
    $("#fines").showModal();
  },
  openFine(button) {
    $("#fines").showModal();
    fineActions.fineKind(button);
  },
  fineKind({ value, dataset }) {
    const form = $("#fine-form");
    form.reset();
    Object.assign(form.dataset, { fineType: value, name: dataset.name, scale: dataset.scale });
    form.querySelector("h3").textContent = dataset.name;
    for (const label of form.querySelectorAll("label")) {
      label.hidden = label.control.disabled = label.control.name !== dataset.asks;
      label.querySelector("span").textContent = dataset.counted;
    }
    askForAmount(form.elements.amount, dataset.scale);
    step(value);
    form.querySelector("input:enabled, #fined button")?.focus();
  },
  fine(form, button) {
    const { quantity, amount } = Object.fromEntries(new FormData(form));
    const fine = { player: button.value, fine_type: form.dataset.fineType };
    if (quantity) fine.quantity = Number(quantity);
    if (amount) fine.amount = amountIn(amount, form.dataset.scale);
    const size = quantity ?? amount;
    toast(giveFine(fine, form.dataset.name + (size ? ` (${size})` : "")));
  },
};

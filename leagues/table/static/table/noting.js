// A hand that the club counts, in two taps: which, then who.
import { $, all } from "../ui/dom.js";
import { listPlayers, toast } from "./drawing.js";
import { facts, texts } from "./evening.js";
import { enter, withdrawNoted } from "./record.js";

export function showNoting({ game, names }) {
  const counts = Boolean(game) && game.now.status !== "void";
  for (const button of all("[data-action=openNoting]")) button.disabled = !counts;
  listPlayers($("#noted"), counts ? game.now.seated : [], names);
  // The list is the server's, which may be of another game, or hold what the queue takes back.
  const withdrawn = game?.past.map(({ withdraws }) => withdraws) ?? [];
  for (const button of all("[data-action=withdrawNoted]")) {
    button.disabled = game?.id !== facts().shown;
    button.closest("li").hidden = withdrawn.includes(button.value);
  }
}

export const notingActions = {
  openNoting({ value, dataset }) {
    Object.assign($("#noting form").dataset, { dice: value, throws: dataset.throws });
    $("#noting-title").textContent = dataset.name;
    $("#noting").showModal();
  },
  withdrawNoted({ value, dataset }) {
    if (confirm(texts.askToWithdraw)) withdrawNoted(value, dataset);
  },
  tally(form, button) {
    const dice = [...form.dataset.dice].map(Number);
    toast(enter({ type: "tally", player: button.value, dice, throws: Number(form.dataset.throws) || null }));
  },
};

// A hand that the club counts, in two taps: which, then who.
import { $, all, listPlayers, toast } from "./drawing.js";
import { enter } from "./record.js";

export function showNoting({ game, names }) {
  const counts = Boolean(game) && game.now.status !== "void";
  for (const button of all("[data-action=openNoting]")) button.disabled = !counts;
  listPlayers($("#noted"), counts ? game.now.seated : [], names);
}

export const notingActions = {
  openNoting({ value, dataset }) {
    Object.assign($("#noting form").dataset, { dice: value, throws: dataset.throws });
    $("#noting-title").textContent = dataset.name;
    $("#or-its-round").hidden = value !== "111";
    $("#noting").showModal();
  },
  tally(form, button) {
    const dice = [...form.dataset.dice].map(Number);
    toast(enter({ type: "tally", player: button.value, dice, throws: Number(form.dataset.throws) || null }));
  },
};

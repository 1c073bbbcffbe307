// How a round ended on the table's word: its loser and winner, or a roll-off.
import { $, all } from "../ui/dom.js";
import { fillList, listPlayers } from "./drawing.js";
import { rulesOf } from "./evening.js";
import { hasSignal } from "./live.js";
import { enter } from "./record.js";
import { rolling } from "./standing.js";

export function showRoundForm(form, now, evening) {
  fillList(form.querySelector("[data-row=worth-row]"), rulesOf(evening).worths, (row, worth) => {
    Object.assign(row.querySelector("input"), { value: worth, defaultChecked: worth === 1 });
    if (worth !== "all") row.querySelector("span").textContent = worth;
  });
  const winner = form.querySelector("[data-winner]");
  // A Schock aus counts only for a winner who is named.
  const isCounted = evening.notesSchockAus && new FormData(form).get("mats") === "all";
  winner.hidden = winner.disabled = Boolean(now.stock) && !isCounted;
  for (const list of form.querySelectorAll("[data-players]")) listPlayers(list, rolling(now), evening.names);
}

// Who might have had to roll off after dice that the referee has not seen.
function possibleTie(evening) {
  const { now, past } = evening.game;
  const afterDice = ["roll", "stand", "hand"].includes(
    past.filter(({ body }) => body.type !== "tally").pop()?.body.type,
  );
  if (hasSignal() || now.status || !afterDice || !rulesOf(evening).rollsOff) return null;
  const before = now.beforeRound ?? now;
  return { lowest: rolling(before), highest: before.stock ? [] : rolling(before) };
}

export function showRollOff(evening) {
  const waits = evening.game.now.rollOff;
  const tie = waits ?? possibleTie(evening);
  const part = $("#roll-off");
  part.hidden = !tie;
  part.querySelector("summary").hidden = Boolean(waits);
  if (waits || !tie) part.open = Boolean(waits);
  for (const question of all("[data-tied]")) {
    const tied = tie?.[question.dataset.tied] ?? [];
    question.hidden = question.disabled = !tied.length;
    listPlayers(question.querySelector(".chips"), tied, evening.names);
    for (const choice of question.elements) choice.required = Boolean(waits);
  }
}

export const roundActions = {
  rollOff(form) {
    const outcome = Object.fromEntries(new FormData(form));
    if (outcome.loser !== outcome.winner) enter({ type: "roll_off", ...outcome });
    else form.reset();
  },
};

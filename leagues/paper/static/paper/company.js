// The evening around the games: who was there, guests, the host, the date, and how large a fine is.

import { amountIn, askForAmount } from "../ui/amounts.js";
import { $ } from "../ui/dom.js";
import { ask } from "../ui/network.js";
import { newId } from "../ui/queue.js";
import { fill, nameButton } from "./drawing.js";
import { facts, texts } from "./facts.js";
import { comeOrGo } from "./marking.js";
import { mayChange } from "./rows.js";
import { hasDraftAt, moveTo, players, sheet } from "./sheet.js";

// The seats of a game that was recorded in detail are not the sheet's to change.
const firstOpen = () =>
  Math.max(
    0,
    sheet.games.findIndex((row) => mayChange(row)),
  );

export const togglePresent = (id) => comeOrGo(id, firstOpen());

export function drawCompany() {
  if (!$("#present")) return;
  const button = (player) =>
    nameButton(player, { "data-do": "present", "aria-pressed": sheet.games[firstOpen()].players.includes(player.id) });
  fill($("#present"), players().map(button));
  if ($("#host")) $("#host").value = sheet.host ?? "";
}

// A name that the club knows is that player. A guest sits down at the game that is being typed.
export function addGuest(typed) {
  const name = typed.trim().replace(/\s+/g, " ");
  const known = Object.entries(facts.evening.known).map(([id, name]) => ({ id, name }));
  const isSame = (player) => player.name.localeCompare(name, undefined, { sensitivity: "accent" }) === 0;
  const { id = newId() } = [...players(), ...known, ...facts.evening.nicknames].find(isSame) ?? {};
  const guest = { id, name: facts.evening.known[id] ?? name };
  if (!players().some(({ id }) => id === guest.id)) sheet.added.push(guest);
  if (!sheet.games[sheet.row].players.includes(guest.id)) comeOrGo(guest.id);
}

// Takes the stored evening and the unsaved marks there, or says why not.
export async function moveToDate(date) {
  if (date === facts.evening.date) return;
  const address = `${location.pathname}?date=${date}`;
  const refuse = (reason) => Object.assign($("#not-moved"), { textContent: reason, hidden: false });
  if (hasDraftAt(address)) return refuse(texts.draftThere);
  const { answer } = await ask(facts.evening.move, { to: date }).catch(() => ({ answer: {} }));
  if (!answer.saved) return refuse(answer.errors?.[0].detail ?? texts.noSignal);
  moveTo(address);
  location.assign(address);
}

// The quantity or the amount, or nothing if the question is closed.
export function askSize(kind, { name }) {
  const [dialog, input] = [$("#how-much"), $("#how-much input")];
  const scale = kind.asks === "amount" ? kind.scale : 1;
  $("#how-much-label").textContent = `${name}: ${kind.name} (${kind.counted})`;
  input.value = "";
  askForAmount(input, scale);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onsubmit = (event) =>
      resolve(event.submitter.getAttribute("value") && { [kind.asks]: amountIn(input.value, scale) });
    dialog.oncancel = () => resolve(null);
  });
}

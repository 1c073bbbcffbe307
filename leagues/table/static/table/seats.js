// Who sits where: names are tapped in seat order, and a guest is added by name.
import { $, all } from "../ui/dom.js";
import { adopted } from "../ui/queue.js";
import { listPicker } from "./drawing.js";
import { facts, texts, tonight } from "./evening.js";
import { live } from "./live.js";
import { enter } from "./record.js";
import { addGuest, startGame } from "./starting.js";

const BROUGHT = "seats-for-another-day";

// Null until a name is tapped: the seats are then those of the game in view, or those who said yes.
let order = null;

// An announced guest whom the club does not know becomes a player only when the game begins.
const ANNOUNCED = "announced:";
const seatOf = ({ player, name }) => player ?? ANNOUNCED + name;
const namesOf = ({ names, proposed = [] }) => ({
  ...Object.fromEntries(proposed.map((p) => [seatOf(p), p.name])),
  ...names,
});

function chosen(evening = tonight()) {
  const { game, merged, proposed = [] } = evening;
  const ids = (order ?? game?.now.seated ?? proposed.map(seatOf)).map((id) => adopted[id] ?? merged[id] ?? id);
  return [...new Set(ids)].filter((id) => id in namesOf(evening));
}

export function showSeats(evening) {
  const { game, regulars, away, merged, mostSeats, proposed = [] } = evening;
  const seats = chosen(evening);
  const atTheTable = (game?.now.seated ?? []).filter((id) => !merged[id]);
  const announced = game ? [] : proposed.map(seatOf);
  listPicker($("#seat-list"), [...regulars, ...atTheTable, ...announced, ...seats], away, namesOf(evening));
  for (const button of all("#seat-list button")) {
    const seat = seats.indexOf(button.value) + 1;
    button.setAttribute("aria-pressed", String(seat > 0));
    button.querySelector("[data-seat]").textContent = seat ? String(seat) : "";
  }
  $("#too-many").hidden = seats.length <= mostSeats;
  $("[data-action=start]").disabled = seats.length < 2 || seats.length > mostSeats;
}

// A name that the club knows is that player, however long ago they last came.
function guestNamed(name) {
  const { names, merged } = tonight();
  const same = (id) => names[id].localeCompare(name, undefined, { sensitivity: "accent" }) === 0;
  const known = Object.keys(names).find(same);
  return merged[known] ?? known ?? addGuest(name);
}

function guestFrom(form) {
  const name = form.elements.guest.value.trim().replace(/\s+/g, " ");
  form.reset();
  return guestNamed(name);
}

// A game of another day is begun at that day's table, which knows its games and who leads.
function goToDay(field, players) {
  if (!field.reportValidity()) return;
  if (!live.reachable) return alert(texts.formNeedsSignal);
  sessionStorage.setItem(BROUGHT, JSON.stringify({ day: field.value, players }));
  location.assign(field.dataset.table.replace("DATE", field.value));
}

function startBroughtGame() {
  const brought = JSON.parse(sessionStorage.getItem(BROUGHT));
  sessionStorage.removeItem(BROUGHT);
  if (brought && brought.day === facts().day) startGame(brought.players);
}

export const seatActions = {
  seat({ value }) {
    const seats = chosen();
    order = seats.includes(value) ? seats.filter((id) => id !== value) : [...seats, value];
  },
  everyone() {
    order = chosen().length ? [] : tonight().regulars;
  },
  seatGuest(form) {
    order = [...chosen(), guestFrom(form)];
  },
  joinGuest(form) {
    const { game, mostSeats } = tonight();
    if (game.now.seated.length < mostSeats) enter({ type: "join", player: guestFrom(form) });
    else alert(texts.tooMany);
  },
  start(button) {
    const typed = $("#seats form");
    if (typed.checkValidity()) seatActions.seatGuest(typed);
    order = chosen().map((id) => (id.startsWith(ANNOUNCED) ? guestNamed(id.slice(ANNOUNCED.length)) : id));
    if (chosen().length > tonight().mostSeats) return;
    const date = $("#game-date");
    const isOtherDay = date.validity.badInput || (date.value && date.value !== facts().day);
    if (isOtherDay) return goToDay(date, chosen());
    if (!startGame(chosen())) return;
    order = null;
    button.closest("dialog").close();
  },
};

startBroughtGame();

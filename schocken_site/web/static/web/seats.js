// Who sits where: names are tapped in seat order, and a guest is added by name.
import { addGuest, enter, lastLoser, notes, startGame } from "./record.js";
import { facts } from "./live.js";

const $ = (selector) => document.querySelector(selector);
let order = null;

const seated = () => (order ?? notes().game?.players ?? []).filter((id) => id in notes().names);

// One button for each player, made from the <template> beside the list.
export function listPlayers(list, ids) {
  const { names } = notes();
  const shown = JSON.stringify(ids.map((id) => [id, names[id]]));
  if (list.shown === shown) return;
  list.shown = shown;
  const rows = ids.map((id) => {
    const row = document.getElementById(list.dataset.row).content.cloneNode(true);
    for (const name of row.querySelectorAll("[data-name]")) name.textContent = names[id];
    for (const button of row.querySelectorAll("button")) button.value = id;
    return row;
  });
  list.replaceChildren(...rows);
}

// The club's active players, and guests that the server has yet to hear of.
export function choosable() {
  const { active, names } = facts();
  return [...active, ...Object.keys(notes().names).filter((id) => !(id in names))];
}

export function showSeats() {
  if (!$("#seat-list")) return;
  const seats = seated();
  listPlayers($("#seat-list"), [...new Set([...choosable(), ...(notes().game?.players ?? [])])]);
  for (const button of $("#seat-list").querySelectorAll("button")) {
    const seat = seats.indexOf(button.value) + 1;
    button.setAttribute("aria-pressed", seat > 0);
    button.querySelector("[data-seat]").textContent = seat || "";
  }
  $("[data-action=start]").disabled = seats.length < 2;
}

function guestFrom(form) {
  const name = form.elements.guest.value.trim().replace(/\s+/g, " ");
  const same = (other) => other.localeCompare(name, undefined, { sensitivity: "accent" }) === 0;
  form.reset();
  return Object.entries(notes().names).find(([, other]) => same(other))?.[0] ?? addGuest(name);
}

export const seatActions = {
  seat({ value }) {
    const seats = seated();
    order = seats.includes(value) ? seats.filter((id) => id !== value) : [...seats, value];
  },
  everyone() {
    order = seated().length ? [] : choosable();
  },
  seatGuest(form) {
    const seats = seated();
    order = [...new Set([...seats, guestFrom(form)])];
  },
  joinGuest(form) {
    enter({ type: "join", player: guestFrom(form) });
  },
  start(button) {
    const typed = button.closest("dialog").querySelector("form");
    if (typed.checkValidity()) seatActions.seatGuest(typed);
    startGame(seated(), lastLoser());
    order = null;
  },
  next() {
    startGame(notes().game.players, lastLoser());
  },
};

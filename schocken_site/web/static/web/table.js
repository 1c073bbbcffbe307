// The table's buttons. Each names its action in data-action; a form does so for its submit.
import { clearFullCups, diceActions } from "./dice.js";
import { fineActions, showFines } from "./fines.js";
import { facts, live } from "./live.js";
import { outbox, waiting } from "./outbox.js";
import { ahead, enter, notes, say } from "./record.js";
import { listPlayers, seatActions, showSeats } from "./seats.js";

// A second tap this soon is a slip of the thumb, and would lose somebody a whole game.
const SLIP_MS = 500;
// A server that takes longer counts as no signal, and the table goes on without it.
const SLOW_MS = 2500;
const DEPTH = `depth:${facts().club}`;

const $ = (selector) => document.querySelector(selector);
const all = (selector) => document.querySelectorAll(selector);
let restUntil = 0;
let slowFrom = Date.now() + SLOW_MS;

// This phone's own choice holds until the club picks another depth.
function depth() {
  const chosen = JSON.parse(localStorage.getItem(DEPTH));
  const wanted = chosen?.over === facts().depth ? chosen.depth : facts().depth;
  return $(`[data-pad=${wanted}]`) ? wanted : $("[data-pad]")?.dataset.pad;
}

function rest() {
  restUntil = Date.now() + SLIP_MS;
  setTimeout(show, SLIP_MS + 10);
}

function showOffline(offline) {
  const { game } = notes();
  const [pad, board] = [$("#offline-pad"), $("#ahead")];
  if (!pad) return;
  const shown = Boolean(offline && game);
  // Other buttons are about to lie under the thumb.
  if (pad.hidden === shown) rest();
  pad.hidden = !shown;
  $("#pads").hidden = shown;
  board.hidden = !(shown && (game.id !== facts().game?.id || game.entries.length || game.reopened));
  if (!shown) return;
  const last = game.entries.at(-1);
  const over = last ? ["result", "void"].includes(last.type) : !game.playing && !game.reopened;
  board.querySelector("h2").textContent = say("game", game);
  board.querySelector("[data-count]").textContent = waiting().length;
  const news = board.querySelector(".turn b");
  if (news.textContent !== (last?.what ?? "")) news.textContent = last?.what ?? "";
  pad.querySelector("ul").hidden = over;
  pad.querySelector("[data-action=next]").classList.toggle("primary", over);
  listPlayers(pad.querySelector("ul"), game.players);
}

function show() {
  const offline = !live.reachable || (ahead() && (outbox.stalled || Date.now() >= slowFrom));
  showOffline(offline);
  $("#table").setAttribute("aria-disabled", Date.now() < restUntil || (ahead() && !offline));
  for (const undo of all(".undo")) undo.disabled = !notes().game?.version;
  for (const pad of all("[data-pad]")) pad.hidden = pad.dataset.pad !== depth();
  for (const tab of all("[data-action=depth]")) {
    tab.setAttribute("aria-pressed", tab.value === depth());
  }
  if (!ahead()) clearFullCups();
  showSeats();
  showFines();
}

function fieldsOf(form, button) {
  const fields = Object.fromEntries(new FormData(form));
  if (button.name) fields[button.name] = button.value;
  if (fields.mats && fields.mats !== "all") fields.mats = Number(fields.mats);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ""));
}

const actions = {
  ...diceActions,
  ...seatActions,
  ...fineActions,
  depth({ value }) {
    localStorage.setItem(DEPTH, JSON.stringify({ depth: value, over: facts().depth }));
  },
  open: ({ value }) => document.getElementById(value).showModal(),
  close: (button) => button.closest("dialog").close(),
  undo: () => enter({ type: "undo" }),
  stand: (button, pad) => enter({ type: "stand", player: pad.dataset.player }),
  result: ({ value }) => enter({ type: "result", loser: value }),
  half({ value }, pad) {
    const throwers = [...(pad?.querySelectorAll("[name=schock_aus]:checked") ?? [])];
    enter({ type: "half", loser: value, schock_aus: throwers.map((box) => box.value) });
  },
  entry: (form, pad, button) => enter(fieldsOf(form, button)),
};

const ONE_TAP = ["half", "result", "undo", "next", "start", "entry"];
const CLOSES = ["start", "entry", "joinGuest", "fine"];

function act(element, button) {
  if (element.closest("[aria-disabled=true]")) return;
  const { action } = element.dataset;
  const before = ahead();
  actions[action](element, element.closest("[data-pad]"), button);
  if (CLOSES.includes(action)) element.closest("dialog")?.close();
  if (ONE_TAP.includes(action)) rest();
  if (!before && ahead()) {
    slowFrom = Date.now() + SLOW_MS;
    setTimeout(show, SLOW_MS + 10);
  }
  show();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-action]");
  if (button) act(button);
  else if (target.matches("dialog")) target.close();
});

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.action) return;
  event.preventDefault();
  act(event.target, event.submitter);
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if ($("dialog[open]") || event.target.matches("input[type=text], select")) return;
  const button = [...all("[aria-keyshortcuts]")].find(
    (each) => each.offsetParent && each.getAttribute("aria-keyshortcuts") === event.key,
  );
  button?.click();
});

live.addEventListener("swap", show);
live.addEventListener("signal", show);
// Later, so that the notes are written first when the change is this phone's own post.
outbox.addEventListener("change", () => queueMicrotask(show));
show();

// The table's buttons. Each names its action in data-action; a form does so for its submit.
import { clearFullCups, diceActions } from "./dice.js";
import { fineActions, showFines } from "./fines.js";
import { facts, live } from "./live.js";
import { outbox, waiting } from "./outbox.js";
import { ahead, contenders, enter, notes, say } from "./record.js";
import { listPlayers, seatActions, showSeats } from "./seats.js";

// A second tap this soon is a slip of the thumb, and would lose somebody a whole game.
const SLIP_MS = 500;
// Dice are tapped in a rhythm, so they get a shorter pause.
const DICE_SLIP_MS = 300;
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

function rest(ms = SLIP_MS) {
  restUntil = Date.now() + ms;
  setTimeout(show, ms + 10);
}

function showOffline(offline) {
  const { game, names } = notes();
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
  const playing = contenders();
  const over = playing?.length === 0;
  board.querySelector("h2").textContent = say("game", game);
  board.querySelector("[data-count]").textContent = waiting().length;
  const news = board.querySelector(".turn b");
  const what = over && last?.loser ? say("result", { name: names[last.loser] }) : last?.what;
  if (news.textContent !== (what ?? "")) news.textContent = what ?? "";
  for (const part of pad.querySelectorAll("h2, ul")) part.hidden = over;
  pad.querySelector("[data-action=next]").classList.toggle("primary", over);
  pad.querySelector("[data-unsure]").hidden = playing !== null;
  listPlayers(pad.querySelector("ul"), playing ?? game.players);
}

function show() {
  const offline = !live.reachable || (ahead() && (outbox.stalled || Date.now() >= slowFrom));
  showOffline(offline);
  $("#table").setAttribute("aria-disabled", Date.now() < restUntil || (ahead() && !offline));
  document.body.classList.toggle("resting", Date.now() < restUntil);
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

function act(element, button, tapped) {
  if (element.closest("[aria-disabled=true]")) return;
  const { action } = element.dataset;
  const before = ahead();
  actions[action](element, element.closest("[data-pad]"), button);
  if (CLOSES.includes(action)) element.closest("dialog")?.close();
  // After each of these, another button lies under the thumb.
  if (ONE_TAP.includes(action) || CLOSES.includes(action) || action === "close") rest();
  else if (tapped && (action === "keep" || (!before && ahead()))) rest(DICE_SLIP_MS);
  if (!before && ahead()) {
    slowFrom = Date.now() + SLOW_MS;
    setTimeout(show, SLOW_MS + 10);
  }
  show();
}

document.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button[data-action]");
  if (button) act(button, null, detail > 0);
  else if (target.matches("dialog")) {
    target.close();
    rest();
    show();
  }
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

// At a full table the seats scroll, and the one whose turn it is must not be hidden.
function revealTurn() {
  const seat = $(".seat[aria-current]");
  if (seat) seat.parentElement.scrollTop = seat.offsetTop + seat.offsetHeight - seat.parentElement.clientHeight;
}

live.addEventListener("swap", revealTurn);
live.addEventListener("swap", show);
live.addEventListener("signal", show);
// Later, so that the notes are written first when the change is this phone's own post.
outbox.addEventListener("change", () => queueMicrotask(show));
show();
revealTurn();

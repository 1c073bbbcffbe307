// The board while the phone knows more than the server's page. It borrows from that page the
// mats and hands that still hold.
import { waiting } from "../queue.js";
import { $, all, drawDice, fillList } from "./drawing.js";
import { facts, mayRun, say } from "./evening.js";
import { hasSignal } from "./live.js";

function showSeats({ game, names }, isServed) {
  const { now } = game;
  const borrow = (id, part) => isServed && now.matsHold && $(`#board-top [data-seat-of="${id}"] ${part}`);
  const seats = (game.ahead || !isServed) && mayRun(game) ? now.seated : [];
  const rows = seats.map((id) => ({
    name: names[id],
    out: !now.playing.includes(id),
    paused: now.paused.includes(id),
    toRoll: id === now.turn.player,
    lostHalf: now.lost?.includes(id),
    dice: now.hands[id] ?? [],
    mats: Boolean(borrow(id, ".mats")),
    id,
    version: game.version,
  }));
  fillList($("#ahead-seats"), rows, (row, seat) => {
    row.querySelector(".name").textContent = seat.name;
    row.classList.toggle("out", seat.out);
    if (seat.toRoll) row.setAttribute("aria-current", "true");
    if (!seat.paused) row.querySelector(".break").remove();
    if (!seat.lostHalf) row.querySelector(".lost-half").remove();
    if (seat.mats) row.querySelector(".gone").replaceWith(borrow(seat.id, ".mats").cloneNode(true));
    else if (!seat.out) row.querySelector(".gone").textContent = "\u00a0";
    drawDice(row.querySelector(".dice"), seat.dice);
    if (!seat.dice.length) row.querySelector(".hand").remove();
  });
  $("#ahead-seats").hidden = !rows.length;
}

function showSummary({ game, names }) {
  const { status, loser, turn = {} } = game.now;
  const write = (selector, text = "") => $(selector).textContent !== text && ($(selector).textContent = text);
  $("#ahead .verdict").hidden = !loser;
  $("#ahead .turn").hidden = $("#ahead .news").hidden = Boolean(loser);
  write("#ahead .verdict b", loser ? say("loses", { name: names[loser] }) : "");
  write("#ahead .news", mayRun(game) ? game.past[game.past.length - 1]?.what : "");
  write("#ahead .turn b", status === "void" ? say("void") : (names[turn.player] ?? say("nextPlayer")));
  drawDice($("#ahead .turn .dice"), turn.dice ?? [], turn.kept);
}

export function showBoard(evening) {
  const { game } = evening;
  const isServed = game?.id === facts().shown;
  const isAhead = Boolean(game && (game.ahead || !isServed));
  $("#board").classList.toggle("ahead", isAhead);
  $("#ahead-top").hidden = $("#ahead").hidden = !isAhead;
  if (!game) return;
  showSeats(evening, isServed);
  showSummary(evening);
  for (const line of all("[data-sudden-death]")) line.hidden = !game.now.suddenDeath?.includes(line.dataset.suddenDeath);
  $("#ahead-top h2").textContent = say("game", game);
  $("#unsent").hidden = hasSignal() || !waiting().length;
  $("#unsent span").textContent = waiting().length;
}

// At a full table the seats scroll, and the one whose turn it is must not be hidden.
export function revealTurn() {
  for (const seat of all(".seat[aria-current=true]")) {
    seat.parentElement.scrollTop = seat.offsetTop + seat.offsetHeight - seat.parentElement.clientHeight;
  }
}

// The board while the phone knows more than the server's page.
import { $, all, say, write } from "../ui/dom.js";
import { afterHalves } from "../ui/halves.js";
import { shortName } from "../ui/names.js";
import { waiting } from "../ui/queue.js";
import { drawDice, drawMats, fillList } from "./drawing.js";
import { facts, inWords, mayRun, rulesOf, texts } from "./evening.js";
import { hasSignal } from "./live.js";

function showSeats({ game, names }, isServed) {
  const { now } = game;
  const seats = (game.ahead || !isServed) && mayRun(game) ? now.seated : [];
  const short = (id) => shortName(names[id] ?? "", Object.values(names));
  const rows = seats.map((id) => ({
    id,
    name: short(id),
    out: !now.playing.includes(id),
    paused: now.paused.includes(id),
    toRoll: id === now.turn.player,
    lostHalf: now.counts?.lost.includes(id),
    dice: now.hands[id] ?? [],
    mats: now.counts && (now.counts.mats[id] ?? 0),
  }));
  fillList($("#ahead-seats"), rows, (row, seat) => {
    for (const label of row.querySelectorAll("[data-name]")) label.textContent = seat.name;
    row.querySelector("button")?.setAttribute("value", seat.id);
    row.classList.toggle("out", seat.out);
    if (seat.toRoll) row.setAttribute("aria-current", "true");
    if (!seat.paused) row.querySelector(".break").remove();
    if (!seat.lostHalf) row.querySelector(".lost-half").remove();
    drawMats(row.querySelector(".mats"), seat.out ? undefined : seat.mats);
    row.querySelector(seat.out ? ".mats" : ".gone").remove();
    drawDice(row.querySelector(".dice"), seat.dice);
    if (!seat.dice.length) row.querySelector(".hand").remove();
  });
  $("#ahead-seats").hidden = !rows.length;
  for (const seat of all("[data-seat-of]")) {
    if (seat.dataset.seatOf in names) write(seat.querySelector(".name"), short(seat.dataset.seatOf));
  }
}

function showHead(game, { whoPlaysOn }) {
  const counts = mayRun(game) ? game.now.counts : undefined;
  const half = counts && (counts.final ? texts.final : say(texts.halfName, { number: counts.lost.length + 1 }));
  $("#ahead-top h2 b").textContent = say(texts.game, game);
  $("#ahead-top h2 span").textContent = half && !afterHalves(whoPlaysOn, [game.starter]).loser ? `· ${half}` : "";
  $("#ahead-stock").hidden = !counts;
  drawMats($("#ahead-stock .mats"), counts?.stock);
  $("#ahead-top").classList.toggle("last-known", counts?.hold === false);
  $("#last-known").hidden = counts?.hold !== false || hasSignal();
}

function showSummary({ game, names }) {
  const { status, loser, turn = {} } = game.now;
  const last = game.past[game.past.length - 1];
  $("#ahead .verdict").hidden = !loser;
  $("#ahead .turn").hidden = $("#ahead .news").hidden = Boolean(loser);
  write($("#ahead .verdict b"), loser ? say(texts.loses, { name: names[loser] }) : "");
  write($("#ahead .news"), mayRun(game) && last ? inWords(last.body, names) : "");
  write($("#ahead .turn b"), status === "void" ? texts.void : (names[turn.player] ?? texts.nextPlayer));
  drawDice($("#ahead .turn .dice"), turn.dice ?? [], turn.kept);
}

export function showBoard(evening) {
  const { game } = evening;
  const isServed = game?.id === facts().shown;
  const isAhead = Boolean(game && (game.ahead || !isServed));
  $("#board").classList.toggle("ahead", isAhead);
  $("#ahead-top").hidden = $("#ahead").hidden = !isAhead;
  if (!game) return;
  showChances();
  showSeats(evening, isServed);
  showSummary(evening);
  for (const line of all("[data-sudden-death]"))
    line.hidden = !game.now.suddenDeath?.includes(line.dataset.suddenDeath);
  showHead(game, rulesOf(evening));
  $("#unsent").hidden = hasSignal() || !waiting().length;
  $("#unsent span").textContent = String(waiting().length);
}

// The odds' own card lies below the fold, so each seat repeats its player's figure.
function showChances() {
  for (const seat of all("[data-seat-of]")) {
    write(seat.querySelector(".chance"), $(`[data-chance-of="${seat.dataset.seatOf}"]`)?.textContent.trim());
  }
}

// At a full table the seats scroll, and the one whose turn it is must not be hidden.
export function revealTurn() {
  for (const seat of all(".seat[aria-current=true]")) {
    seat.parentElement.scrollTop = seat.offsetTop + seat.offsetHeight - seat.parentElement.clientHeight;
  }
}

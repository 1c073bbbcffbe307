// What can be entered now, drawn from where the game stands. The pads are never swapped.
import { $, all, say } from "../ui/dom.js";
import { isLeftOver, serverTime } from "./dates.js";
import { emptyCup, showDice } from "./dice.js";
import { facts, isEmpty, mayRun, previous, texts, tonight } from "./evening.js";
import { lineupAfter } from "./lineup.js";
import { hasSignal } from "./live.js";
import { showMore } from "./more.js";
import { enter } from "./record.js";
import { showRollOff, showRoundForm } from "./rounds.js";
import { startNextGame, successorOf } from "./starting.js";
import { isByRounds } from "./tiles.js";

const DEPTH = `depth:${facts().club}`;

// This phone's own choice holds until the club picks another depth.
export function depthOf({ depth }) {
  const chosen = JSON.parse(localStorage.getItem(DEPTH));
  return chosen?.over === depth ? chosen.depth : depth;
}

// A member enters only their own dice, and a turn that has begun with a roll goes on by rolls.
function padFor(evening) {
  const depth = depthOf(evening);
  if (depth === "hands") return evening.game.now.turn.throws ? "rolls" : depth;
  if (evening.scorekeeper || (depth === "losers" && !isByRounds(evening))) return depth;
  return "rolls";
}

// The game of an earlier evening that the table has chosen to go on with.
let goesOn;

// Shows the way into the next game.
function showNextStep(evening, isOld) {
  const { game, names } = evening;
  const successor = successorOf(evening);
  const isOver = game && !mayRun(game);
  const next = lineupAfter(evening, serverTime());
  $("#first-game").hidden = Boolean((game && !isOld) || (evening.card && !next));
  $("#onward").hidden = !(isOver && successor);
  $("#next-game").hidden = !(isOver && !successor && next);
  // Where only losers are entered, the next loss begins the next game by itself.
  const byTiles = depthOf(evening) === "losers" && !evening.card;
  $("#next-game button").classList.toggle("primary", !byTiles);
  $("#next-game p").hidden = byTiles;
  $("#tap-hint").hidden = !byTiles || isOld || Boolean(isOver && successor);
  $("#table-done").hidden = Boolean(!evening.card || next || successor || (game && !isOver));
  $("#unsure").hidden = !game || Boolean(game.now.status) || hasSignal();
  for (const button of all("#close-evening")) button.hidden = !evening.open;
  if (successor) $("#onward").search = `?game=${successor.id}&follow=1`;
  const leader = next?.leader;
  const playing = next?.players.map((id) => names[id]).join(", ");
  $("#next-game p").textContent = say(evening.card ? texts.lineup : texts.sameSeats, {
    name: names[leader],
    names: playing,
  });
  // The last game's loser may have been corrected since this one began.
  const isMisled =
    next && game && !isOld && isEmpty(game) && leader !== game.starter && leader === previous(evening, game)?.now.loser;
  $("#new-leader").hidden = !isMisled;
  $("#new-leader").textContent = say(texts.letLead, { name: names[leader] });
}

// True if nothing may be entered in this game before the table has said that it means it.
export const isSetAside = (evening) => isLeftOver(evening) && goesOn !== evening.game.id;

function showLeftOver({ game }, isOld) {
  $("#left-over").hidden = !isOld;
  if (!isOld) return;
  const day = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "long", timeZone: "UTC" });
  $("#left-over p").textContent = say(texts.leftOver, { date: day.format(new Date(game.date)) });
}

export function showPads(evening) {
  const { game, scorekeeper, own } = evening;
  const isOld = isSetAside(evening);
  showLeftOver(evening, isOld);
  for (const choice of all("[data-action=depth]"))
    choice.setAttribute("aria-pressed", String(choice.value === depthOf(evening)));
  const mayEnter = game && !isOld && mayRun(game) && (scorekeeper || (own && game.now.turn.player === own));
  $("#entering").hidden = !mayEnter;
  if (scorekeeper) {
    showNextStep(evening, isOld);
    showMore(isOld ? { ...evening, game: undefined } : evening);
  }
  if (!mayEnter) return;
  const depth = padFor(evening);
  for (const pad of all("[data-pad]")) pad.hidden = !pad.dataset.pad.includes(depth);
  if (game.now.rollOff) $("[data-pad~=hands]").hidden = true;
  showDice(evening, depth);
  if (!scorekeeper) return;
  showRollOff(evening);
  showRoundForm($("[data-pad=rounds]"), game.now, evening);
}

// Nothing half tapped outlives the point of the game that it was meant for.
export function resetPads() {
  emptyCup();
  for (const sheet of all("#order, #player")) sheet.close();
  for (const form of all("form[data-action=entry], #roll-off form")) form.reset();
}

export const padActions = {
  depth({ value }) {
    localStorage.setItem(DEPTH, JSON.stringify({ depth: value, over: facts().depth }));
  },
  goOn() {
    goesOn = tonight().game.id;
  },
  next: startNextGame,
  entry(form, button) {
    /** @type {Record<string, unknown>} */
    const fields = { type: form.dataset.type, ...Object.fromEntries(new FormData(form)) };
    if (button.name) fields[button.name] = button.value;
    if (fields.mats && fields.mats !== "all") fields.mats = Number(fields.mats);
    enter(fields);
  },
};

// What can be entered now, drawn from where the game stands. The pads are never swapped.
import { $, all, say } from "../ui/dom.js";
import { emptyCup, showDice } from "./dice.js";
import { listPlayers } from "./drawing.js";
import { facts, isEmpty, isTakenBack, mayRun, previous, texts, tonight } from "./evening.js";
import { hasSignal } from "./live.js";
import { showMore } from "./more.js";
import { askForOrder } from "./order.js";
import { enter, enterAsOne, isLeftOver, lineupAfter, startNextGame, undoing } from "./record.js";
import { showRollOff, showRoundForm } from "./rounds.js";

const DEPTH = `depth:${facts().club}`;

// This phone's own choice holds until the club picks another depth.
function depthOf({ depth, scorekeeper, game }) {
  const chosen = JSON.parse(localStorage.getItem(DEPTH));
  const wanted = chosen?.over === depth ? chosen.depth : depth;
  if (wanted === "hands") return game.now.turn.throws ? "rolls" : wanted;
  return scorekeeper ? wanted : "rolls";
}

let tickedIn;
// Those whose marks an undo has given back.
let ticksUndone = [];
// The game of an earlier evening that the table has chosen to go on with.
let goesOn;

function showLosers({ game: { id, now }, names, notesSchockAus, needsHalves }) {
  listPlayers($(".losers"), now.playing, names);
  for (const part of all(".losers [data-final]")) part.hidden = part.dataset.final !== String(Boolean(now.final));
  // In a tournament, a table that skipped the halves would be scored otherwise than the rest.
  for (const button of all("[data-action=result]")) button.hidden = Boolean((now.final || needsHalves) && now.status);
  // With a button of its own, a Schock aus that is ticked as well would count twice.
  $("#ticks").hidden = notesSchockAus;
  listPlayers($("#schock-aus"), now.inHalf, names);
  const half = now.lost ? `${id}.${now.lost.length}` : tickedIn;
  if (half !== tickedIn) takeTicks();
  tickedIn = half;
  for (const box of all("#schock-aus input")) {
    if (ticksUndone.includes(box.value) && !notesSchockAus) box.checked = $("#ticks").open = true;
  }
}

function takeTicks() {
  const ticked = all("#schock-aus :checked");
  for (const box of ticked) box.checked = false;
  return ticked.map((box) => box.value);
}

// Between games: the way into the next one.
function showNextStep(evening, isOld) {
  const { game, games, names } = evening;
  const successor = games.find((each) => each.id === game?.successor && !isTakenBack(each));
  const isOver = game && !mayRun(game);
  const next = lineupAfter(evening);
  $("#first-game").hidden = Boolean((game && !isOld) || (evening.card && !next));
  $("#onward").hidden = !(isOver && successor);
  $("#next-game").hidden = !(isOver && !successor && next);
  $("#table-done").hidden = Boolean(!evening.card || next || successor || (game && !isOver));
  $("#unsure").hidden = !game || Boolean(game.now.status) || hasSignal();
  if (successor) $("#onward").search = `?game=${successor.id}&follow=1`;
  const leader = next?.leader;
  const playing = next?.players.map((id) => names[id]).join(", ");
  $("#next-game p").textContent = say(evening.card ? texts.lineup : texts.sameSeats, {
    name: names[leader],
    names: playing,
  });
  // The last game's loser may have been corrected in the admin since this one began.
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
  const canUndo = !isOld && Boolean(undoing(evening));
  Object.assign($("#undo"), { disabled: !canUndo, hidden: !(canUndo || (scorekeeper && game)) });
  const mayEnter = game && !isOld && mayRun(game) && (scorekeeper || (own && game.now.turn.player === own));
  $("#entering").hidden = !mayEnter;
  if (scorekeeper) {
    showNextStep(evening, isOld);
    showMore(isOld ? { ...evening, game: undefined } : evening);
  }
  if (!mayEnter) return;
  const depth = depthOf(evening);
  for (const pad of all("[data-pad]")) pad.hidden = !pad.dataset.pad.includes(depth);
  if (game.now.rollOff) $("[data-pad~=hands]").hidden = true;
  for (const tab of all("[data-action=depth]")) tab.setAttribute("aria-pressed", String(tab.value === depth));
  $("#depth-hands").disabled = game.now.turn.throws > 0;
  showDice(evening, depth);
  if (!scorekeeper) return;
  showLosers(evening);
  ticksUndone = [];
  showRollOff(evening);
  showRoundForm($("[data-pad=rounds]"), game.now, evening);
}

// Nothing half tapped outlives the moment of the game that it was meant for.
export function resetPads() {
  emptyCup();
  $("#order")?.close();
  for (const form of all("form[data-action=entry], #roll-off form")) form.reset();
}

export const padActions = {
  depth({ value }) {
    localStorage.setItem(DEPTH, JSON.stringify({ depth: value, over: facts().depth }));
  },
  undo() {
    ticksUndone = undoing(tonight())?.() ?? [];
  },
  goOn() {
    goesOn = tonight().game.id;
  },
  next: startNextGame,
  half: ({ value }) => askForOrder(value, (out) => enter({ type: "half", loser: value, schock_aus: takeTicks(), out })),
  result({ value }) {
    // A result says nothing of the running half, so each marked Schock aus is noted by itself.
    const noted = takeTicks().map((player) => ({ type: "tally", player, dice: [1, 1, 1] }));
    enterAsOne([...noted, { type: "result", loser: value }]);
  },
  entry(form, button) {
    /** @type {Record<string, unknown>} */
    const fields = { type: form.dataset.type, ...Object.fromEntries(new FormData(form)) };
    if (button.name) fields[button.name] = button.value;
    if (fields.mats && fields.mats !== "all") fields.mats = Number(fields.mats);
    enter(fields);
  },
};

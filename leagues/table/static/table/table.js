// The table page. A button names its action in data-action; a form does so for its submit.
import { $, all } from "../ui/dom.js";
import { outbox } from "../ui/outbox.js";
import "./awake.js";
import { revealTurn, showBoard } from "./board.js";
import { diceActions } from "./dice.js";
import { toast } from "./drawing.js";
import { facts, pointOf, texts, tonight } from "./evening.js";
import { fineActions, showFines } from "./fines.js";
import { live, shutOut } from "./live.js";
import { moreActions } from "./more.js";
import "./moments.js";
import { closingActions } from "./closing.js";
import { orderActions } from "./order.js";
import { depthOf, isSetAside, padActions, resetPads, showPads } from "./pads.js";
import { playerActions, showPlayer } from "./player.js";
import { roundActions } from "./rounds.js";
import { seatActions, showSeats } from "./seats.js";
import { showTiles } from "./tiles.js";
import { showUndo, undoActions } from "./undo.js";

// A second tap this soon is a slip of the thumb, and would lose somebody a whole game.
const SLIP_MS = 500;
// Dice are tapped in a rhythm, so they get a shorter pause, and none while the faces stay.
const DICE_SLIP_MS = 300;
const CLOSES = ["entry", "joinGuest", "fine", "half", "result", "hand", "playerFine", "depth", "close"];
const OPENS_UNDER_THE_THUMB = ["player", "half"];
const RESTS_AFTER = ["undo", "next", "start", "rollOff", "resume", "goOn", "withdrawNoted", "withdrawFine", ...CLOSES];

const actions = {
  ...diceActions,
  ...padActions,
  ...roundActions,
  ...moreActions,
  ...playerActions,
  ...undoActions,
  ...closingActions,
  ...orderActions,
  ...seatActions,
  ...fineActions,
  open: ({ value }) => document.getElementById(value).showModal(),
  close() {},
};

let restTimer;

function rest(ms = SLIP_MS) {
  const setResting = (yes) => {
    $("#table").setAttribute("aria-disabled", yes);
    document.body.classList.toggle("resting", yes);
  };
  setResting(true);
  clearTimeout(restTimer);
  restTimer = setTimeout(setResting, ms, false);
}

// A sheet that has just opened would take a second tap for one of its choices.
function restSheet(sheet) {
  sheet?.setAttribute("aria-disabled", true);
  setTimeout(() => sheet?.removeAttribute("aria-disabled"), DICE_SLIP_MS);
}

let shownPoint;

// True if the game is at another point than when it was last drawn.
function show() {
  const evening = tonight();
  const hasMoved = pointOf(evening) !== shownPoint;
  shownPoint = pointOf(evening);
  if (hasMoved) resetPads();
  showBoard(evening);
  showPads(evening);
  const inPlay = isSetAside(evening) ? { ...evening, game: undefined } : evening;
  showTiles(inPlay, depthOf(evening));
  showUndo(inPlay);
  if (evening.scorekeeper) showPlayer(inPlay);
  if (evening.scorekeeper && !evening.card) {
    showSeats(evening);
    showFines(evening);
  }
  if (hasMoved) revealTurn();
  return hasMoved;
}

// When the server's answer or another phone changes the pads, a tap on its way was meant for what was there.
function showNews() {
  const pads = $("#pads").innerText;
  if (show()) rest();
  else if (pads !== $("#pads").innerText && !document.body.matches(".resting")) rest(DICE_SLIP_MS);
}

const showsFaces = () => Boolean($(".faces").offsetParent);

function act(element, button, isTap) {
  if (shutOut() || element.closest("[aria-disabled=true], dialog:not([open])")) return;
  const { action } = element.dataset;
  const hadFaces = showsFaces();
  const sheet = element.closest("dialog");
  actions[action](element, button);
  if (CLOSES.includes(action)) sheet?.close();
  show();
  if (OPENS_UNDER_THE_THUMB.includes(action)) restSheet($("dialog[open]"));
  // After each of these, another button lies under the thumb.
  if (RESTS_AFTER.includes(action) || sheet?.open === false) rest();
  else if (isTap && action in diceActions && hadFaces !== showsFaces()) rest(DICE_SLIP_MS);
  if (!document.activeElement.offsetParent && !$("dialog[open]")) $("#pads").focus({ preventScroll: true });
}

document.addEventListener("click", (event) => {
  const { target, detail } = event;
  const button = target.closest("button[data-action]");
  if (button) act(button, null, detail > 0);
  else if (target.matches("dialog:not([aria-disabled])")) {
    target.close();
    rest();
  } else if (target.closest("#tonight li a") && !live.reachable) {
    event.preventDefault();
    toast(texts.needsSignal);
  }
});

document.addEventListener("submit", (event) => {
  if (event.target.method === "post" && !live.reachable) {
    event.preventDefault();
    return toast(texts.formNeedsSignal);
  }
  if (!event.target.dataset.action) return;
  event.preventDefault();
  act(event.target, event.submitter);
});

document.addEventListener("change", show);

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if ($("dialog[open]") || event.target.matches("input[type=text], select")) return;
  const isForKey = (each) => each.offsetParent && each.getAttribute("aria-keyshortcuts") === event.key;
  all("[aria-keyshortcuts]").find(isForKey)?.click();
});

live.addEventListener("swap", showNews);
live.addEventListener("swap", revealTurn);
live.addEventListener("signal", showNews);
// Later, so that a tap of this phone's own is drawn first.
for (const event of ["change", "refused"]) outbox.addEventListener(event, () => queueMicrotask(showNews));
show();

// Without signal the service worker answers with the current game, whichever was asked for.
const asked = new URLSearchParams(location.search);
if (asked.has("game") && !asked.has("follow") && asked.get("game") !== facts().shown) toast(texts.needsSignal);

// The sheet behind a player's tile or seat: lost, the hands that the club counts, and its fines.
import { $, all, say, write } from "../ui/dom.js";
import { afterHalves } from "../ui/halves.js";
import { serverTime } from "./dates.js";
import { toast } from "./drawing.js";
import { facts, inWords, mayRun, nextNumber, rulesOf, texts, tonight } from "./evening.js";
import { fineFromTile } from "./fines.js";
import { lineupAfter } from "./lineup.js";
import { askForOrder } from "./order.js";
import { enter, enterIn } from "./record.js";
import { opening } from "./standing.js";
import { startNextGame, successorOf } from "./starting.js";

let player;

// After a game the table simply plays on, and what is tapped next begins the next game.
function nextLineup(evening) {
  const { game, following } = evening;
  const playsOn = !mayRun(game) && !successorOf(evening) && (following || game.ahead);
  return playsOn ? lineupAfter(evening, serverTime()) : null;
}

// Returns where the game stands that a loss would be entered in, or nothing if there is none.
function standingToLoseIn(evening) {
  const next = nextLineup(evening);
  if (next) return opening(next.players, next.leader, evening.rules);
  return mayRun(evening.game) ? evening.game.now : null;
}

function showLosing(now, rules, needsHalves) {
  const mayLose = Boolean(now?.playing?.includes(player));
  const endsGame = now?.status && (now.final || afterHalves(rules.whoPlaysOn, [player]).loser);
  $("#lost-half").hidden = !mayLose;
  $("#lost-half").classList.toggle("primary", Boolean(endsGame));
  write($("#lost-half"), !endsGame ? texts.lostHalf : now.final ? texts.lostFinal : texts.lostGame);
  // In a tournament, a table that skipped the halves would be scored otherwise than the rest.
  $("#lost-game").hidden = !mayLose || Boolean(endsGame || (needsHalves && now.status));
}

export function showPlayer(evening) {
  const { game, names, needsHalves, open } = evening;
  for (const button of all("[data-action=player]")) button.disabled = !game;
  showNoted(game);
  if (!game || !$("#player").open) return;
  const next = nextLineup(evening);
  showLosing(standingToLoseIn(evening), next ? evening.rules : rulesOf(evening), needsHalves);
  write($("#player-title"), names[player]);
  write($("#player-game"), say(texts.game, next ? { number: nextNumber(evening, open?.id) } : game));
  $("#still-last").hidden = !next || game.now.status === "void";
  write($("#still-last span"), say(texts.stillIn, game));
  const mayHaveThrown = next ? next.players.includes(player) : game.now.status !== "void";
  for (const button of all("[data-action=hand]")) button.hidden = !mayHaveThrown;
}

// The list is the server's, which may be of another game, or hold what the queue takes back.
function showNoted(game) {
  const withdrawn = game?.past.map(({ body }) => body.entry) ?? [];
  for (const button of all("[data-action=withdrawNoted]")) {
    button.disabled = game?.id !== facts().shown;
    button.closest("li").hidden = withdrawn.includes(button.value);
  }
}

// Returns false if the next game was needed, and the table has thought better of it.
const goOn = () => !nextLineup(tonight()) || startNextGame();

export const playerActions = {
  player({ value }) {
    player = value;
    $("#still-last input").checked = false;
    for (const folded of all("#player details")) folded.open = false;
    $("#player").showModal();
  },
  half() {
    askForOrder(standingToLoseIn(tonight()), player, (out) => goOn() && enter({ type: "half", loser: player, out }));
  },
  result() {
    if (goOn()) enter({ type: "result", loser: player });
  },
  hand({ value, dataset }) {
    if (!$("#still-last input").checked && !goOn()) return;
    const entry = { type: "tally", player, dice: [...value].map(Number), throws: Number(dataset.throws) || null };
    enter(entry);
    toast(inWords(entry, tonight().names));
  },
  playerFine: (button) => fineFromTile(player, button),
  withdrawNoted({ value, dataset }) {
    if (!confirm(texts.askToWithdraw)) return;
    enterIn(tonight().game, { type: "withdraw", entry: value }, say(texts.withdrawn, dataset));
  },
};

// The dice pad, for whole hands and single rolls. What may be kept comes from the referee.
import { $, all, say } from "../ui/dom.js";
import { drawDice, fillList, listPlayers } from "./drawing.js";
import { rulesOf, texts, tonight } from "./evening.js";
import { hasSignal } from "./live.js";
import { enter } from "./record.js";
import { mayEarnBonus, rolling } from "./standing.js";

const DICE = 3;
// What has been tapped of this roll or hand. `kept` is null until it is chosen.
let cup;

export function emptyCup() {
  cup = { kept: null, cast: [] };
  $("[name=way]").checked = true;
}

const inCup = () => [...(cup.kept ?? []), ...cup.cast];

function showKeeps(turn) {
  $("#stand").hidden = !turn.limit;
  $("#stand [data-lying]").textContent = turn.lying ? say(texts.standOn, { hand: turn.lying }) : texts.standNow;
  drawDice($("#stand .dice"), [...turn.kept, ...turn.dice].sort().reverse());
  $("#keeps-title").hidden = !turn.keeps;
  $("#keeps-unknown").hidden = Boolean(turn.keeps);
  fillList($(".keeps"), turn.keeps ?? [], (button, { dice, turnsASix }) => {
    button.value = dice.join("");
    drawDice(button.querySelector(".dice"), dice);
    if (dice.length) button.querySelector("[data-nothing]").remove();
    if (!turnsASix) button.querySelector("small").remove();
  });
}

export function showDice(evening, depth) {
  const { game, names } = evening;
  const { turn } = game.now;
  const choosing = turn.throws > 0 && !cup.kept;
  // Only the limit tells whether a roll ends the turn.
  const cannotRoll = depth === "rolls" && !turn.limit && !hasSignal();
  $("#keeping").hidden = !choosing;
  $("#no-rolls").hidden = choosing || !cannotRoll;
  $("#casting").hidden = choosing || cannotRoll;
  if (choosing) showKeeps(turn);

  $(".faces").hidden = inCup().length === DICE;
  $("#thrower").hidden = inCup().length < DICE;
  listPlayers($("#thrower .names"), rolling(game.now), names);
  $(".ways").hidden = depth !== "hands";
  for (const way of all("[name=way]")) way.disabled = way.dataset.throws > (turn.limit ?? Infinity);
  $("#bonus-roll").hidden = !rulesOf(evening).bonusRoll;
  $("#bonus-roll input").disabled = !mayEarnBonus(turn, rulesOf(evening));
  const faces = inCup();
  all("[data-cup] .die").forEach((die, index) => {
    die.classList.toggle("kept", index < cup.kept?.length);
    if (faces[index]) die.dataset.face = faces[index];
    else delete die.dataset.face;
  });
  if ($("[data-read-out]").textContent !== faces.join(" ")) $("[data-read-out]").textContent = faces.join(" ");
}

function finish(player) {
  const [dice, kept] = [cup.cast, cup.kept ?? []];
  const way = $("[name=way]:checked").dataset;
  if ($(".ways").hidden) enter({ type: "roll", player, dice, kept });
  else enter({ type: "hand", player, dice, throws: Number(way.throws), built: "built" in way });
  emptyCup();
}

export const diceActions = {
  face({ value }) {
    const { player } = tonight().game.now.turn;
    cup.cast.push(Number(value));
    // With signal the referee names the thrower in a moment. Without, the table has to.
    if (inCup().length === DICE && (player || hasSignal())) finish(player);
  },
  erase() {
    if (!cup.cast.pop()) cup.kept = null;
  },
  keep({ value }) {
    cup.kept = [...value].map(Number);
  },
  thrower: ({ value }) => finish(value),
  stand: () => enter({ type: "stand", player: tonight().game.now.turn.player }),
};

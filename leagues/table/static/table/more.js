// The sheet for all that is rare, and the way back from a break.
import { $, all, say } from "../ui/dom.js";
import { fillList, listPicker, listPlayers } from "./drawing.js";
import { mayRun, texts } from "./evening.js";
import { enter } from "./record.js";
import { showRoundForm } from "./rounds.js";

// The buttons stay through a round, so that nothing below them moves.
function showBreaks(paused, between, names) {
  fillList(
    $("#resumers"),
    paused.map((id) => [id, say(texts.resume, { name: names[id] })]),
    (button, [value, textContent]) => Object.assign(button, { value, textContent }),
  );
  $("#resumers").hidden = !paused.length;
  for (const button of all("#resumers button")) button.disabled = !between;
}

export function showMore(evening) {
  const { game, names, regulars, away } = evening;
  const now = game?.now;
  const isPlaying = Boolean(game) && mayRun(game);
  const between = isPlaying && !now.midRound;
  const mayPause = between ? now.playing.filter((id) => !now.paused.includes(id)) : [];
  const applies = {
    noGame: !game,
    midRound: isPlaying && !between,
    between,
    join: between && !now.final,
    newcomer: between && now.stock !== false && !evening.card,
    pause: mayPause.length > 2,
    suddenDeath: isPlaying && now.suddenDeath.length < 2,
    ruling: now?.beforeRound,
    void: game && now.status !== "void",
  };
  for (const part of all("#more [data-when]")) part.hidden = !applies[part.dataset.when];
  if (applies.ruling) showRoundForm($("#ruling"), now.beforeRound, evening);
  for (const button of all("#sudden-death button")) button.hidden = now?.suddenDeath?.includes(button.value);
  showBreaks(isPlaying ? now.paused : [], between, names);
  if (!between) return;
  listPlayers($("#pausers"), mayPause, names);
  const isOut = (id) => !now.status || !now.playing.includes(id);
  const hasRoom = applies.newcomer && now.seated.length < evening.mostSeats;
  const joiners = [...now.inHalf, ...(hasRoom ? regulars : [])].filter(isOut);
  listPicker($("#joiners"), joiners, hasRoom ? away.filter(isOut) : [], names);
  listPlayers(
    $("#leavers"),
    now.seated.filter((id) => !now.lost?.includes(id)),
    names,
  );
  listPlayers($("#penalised"), now.inHalf, names);
}

export const moreActions = {
  resume: ({ value }) => enter({ type: "resume", player: value }),
};

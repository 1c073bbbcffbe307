// The Undo button, which names what it would take back.
import { $, say, write } from "../ui/dom.js";
import { discard, outbox } from "../ui/outbox.js";
import { waiting } from "../ui/queue.js";
import { toast } from "./drawing.js";
import { inWords, isEmpty, previous, texts, tonight } from "./evening.js";
import { fineJustGiven, withdrawFine } from "./fines.js";
import { enterIn, takeBack, takeBackNextGame } from "./record.js";

// Nobody takes these back. The feature that casts them lists its seats on the page.
const isOfTheServersDice = ({ type, player }) =>
  ["roll", "stand"].includes(type) && $(`[data-virtual~="${player}"]`) !== null;

// Returns `what` Undo would take back now and how to `run` it, or nothing.
function undoing(evening) {
  const { game, scorekeeper, names } = evening;
  const fine = fineJustGiven(evening);
  if (fine) return { what: fine.label, run: () => withdrawFine(fine) };
  if (!game) return null;
  const last = game.past[game.past.length - 1];
  if (last && isOfTheServersDice(last.body)) return null;
  // A final, or the only half, was tapped as the end of the game.
  const endedGame = last?.body.type === "half" && game.now.loser === last.body.loser;
  const what = last ? inWords(endedGame ? { ...last.body, type: "result" } : last.body, names) : texts.lastEntry;
  if (!scorekeeper) {
    // The server takes no undo from a member, who can still take back what is stuck on the phone.
    const stuck = outbox.stalled && waiting().find((item) => item.body.id === last?.entry);
    return stuck ? { what, run: () => discard(stuck) } : null;
  }
  if (isEmpty(game)) {
    return previous(evening, game) ? { what: say(texts.startOf, game), run: () => takeBack(evening, game) } : null;
  }
  const run = () => {
    takeBackNextGame(evening);
    enterIn(game, { type: "undo", entry: last?.entry }, say(texts.undoOf, { what }));
  };
  return { what, run };
}

export function showUndo(evening) {
  const undo = undoing(evening);
  $("#undo").hidden = !undo;
  // The faces of one throw stay on one line.
  write($("#undo small"), undo?.what.replace(/(\d) (?=\d)/g, "$1\u00a0"));
}

export const undoActions = {
  undo() {
    const undo = undoing(tonight());
    if (!undo) return;
    undo.run();
    toast(say(texts.undone, undo));
  },
};

// Puts a game's entries into the queue.
import { say } from "../ui/dom.js";
import { post } from "../ui/outbox.js";
import { serverTime } from "./dates.js";
import { facts, inWords, isEmpty, previous, texts, tonight } from "./evening.js";

export function queue(url, fields, notes) {
  const { club, day } = facts();
  return post(url, fields, { club, day, ...notes });
}

// An entry carries the game's version, so that it is refused if another phone has got in first.
export function enterIn(game, entry, what, notes) {
  const url = facts().routes.entries.replace("{game}", game.id);
  const label = `${say(texts.game, game)}: ${what}`;
  const entered_at = new Date(serverTime()).toISOString();
  queue(url, { ...entry, version: game.version, entered_at }, { label, what, subject: game.id, ...notes });
}

// Enters something in the game in view. Dice without a player are for whomever the referee names next.
export function enter(entry) {
  const evening = tonight();
  if (entry.type === "void" && isEmpty(evening.game)) return takeBack(evening, evening.game);
  if (entry.type === "ruling") takeBackNextGame(evening);
  const forNextThrower = "player" in entry && !entry.player;
  const fields = forNextThrower ? { ...entry, player: undefined } : entry;
  enterIn(evening.game, fields, inWords(entry, evening.names), { forNextThrower });
}

// A game cannot be deleted. One that is void with nothing entered is passed over by every phone.
export function takeBack(evening, game) {
  enterIn(game, { type: "void" }, texts.takenBack, { leadsTo: previous(evening, game)?.id });
}

// The next game's leader follows from this game's result, which is about to change.
export function takeBackNextGame(evening) {
  const next = evening.games.filter((game) => isEmpty(game) && previous(evening, game) === evening.game);
  for (const game of next) takeBack(evening, game);
}

// Puts new evenings, games and guests into the queue.
import { say } from "../ui/dom.js";
import { datesAtTheClub, serverTime } from "./dates.js";
import { facts, isEmpty, isTakenBack, mayRun, nextNumber, texts, tonight } from "./evening.js";
import { leaderOf, lineupAfter, seatsAny } from "./lineup.js";
import { enterIn, queue, takeBack } from "./record.js";

// Returns the open evening's id, and begins one if there is none: a saved page may be a week old.
export function openEvening() {
  const { open, routes } = tonight();
  const dates = datesAtTheClub();
  return dates.includes(open?.date) ? open.id : queue(routes.evening, { date: dates[0] }, { label: texts.evening });
}

function gamesInTheWay(evening, players) {
  const isOpen = evening.card || datesAtTheClub().includes(evening.open?.date);
  return evening.games.filter((game) => isOpen && mayRun(game) && seatsAny(game, players));
}

// Nobody sits in two games. An empty one is replaced, and about any other the table is asked.
function clearTheWay(players) {
  const evening = tonight();
  const games = gamesInTheWay(evening, players);
  for (const game of games.filter((each) => !isEmpty(each))) {
    const seated = game.now.seated.filter((id) => players.includes(id));
    const about = { number: game.number, names: seated.map((id) => evening.names[id]).join(", ") };
    if (!game.now.status) return alert(say(texts.mayBeRunning, about));
    if (!confirm(say(texts.isRunning, about))) return false;
  }
  for (const game of games) {
    if (isEmpty(game)) takeBack(evening, game);
    else enterIn(game, { type: "void" }, texts.void);
  }
  return true;
}

// Returns false if the table has thought better of it.
export function startGame(players, leader = undefined) {
  if (!clearTheWay(players)) return false;
  const { card, open } = tonight();
  const eveningId = card ? open.id : openEvening();
  const evening = tonight();
  const starter = leader ?? leaderOf(evening, players);
  const label = say(texts.start, { number: nextNumber(evening, eveningId), name: evening.names[starter] });
  // A game that this phone took back may have been played on another, so it does not count as seen.
  const seen = evening.games.filter((game) => !isTakenBack(game)).map((game) => game.id);
  const begun = card ? new Date(serverTime()).toISOString() : undefined;
  queue(evening.routes.start, { evening: eveningId, players, starter, begun, seen, careful: true }, { label });
  return true;
}

export function startNextGame() {
  const next = lineupAfter(tonight(), serverTime());
  return Boolean(next) && startGame(next.players, next.leader);
}

// Returns the game that has already followed the one in view.
export const successorOf = ({ game, games }) => games.find((each) => each.id === game?.successor && !isTakenBack(each));

export function addGuest(name) {
  const { club, routes } = facts();
  return queue(routes.players, { club, name, guest: true }, { label: say(texts.guest, { name }) });
}

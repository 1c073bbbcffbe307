// Puts what the table says into the queue.
import { say } from "../ui/dom.js";
import { discard, outbox, post } from "../ui/outbox.js";
import { newId, waiting } from "../ui/queue.js";
import { nextLineup, serverTime } from "./card.js";
import { facts, isEmpty, isTakenBack, mayRun, nextNumber, previous, seatsAny, texts, tonight } from "./evening.js";

const DAY_MS = 24 * 60 * 60 * 1000;

function queue(route, fields, notes) {
  const { club, day, routes } = facts();
  return post(routes[route].replace("{game}", notes.subject), fields, { club, day, ...notes });
}

// With its version, an entry is refused if another phone has got in first.
function enterIn(game, entry, what, notes) {
  const label = `${say(texts.game, game)}: ${what}`;
  const entered_at = new Date(serverTime()).toISOString();
  queue("entries", { ...entry, version: game.version, entered_at }, { label, what, subject: game.id, ...notes });
}

// Dice without a player are for whomever the referee names next.
export function enter(entry) {
  const evening = tonight();
  if (entry.type === "void" && isEmpty(evening.game)) return takeBack(evening, evening.game);
  if (entry.type === "ruling") takeBackNextGame(evening);
  const dice = [...(entry.kept ?? []), ...(entry.dice ?? [])].join(" ");
  const name = evening.names[entry.loser ?? entry.player ?? entry.winner] ?? texts.nextPlayer;
  const forNextThrower = "player" in entry && !entry.player;
  const fields = forNextThrower ? { ...entry, player: undefined } : entry;
  const what = say(texts[entry.type === "roll_off" && !entry.loser ? "roll_off_won" : entry.type], { name, dice });
  enterIn(evening.game, fields, what, { forNextThrower });
  return what;
}

// A game cannot be deleted. One that is void with nothing entered is passed over by every phone.
function takeBack(evening, game) {
  enterIn(game, { type: "void" }, texts.takenBack, { leadsTo: previous(evening, game)?.id });
}

// Its leader followed from a result that is about to change.
function takeBackNextGame(evening) {
  const next = evening.games.filter((game) => isEmpty(game) && previous(evening, game) === evening.game);
  for (const game of next) takeBack(evening, game);
}

// What Undo would do now, or nothing. That returns those who were marked for a Schock aus.
/** @returns {(() => any) | null} */
export function undoing(evening) {
  const { game, scorekeeper } = evening;
  if (!game) return null;
  const last = game.past[game.past.length - 1];
  if (!scorekeeper) {
    // The server takes no undo from a member, who can still take back what is stuck on the phone.
    const stuck = outbox.stalled && waiting().find((item) => item.body.id === last?.entry);
    return stuck ? () => discard(stuck) : null;
  }
  if (isEmpty(game)) return previous(evening, game) ? () => takeBack(evening, game) : null;
  return () => {
    takeBackNextGame(evening);
    const isMarkOfLast = (each) => each !== last && each.marks?.length && tapOf(each.entry) === tapOf(last.entry);
    const ofTap = [last ?? {}, ...game.past.filter(isMarkOfLast).reverse()];
    ofTap.forEach((each, place) => {
      const what = each.what ? say(texts.undoOf, each) : texts.undo;
      enterIn({ ...game, version: game.version + place }, { type: "undo", entry: each.entry }, what);
    });
    return ofTap.flatMap(({ marks = [] }) => marks);
  };
}

// Entries of one tap have ids that begin alike, so that any phone undoes them as one.
const tapOf = (id) => id.slice(0, -2);

export function enterAsOne(entries) {
  const tap = tapOf(newId());
  for (const [place, entry] of entries.entries()) enter({ ...entry, id: tap + String(place).padStart(2, "0") });
}

export function withdrawNoted(entry, hand) {
  enterIn(tonight().game, { type: "withdraw", entry }, say(texts.withdrawn, hand));
}

// Today by the club's clock, and the date of an evening that may still go on.
function datesAtTheClub() {
  if (facts().day) return [facts().day];
  /** @type {Intl.DateTimeFormatOptions} */
  const numeric = { year: "numeric", month: "2-digit", day: "2-digit", hour: "numeric", hourCycle: "h23" };
  const clock = new Intl.DateTimeFormat("en", { timeZone: document.body.dataset.timezone, ...numeric });
  const parts = clock.formatToParts(serverTime());
  const now = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  const today = `${now.year}-${now.month}-${now.day}`;
  const yesterday = new Date(Date.parse(today) - DAY_MS).toISOString().slice(0, 10);
  return Number(now.hour) < facts().morning ? [today, yesterday] : [today];
}

// A game that an earlier evening left running. A saved page or a tab may still show it.
export function isLeftOver({ game, card, lullMs }) {
  if (card || !game?.date || !mayRun(game)) return false;
  return !datesAtTheClub().includes(game.date) && !(serverTime() < game.playedAt + lullMs);
}

// The open evening's id. It is begun now if there is none: a saved page may be a week old.
function openEvening() {
  const { open } = tonight();
  const dates = datesAtTheClub();
  return dates.includes(open?.date) ? open.id : queue("evening", { date: dates[0] }, { label: texts.evening });
}

// Tonight's games that are, or may be, running with one of these players.
function gamesInTheWay(evening, players) {
  const isOpen = evening.card || datesAtTheClub().includes(evening.open?.date);
  return evening.games.filter((game) => isOpen && mayRun(game) && seatsAny(game, players));
}

// The loser of these players' last game leads, if seated.
export function leaderOf({ games }, players) {
  const loser = games.filter((game) => game.now.loser && seatsAny(game, players)).pop()?.now.loser;
  return players.includes(loser) ? loser : players[0];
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

// The games that this phone knows. One that it took back may have been played on another.
const seen = ({ games }) => games.filter((game) => !isTakenBack(game)).map((game) => game.id);

// False if the table has thought better of it.
export function startGame(players) {
  if (!clearTheWay(players)) return false;
  const eveningId = openEvening();
  const evening = tonight();
  const starter = leaderOf(evening, players);
  const label = say(texts.start, { number: nextNumber(evening, eveningId), name: evening.names[starter] });
  queue("start", { evening: eveningId, players, starter, seen: seen(evening), careful: true }, { label });
  return true;
}

// The players of the game that follows the one in view, and its leader. Nothing if none follows.
export function lineupAfter(evening) {
  if (evening.card) return nextLineup(evening);
  const players = evening.game?.now.seated;
  return players && { players, leader: leaderOf(evening, players) };
}

export function startNextGame() {
  const evening = tonight();
  const next = lineupAfter(evening);
  if (!next) return;
  if (!evening.card) return startGame(next.players);
  if (!clearTheWay(next.players)) return;
  const { id } = evening.open;
  const label = say(texts.start, { number: nextNumber(tonight(), id), name: evening.names[next.leader] });
  const begun = new Date(serverTime()).toISOString();
  queue(
    "start",
    { evening: id, players: next.players, starter: next.leader, begun, seen: seen(tonight()), careful: true },
    { label },
  );
}

export function addGuest(name) {
  return queue("players", { club: facts().club, name, guest: true }, { label: say(texts.guest, { name }) });
}

export function giveFine(fine, what) {
  const { club, names } = tonight();
  const label = `${names[fine.player]}: ${what}`;
  queue("fines", { club, evening: openEvening(), ...fine }, { label });
  return label;
}

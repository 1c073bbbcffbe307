// What this phone records. Until the server has answered, the phone keeps notes of where that
// leaves the table: which game, which seats, which version. It never works out who won.
import { facts, live, refresh } from "./live.js";
import { outbox, post, waiting } from "./outbox.js";

const KEY = `table:${facts().club}`;

export function say(text, values = {}) {
  return facts().texts[text].replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

function stored() {
  const notes = JSON.parse(localStorage.getItem(KEY));
  return notes && (waiting().length || notes.etag === facts().etag) ? notes : null;
}

// True while the page does not yet show all that this phone has recorded.
export const ahead = () => stored() !== null;

export function notes() {
  const { game, evening, names } = facts();
  return stored() ?? { game: game && { ...game, entries: [] }, evening, names };
}

function note(changes) {
  localStorage.setItem(KEY, JSON.stringify({ ...notes(), ...changes, etag: facts().etag }));
}

let catchingUp = false;

async function catchUp() {
  if (catchingUp || waiting().length || !localStorage.getItem(KEY)) return;
  catchingUp = true;
  const before = localStorage.getItem(KEY);
  const { game, evening } = JSON.parse(before);
  const moved = game && game.id !== facts().game?.id && Date.now() < evening?.until;
  const fresh = await refresh(moved ? `?game=${game.id}&follow=1` : undefined);
  if (fresh && localStorage.getItem(KEY) === before) localStorage.removeItem(KEY);
  catchingUp = false;
  outbox.dispatchEvent(new Event("change"));
}

outbox.addEventListener("drained", catchUp);
live.addEventListener("signal", () => live.reachable && catchUp());

export function enter(entry) {
  const { game, names } = notes();
  const undone = entry.type === "undo" && game.entries.pop();
  const name = names[entry.loser ?? entry.player];
  const dice = [...(entry.kept ?? []), ...(entry.dice ?? [])].join(" ");
  const what = undone ? say("undo_of", undone) : say(entry.type, { name, dice });
  const body = { ...entry, ...(undone && { entry: undone.id }), version: game.version };
  const label = `${say("game", game)}: ${what}`;
  const id = post(`${facts().api.games}${game.id}/entries/`, body, label, game.id);
  if (entry.type !== "undo") game.entries.push({ id, what, type: entry.type, loser: entry.loser });
  else if (!undone) game.reopened = true;
  note({ game: { ...game, version: game.version + 1 } });
}

// Whoever was named last has lost the game, if it is over.
export function lastLoser() {
  const { game } = notes();
  return game?.entries.findLast((entry) => entry.loser)?.loser ?? game?.loser;
}

// Who plays on after what this phone has recorded: nobody if the game is over, null if only the
// referee can tell. What follows from lost halves is looked up in the referee's outlook.
export function contenders() {
  const { game } = notes();
  const types = game.entries.map((entry) => entry.type);
  if (["result", "void"].includes(types.at(-1))) return [];
  if (game.reopened || types.some((type) => type !== "half")) return null;
  if (!types.length) return game.playing ? (game.contenders ?? game.players) : [];
  const losers = [...game.halves, ...game.entries.map((entry) => entry.loser)];
  const lettered = [...new Set(losers)];
  const letter = (id) => String.fromCharCode(97 + lettered.indexOf(id));
  const playing = game.outlook[losers.map(letter).join("")];
  return game.players.filter((id) => playing?.includes(letter(id)) ?? true);
}

function dateAtTheClub() {
  const timeZone = document.body.dataset.timezone;
  const format = { timeZone, year: "numeric", month: "2-digit", day: "2-digit" };
  const parts = new Intl.DateTimeFormat("en", format).formatToParts();
  const part = (type) => parts.find((each) => each.type === type).value;
  return `${part("year")}-${part("month")}-${part("day")}`;
}

// The open evening, begun now if there is none: a saved page may be a week old.
export function tonight() {
  const { evening } = notes();
  const { club, api, morning } = facts();
  if (evening && Date.now() < evening.until) return evening;
  const date = dateAtTheClub();
  const id = post(api.evenings, { club, date }, say("evening"));
  const until = new Date(`${date}T00:00`).setHours(24 + morning);
  note({ evening: { id, date, until, games: 0 } });
  return notes().evening;
}

// Two phones that start the same next game give it the same id, so the second is a repeat.
function idFrom(ids, number) {
  const mix = (sum, id) => (sum * 1000003n + BigInt(`0x${id.replaceAll("-", "")}`)) % 2n ** 128n;
  const hex = ids.reduce(mix, BigInt(number)).toString(16).padStart(32, "0");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

export function startGame(players, leader) {
  const evening = tonight();
  const number = evening.games + 1;
  const starter = players.includes(leader) ? leader : players[0];
  const label = say("start", { number, name: notes().names[starter] });
  const id = idFrom([evening.id, notes().game?.id ?? evening.id, starter, ...players], number);
  const { api, outlook } = facts();
  post(api.games, { id, evening: evening.id, players, starter }, label);
  note({
    evening: { ...evening, games: number },
    game: { id, number, players, playing: true, version: 0, entries: [], halves: [], outlook },
  });
}

export function addGuest(name) {
  const { club, api } = facts();
  const id = post(api.players, { club, name, guest: true }, say("guest", { name }));
  note({ names: { ...notes().names, [id]: name } });
  return id;
}

export function giveFine(fine, what) {
  const { club, api } = facts();
  const label = `${notes().names[fine.player]}: ${what}`;
  post(api.fines, { club, evening: tonight().id, ...fine }, label);
  note({});
  return label;
}

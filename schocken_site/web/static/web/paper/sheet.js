// The sheet as typed so far. It is kept in the browser until it is saved or discarded.
import { facts, say } from "./facts.js";
import { blankRow, contentOf, isBlank, isStored, problemOf } from "./rows.js";

const DRAFTS = "sheet:";
const KEY = DRAFTS + facts.draft;
const copy = (value) => JSON.parse(JSON.stringify(value));
const find = (list, { id }) => list.find((each) => each.id === id);

// `base` is what was stored when the typing began, `added` the players who got a column since.
// `row` and `pen` are the cursor. Without a pen, the row asks for what it lacks.
export const sheet = {};

function fromStored() {
  const { games, fines, host = null } = copy(facts.stored);
  return { base: facts.stored, games, fines, host, added: [], row: games.length, pen: null, overtaken: false };
}

// Lays a draft over what is stored now. Where both have changed a game, the stored one stands.
function laidOver(draft) {
  const { base } = draft;
  const now = fromStored();
  const games = now.games.map((stored) => {
    const [mine, before] = [find(draft.games, stored), find(base.games, stored)];
    const isMine = mine && (!before || contentOf(before) === contentOf(stored));
    return isMine ? { ...mine, number: stored.number, editable: stored.editable, format: stored.format } : stored;
  });
  const isNew = (kind) => (item) => !find(base[kind], item) && !find(now[kind], item);
  games.push(...draft.games.filter(isNew("games")));
  const fines = [...now.fines.map((stored) => find(draft.fines, stored) ?? stored), ...draft.fines.filter(isNew("fines"))];
  const host = draft.host === (base.host ?? null) ? now.host : draft.host;
  const added = draft.added.filter((player) => !find(facts.players, player));
  const overtaken = draft.overtaken || base.version !== now.base.version;
  // The cursor stays with its game, wherever that stands now.
  const row = games.findIndex(({ id }) => id === draft.games[draft.row]?.id);
  return { ...draft, base: now.base, games, fines, host, added, overtaken, row: row < 0 ? games.length : row };
}

export function load() {
  const merged = facts.evening?.merged ?? {};
  const text = localStorage.getItem(KEY)?.replace(/[0-9a-f-]{36}/g, (id) => merged[id] ?? id);
  Object.assign(sheet, text && !facts.closed ? laidOver(JSON.parse(text)) : fromStored());
  tidy();
  sheet.overtaken &&= hasChanges();
}

const firstSeats = () => facts.seats ?? facts.players.map(({ id }) => id);
// At a tournament's table, the desk has said after which game somebody withdrew.
const stillSeated = (seats, played) => seats.filter((id) => !(facts.left?.[id] <= played));

// One blank line waits at the end, with the seats of the line before it.
export function tidy() {
  const { games } = sheet;
  while (games.length > 1 && games.slice(-2).every(isBlank) && sheet.row < games.length - 1) games.pop();
  const last = games[games.length - 1];
  const played = games.filter((row) => !row.void).length;
  const hasRoom = !facts.closed && played < facts.most.games;
  const seats = stillSeated(last?.nextSeats ?? last?.players ?? firstSeats(), played);
  if (!last || (hasRoom && !isBlank(last))) games.push(blankRow(seats));
  sheet.row = Math.max(0, Math.min(sheet.row, games.length - 1));
}

export function keep() {
  const isReseated = `${[...sheet.games[0].players].sort()}` !== `${stillSeated(firstSeats(), 0).sort()}`;
  const isBegun = sheet.added.length || (!facts.stored.games.length && isReseated);
  try {
    if (hasChanges() || isBegun) localStorage.setItem(KEY, JSON.stringify(sheet));
    else forget();
    return true;
  } catch {
    return false;
  }
}

export const forget = () => localStorage.removeItem(KEY);

// A draft that the other address has already is not overwritten, and then this one stays.
export function moveTo(address) {
  if (localStorage.getItem(DRAFTS + address)) return;
  if (localStorage.getItem(KEY)) localStorage.setItem(DRAFTS + address, JSON.stringify(sheet));
  forget();
}

export const current = () => sheet.games[sheet.row];
export const players = () => [...facts.players, ...sheet.added].map((each, index) => ({ ...each, sign: facts.signs[index] ?? "" }));
export const playerOf = (id) => find(players(), { id }) ?? { id, name: facts.evening?.known[id] ?? "?", sign: "?" };
export const wasThere = (id) => sheet.games.some((row) => !row.void && row.players.includes(id));

export function isChanged(row) {
  return isStored(row) ? contentOf(row) !== contentOf(find(sheet.base.games, row)) : !isBlank(row);
}

// Without the blank lines at the end.
export function writtenRows() {
  const rows = [...sheet.games];
  while (rows.length && isBlank(rows[rows.length - 1])) rows.pop();
  return rows;
}

export function hasChanges() {
  const isFineNews = (fine) => fine.withdrawn || !find(sheet.base.fines, fine);
  return sheet.games.some(isChanged) || sheet.fines.some(isFineNews) || sheet.host !== (sheet.base.host ?? null);
}

// By the index of their row. Before saving, the row under the cursor may be unfinished.
export function problems(saving = false) {
  const found = new Map();
  const written = writtenRows().length;
  sheet.games.forEach((row, index) => {
    const isWaiting = index >= written;
    if (isStored(row) ? !isChanged(row) : isWaiting && (saving || index !== sheet.row)) return;
    const [text, player] = problemOf(row, !saving && index === sheet.row) ?? [];
    if (text) found.set(index, say(text, playerOf(player)));
  });
  return found;
}

export function asPosted() {
  const games = writtenRows().map(({ nextSeats, number, editable, format, ...row }) => row);
  const posted = { version: sheet.base.version, games };
  if (!facts.evening) return posted;
  const named = JSON.stringify([games, sheet.fines]);
  const guests = [...facts.players, ...sheet.added].filter(({ id }) => !(id in facts.evening.known) && named.includes(id));
  // A new evening that names no host would get the calendar's, whoever is shown here.
  const host = sheet.host === (sheet.base.host ?? null) && !facts.evening.isNew ? {} : { host: sheet.host };
  return { ...posted, date: facts.evening.date, fines: sheet.fines, guests, ...host };
}

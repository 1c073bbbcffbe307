// The sheet as typed so far. It is kept in the browser until it is saved or discarded.
import { say } from "../ui/dom.js";
import { keepStorage } from "../ui/outbox.js";
import { facts, texts } from "./facts.js";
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
  return {
    base: facts.stored,
    games,
    fines,
    host,
    added: [],
    row: games.length,
    pen: null,
    overtaken: false,
    notTaken: [],
  };
}

// A draft may name players who have no column on this date.
function addedFor(draft) {
  const named = JSON.stringify([draft.games, draft.fines]);
  const known = Object.entries(facts.evening?.known ?? {}).map(([id, name]) => ({ id, name }));
  const others = known.filter((player) => named.includes(player.id) && !find(draft.added, player));
  return [...draft.added, ...others].filter((player) => !find(facts.players, player));
}

// Lays a draft over what is stored now. Where both have changed a game, the stored one stands,
// and `notTaken` holds the draft's, to be shown.
function laidOver(draft) {
  const { base } = draft;
  const now = fromStored();
  const notTaken = [...(draft.notTaken ?? [])];
  for (const before of base.games) {
    const [mine, theirs] = [find(draft.games, before), find(now.games, before) ?? { ...before, void: true }];
    if (mine && new Set([before, mine, theirs].map(contentOf)).size === 3) notTaken.push({ mine, before });
  }
  const games = now.games.map((stored) => {
    const [mine, before] = [find(draft.games, stored), find(base.games, stored)];
    const isMine = mine && (!before || contentOf(before) === contentOf(stored));
    return isMine ? { ...mine, number: stored.number, editable: stored.editable, format: stored.format } : stored;
  });
  const isNew = (kind) => (item) => !find(base[kind], item) && !find(now[kind], item);
  for (const row of draft.games.filter(isNew("games"))) {
    const next = draft.games.slice(draft.games.indexOf(row)).find((each) => isStored(each) && find(games, each));
    games.splice(next ? games.indexOf(find(games, next)) : games.length, 0, row);
  }
  const fines = [
    ...now.fines.map((stored) => find(draft.fines, stored) ?? stored),
    ...draft.fines.filter(isNew("fines")),
  ];
  const host = draft.host === (base.host ?? null) ? now.host : draft.host;
  const overtaken = draft.overtaken || base.version !== now.base.version;
  // The cursor stays with its game, wherever that stands now.
  const row = games.findIndex(({ id }) => id === draft.games[draft.row]?.id);
  return {
    ...draft,
    base: now.base,
    games,
    fines,
    host,
    added: addedFor(draft),
    overtaken,
    notTaken,
    row: row < 0 ? games.length : row,
  };
}

export function load() {
  const merged = facts.evening?.merged ?? {};
  const text = localStorage.getItem(KEY)?.replace(/[0-9a-f-]{36}/g, (id) => merged[id] ?? id);
  Object.assign(sheet, text && !facts.closed ? laidOver(JSON.parse(text)) : fromStored());
  tidy();
  sheet.overtaken &&= hasChanges() || sheet.notTaken.length > 0;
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
    if (hasChanges()) keepStorage();
    return true;
  } catch {
    return false;
  }
}

export const forget = () => localStorage.removeItem(KEY);

export const hasDraftAt = (address) => localStorage.getItem(DRAFTS + address) !== null;

// Guests from the calendar have a column on this date only, so the draft takes them along.
export function moveTo(address) {
  const guests = facts.players.filter(({ id }) => !(id in facts.evening.known) && wasThere(id));
  if (localStorage.getItem(KEY))
    localStorage.setItem(DRAFTS + address, JSON.stringify({ ...sheet, added: [...guests, ...sheet.added] }));
  forget();
}

export const current = () => sheet.games[sheet.row];

// Whoever has no sign of their own gets the next spare one.
export function players() {
  const spare = [...facts.signs];
  return [...facts.players, ...sheet.added].map((each) => ({ ...each, sign: each.sign ?? spare.shift() ?? "" }));
}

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
    if (text) found.set(index, say(texts[text], playerOf(player)));
  });
  return found;
}

export function asPosted() {
  const games = writtenRows().map((written, index, rows) => {
    const { nextSeats, twoHands, number, editable, format, ...row } = written;
    return { ...row, before: isStored(written) ? undefined : rows.slice(index).find(isStored)?.id };
  });
  const posted = { version: sheet.base.version, games };
  if (!facts.evening) return posted;
  const named = JSON.stringify([games, sheet.fines]);
  const guests = [...facts.players, ...sheet.added].filter(
    ({ id }) => !(id in facts.evening.known) && named.includes(id),
  );
  // A new evening that names no host would get the calendar's, whoever is shown here.
  const host = sheet.host === (sheet.base.host ?? null) && !facts.evening.isNew ? {} : { host: sheet.host };
  return { ...posted, date: facts.evening.date, fines: sheet.fines, guests, ...host };
}

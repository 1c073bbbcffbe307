// What a tap or a key does to the sheet. The pen says what the next name is a mark for.
import { newId } from "../ui/queue.js";
import { facts, fineTypes } from "./facts.js";
import {
  blankRow,
  doubledIn,
  finalists,
  hasAllHalves,
  isBlank,
  isIn,
  isStored,
  loserByHalves,
  mayChange,
  pairKey,
  stillIn,
} from "./rows.js";
import { current, isChanged, players, sheet, tidy } from "./sheet.js";

const { columns } = facts;
export const TALLY_PENS = columns.tallies.map((_, index) => `tally:${index}`);
export const FINE_PENS = fineTypes.map((_, index) => `fine:${index}`);
// From left to right.
export const COLUMN_PENS = [...TALLY_PENS, columns.halves && "halves", columns.order && "order", "loser"].filter(
  Boolean,
);

const lastHalf = (row) => row.halves[row.halves.length - 1];

export function penInHand() {
  if (sheet.pen) return sheet.pen;
  const row = current();
  const lacksHalves = columns.halves && mayChange(row) && !hasAllHalves(row) && (!row.loser || row.halves.length);
  return lacksHalves ? "halves" : "loser";
}

// The kind of pen, and the column or the kind of fine that it is for.
export function parts(pen = penInHand()) {
  const [kind, index] = pen.split(":");
  return [kind, (kind === "tally" ? columns.tallies : fineTypes)[index]];
}

// A mark for the wrong player is made, and shown as a fault. Were it dropped, whoever types
// without looking up would put every later mark in the wrong place.
function mayMark(id) {
  const [row, [kind]] = [current(), parts()];
  if (kind === "fine") return true;
  if (!mayChange(row, kind)) return false;
  return kind !== "order" || (row.halves.length > 0 && stillIn(row, lastHalf(row)).includes(id));
}

// The pad offers only the names that fit.
export function fits(id) {
  const [row, [kind, column]] = [current(), parts()];
  const isInFinal = kind === "loser" || column?.final;
  return mayMark(id) && (isForAnyone(kind) || ((isInFinal && finalists(row)) || row.players).includes(id));
}

export const isForAnyone = (kind) => ["seats", "sitOut", "fine"].includes(kind);

// A finished row is left for an open one right below it. A correction stays in view.
function leaveRow() {
  tidy();
  const next = sheet.games[sheet.row + 1];
  sheet.pen = null;
  if (next && !next.loser && !isStored(next)) sheet.row += 1;
}

function goOn() {
  Object.assign(sheet, { pen: null, together: false });
  if (current().loser && penInHand() !== "halves") leaveRow();
}

function seat(row, id, isSeated) {
  const order = players().map((player) => player.id);
  const changed = (seats) => order.filter((each) => (each === id ? isSeated : seats.includes(each)));
  row.players = changed(row.players);
  row.nextSeats &&= changed(row.nextSeats);
}

// From this row on, until the player's next coming or going.
export function comeOrGo(id, first = sheet.row) {
  const wasSeated = sheet.games[first].players.includes(id);
  for (const row of sheet.games.slice(first).filter((each) => mayChange(each))) {
    if (row.players.includes(id) !== wasSeated) break;
    seat(row, id, !wasSeated);
  }
}

const marks = {
  loser(row, id) {
    row.loser = id;
    leaveRow();
  },
  halves(row, id) {
    if (hasAllHalves(row)) Object.assign(row, { halves: [], loser: null });
    row.halves.push({ loser: id, out: [] });
    row.loser = loserByHalves(row) ?? row.loser;
    if (columns.order && row.players.length > 2) sheet.pen = "order";
    else goOn();
  },
  order(row, id) {
    const half = lastHalf(row);
    if (sheet.together && half.out.length) half.out[half.out.length - 1].push(id);
    else half.out.push([id]);
    sheet.together = false;
    if (!stillIn(row, half).length) goOn();
  },
  tally(row, id, { dice, throws, final }) {
    row.tallies.push({ player: id, dice, throws, final });
    goOn();
  },
  seats(_row, id) {
    comeOrGo(id);
    goOn();
  },
  sitOut(row, id) {
    // The line after it begins with the seats as they were.
    const nextSeats = row.nextSeats ?? row.players;
    seat(row, id, !row.players.includes(id));
    row.nextSeats = nextSeats;
    goOn();
  },
  fine(_row, id, kind, size) {
    sheet.fines.push({
      id: newId(),
      player: id,
      fine_type: kind.id,
      quantity: null,
      amount: null,
      withdrawn: false,
      ...size,
    });
    goOn();
  },
};

// `size` is the quantity or the amount of a fine that asks for one.
export function mark(id, size) {
  const [kind, which] = parts();
  if (mayMark(id)) marks[kind](current(), id, which, size);
}

export function removeFine(id) {
  const isGiven = sheet.base.fines.some((fine) => fine.id === id);
  if (isGiven) sheet.fines.find((fine) => fine.id === id).withdrawn = true;
  else sheet.fines = sheet.fines.filter((fine) => fine.id !== id);
}

export const rowInDoubt = () => sheet.games.find((row) => isChanged(row) && doubledIn(row));

// The name of a text that says why no line can go above the current one, or nothing.
export function whyNoInsert() {
  if (isBlank(current())) return "isBlank";
  if (isStored(current()) && !facts.evening) return "onlyAtTheEnd";
  return sheet.games.filter((row) => !isBlank(row)).length < facts.most.games ? null : "isFull";
}

export const edits = {
  // The two marks become one that says what both said.
  oneHand() {
    const row = rowInDoubt();
    const [one, other] = doubledIn(row);
    Object.assign(one, { throws: one.throws ?? other.throws, final: one.final || other.final });
    row.tallies = row.tallies.filter((tally) => tally !== other);
  },
  twoHands() {
    const row = rowInDoubt();
    row.twoHands = [...(row.twoHands ?? []), pairKey(doubledIn(row))];
  },
  together() {
    sheet.together = penInHand() === "order" && !sheet.together;
  },
  // Ends an order of getting out. If it was begun, the rest got out together.
  next() {
    if (penInHand() !== "order") return;
    const half = lastHalf(current());
    const rest = half?.out.length ? stillIn(current(), half) : [];
    if (rest.length && sheet.together) half.out[half.out.length - 1].push(...rest);
    else if (rest.length) half.out.push(rest);
    goOn();
  },
  erase() {
    const [row, [kind, column]] = [current(), parts()];
    if (!mayChange(row, kind)) return;
    if (kind === "loser") row.loser = null;
    if (kind === "halves") row.halves = [];
    if (kind === "order" && row.halves.length) lastHalf(row).out = [];
    if (kind === "tally") row.tallies = row.tallies.filter((tally) => !isIn(column, tally));
  },
  insert() {
    if (isBlank(sheet.games[sheet.games.length - 1])) sheet.games.pop();
    sheet.games.splice(sheet.row, 0, blankRow(current().players));
    sheet.pen = null;
  },
  strike() {
    const row = current();
    if (!isStored(row)) sheet.games.splice(sheet.row, 1);
    else if (row.editable === "all") row.void = !row.void;
    sheet.pen = null;
  },
};

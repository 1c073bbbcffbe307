// A game as a row, and what is wrong with it. The referee has the last word when the sheet is saved.
import { afterHalves } from "../ui/halves.js";
import { newId } from "../ui/queue.js";
import { facts } from "./facts.js";

export const blankRow = (players) => ({
  id: newId(),
  players: [...players],
  loser: null,
  halves: [],
  tallies: [],
  void: false,
});
export const isStored = (row) => "number" in row;
export const isBlank = (row) => !isStored(row) && !row.loser && !row.halves.length && !row.tallies.length;

// `what` is "loser", or anything else of the row.
export function mayChange(row, what) {
  const editable = row.editable ?? "all";
  return !facts.closed && !row.void && (editable === "all" || editable === what);
}

function outcomeOf(row) {
  const losers = row.halves.map((half) => half.loser);
  return afterHalves(facts.whoPlaysOn[row.format ?? facts.columns.format], losers);
}

export const loserByHalves = (row) => outcomeOf(row).loser;
export const finalists = (row) => outcomeOf(row).finalists;

export const hasAllHalves = (row) => Boolean(loserByHalves(row) || finalists(row));
export const stillIn = (row, half) => row.players.filter((id) => id !== half.loser && !half.out.flat().includes(id));

export function isIn(column, tally) {
  return `${column.dice}` === `${tally.dice}` && column.throws === tally.throws && column.final === tally.final;
}

export const pairKey = (pair) =>
  pair
    .map(({ player, dice, throws, final }) => `${player} ${dice} ${throws} ${final}`)
    .sort()
    .join();

// Two marks in different columns that may be the same hand, unless the typist has said they are not.
export function doubledIn(row) {
  const { tallies, twoHands = [] } = row;
  const mayBeOne = ([one, other]) =>
    one.player === other.player &&
    `${one.dice}` === `${other.dice}` &&
    !isIn(one, other) &&
    (one.throws ?? other.throws) === (other.throws ?? one.throws);
  const pairs = tallies.flatMap((one, index) => tallies.slice(index + 1).map((other) => [one, other]));
  return pairs.find((pair) => mayChange(row) && mayBeOne(pair) && !twoHands.includes(pairKey(pair)));
}

// Equal for two rows that say the same.
export function contentOf(row) {
  const tallies = [false, true].map((final) => row.tallies.filter((tally) => tally.final === final));
  const strokes = tallies.map((some) => some.map(({ player, dice, throws }) => [player, dice, throws]));
  const halves = row.halves.map(({ loser, out }) => [loser, out]);
  return JSON.stringify([[...row.players].sort(), row.loser, halves, strokes, row.void]);
}

// The name of a text and the player whom it is about, or nothing. A row `inHand` may still lack marks.
export function problemOf(row, inHand) {
  if (row.void) return null;
  if (row.players.length < 2 || row.players.length > facts.most.players) return ["seatCount"];
  const marked = [row.loser, ...row.halves.flatMap((half) => [half.loser, ...half.out.flat()])];
  const stranger = [...marked, ...row.tallies.map((tally) => tally.player)].find(
    (id) => id && !row.players.includes(id),
  );
  if (stranger) return ["notSeated", stranger];
  if (row.tallies.length > facts.most.tallies) return ["tooManyTallies"];
  if (row.loser && (loserByHalves(row) ?? row.loser) !== row.loser) return ["wrongLoser"];
  const inFinal = row.tallies.filter((tally) => tally.final).map((tally) => tally.player);
  const onlooker = [row.loser, ...inFinal].find((id) => id && finalists(row)?.includes(id) === false);
  if (onlooker) return ["notInFinal", onlooker];
  if (doubledIn(row)) return ["twice", doubledIn(row)[0].player];
  if (inHand && !row.loser) return null;
  if (!row.loser) return ["noLoser"];
  if (inFinal.length && !finalists(row)) return ["noFinal"];
  if (!inHand && row.halves.some((half) => half.out.length && stillIn(row, half).length)) return ["wrongOrder"];
  return null;
}

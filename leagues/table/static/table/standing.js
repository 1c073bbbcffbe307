// Where an entry leaves a game, as far as the phone can tell before the referee has answered.
// It knows what the entry itself says and what the referee has sent ahead (pages/standing.py).
// All else is null, and the pads then say so and ask. The phone never judges dice.
import { afterHalves } from "../ui/halves.js";

const UNKNOWN_TURN = { player: null, throws: 0, limit: null, next: null };
const BETWEEN_ROUNDS = { turn: UNKNOWN_TURN, midRound: false, hands: {}, rollOff: null };
const FULL_LIMIT = 3;

// `counts` are the mats, the stock and the lost halves. Where they may have moved, they stay as last known.
const lastKnown = (counts) => counts && { ...counts, hold: false };

// The round is over, and with it perhaps the half or the game.
export function unknown({
  seated,
  playing = seated,
  final = undefined,
  counts = undefined,
  paused = [],
  suddenDeath = [],
}) {
  const others = final ? playing : seated;
  const blank = { status: null, lost: null, stock: null, spare: 0, out: [], counts: lastKnown(counts) };
  return { ...BETWEEN_ROUNDS, ...blank, seated, playing: others, inHalf: others, final, paused, suddenDeath };
}

// Those who may have a turn. A break ends by itself where one would play alone, which the phone may have missed.
export const rolling = (now) => now.playing.filter((id) => !now.status || !now.paused.includes(id));

function withTwoRolling(now) {
  return rolling(now).length > 1 ? now : { ...now, paused: now.paused.filter((id) => !now.playing.includes(id)) };
}

function newHalf(now, playing, lost, final, { stock, oneRound }) {
  const counts = { mats: {}, stock, lost, final, hold: true };
  const spare = oneRound || now.suddenDeath?.includes("round") ? 0 : stock - 1;
  const full = { status: "playing", stock: true, spare, counts };
  return withTwoRolling({ ...unknown(now), ...full, playing, inHalf: playing, lost, final });
}

export const mayEarnBonus = ({ limit }, rules) => rules.bonusRoll && (limit ?? FULL_LIMIT) === FULL_LIMIT;

export function opening(players, starter, rules) {
  const first = players.indexOf(starter);
  const next = [...players.slice(first + 1), ...players.slice(0, first)];
  return {
    ...newHalf({ seated: players }, players, [], false, rules),
    turn: { ...UNKNOWN_TURN, player: starter, next },
  };
}

const over = ({ seated }, status, loser) => ({ ...unknown({ seated }), status, loser });

function afterHalf(now, loser, rules) {
  if (now.final || now.suddenDeath.includes("half")) return over(now, "finished", loser);
  if (!now.lost) return unknown(now);
  const lost = [...now.lost, loser];
  const outcome = afterHalves(rules.whoPlaysOn, lost);
  if (outcome.loser) return over(now, "finished", loser);
  const playing = now.seated.filter((id) => outcome.finalists?.includes(id) ?? true);
  return newHalf(now, playing, lost, Boolean(outcome.finalists), rules);
}

// While the stock can spare the mats, nobody is out and the half goes on.
function afterMats(now, taker, taken) {
  if (!(taken <= now.spare)) return unknown(now);
  const { mats, stock } = now.counts;
  const counts = { ...now.counts, mats: { ...mats, [taker]: (mats[taker] ?? 0) + taken }, stock: stock - taken };
  return { ...now, ...BETWEEN_ROUNDS, spare: now.spare - taken, counts };
}

function afterRound(now, { loser, mats } = { loser: null, mats: undefined }) {
  return { ...afterMats(now, loser, mats), beforeRound: now };
}

function afterTurn(now, dice, throws) {
  const { player, limit, limitAfter, next } = now.turn;
  if (!next) return unknown(now);
  if (!next.length) return afterRound(now);
  const turn = { player: next[0], throws: 0, limit: limitAfter?.[throws] ?? limit, next: next.slice(1) };
  return { ...now, turn, midRound: true, hands: { ...now.hands, [player]: dice } };
}

function afterRoll(now, { player, dice, kept }, rules) {
  const throws = now.turn.throws + 1;
  const sixes = dice.filter((face) => face === 6).length;
  const earnsBonus = throws === FULL_LIMIT && sixes > 1 && mayEarnBonus(now.turn, rules);
  if (throws >= (now.turn.limit ?? Infinity) && !earnsBonus) return afterTurn(now, [...kept, ...dice], throws);
  const turn = { ...now.turn, player, throws, dice, kept, keeps: null, lying: null };
  return { ...now, midRound: true, turn };
}

function reseated(now, change) {
  const seated = change(now.seated);
  const [playing, inHalf] = [now.playing, now.inHalf].map(change);
  const inSeatOrder = (ids) => seated.filter((id) => ids.includes(id));
  return { ...now, ...BETWEEN_ROUNDS, out: [], seated, playing: inSeatOrder(playing), inHalf: inSeatOrder(inHalf) };
}

function withBreak(now, player, isPaused) {
  const paused = [...now.paused.filter((id) => id !== player), ...(isPaused ? [player] : [])];
  return { ...now, ...BETWEEN_ROUNDS, paused };
}

export function after(before, entry, rules) {
  if (entry.type === "withdraw") return before;
  if (entry.type === "tally") return { ...before, beforeRound: null };
  // Of a game that is over, the server tells only how it ended.
  const now = { ...(before.turn ? before : unknown(before)), beforeRound: null };
  switch (entry.type) {
    case "roll":
      return afterRoll(now, entry, rules);
    case "stand":
      return afterTurn(now, [...(now.turn.kept ?? []), ...(now.turn.dice ?? [])], now.turn.throws);
    case "hand":
      return afterTurn(now, entry.dice, entry.throws);
    case "round":
      return afterRound(now, entry);
    case "roll_off":
      return afterRound(now);
    case "ruling":
      return afterRound(before.beforeRound ?? unknown({ seated: now.seated }), entry);
    case "penalty":
      return afterMats(now, entry.player, 1);
    case "half":
      return afterHalf(now, entry.loser, rules);
    case "result":
      return over(now, "finished", entry.loser);
    case "void":
      return over(now, "void");
    case "pause":
    case "resume":
      return withBreak(now, entry.player, entry.type === "pause");
    case "sudden_death":
      return { ...now, suddenDeath: [...now.suddenDeath, entry.by], spare: entry.by === "round" ? 0 : now.spare };
    case "join":
      return reseated(withBreak(now, entry.player, false), (ids) => [...new Set([...ids, entry.player])]);
    case "leave": {
      const without = reseated(withBreak(now, entry.player, false), (ids) => ids.filter((id) => id !== entry.player));
      // The leaver's mats go where the referee says.
      if (now.counts?.mats[entry.player]) without.counts = lastKnown(now.counts);
      return now.stock || now.final ? withTwoRolling(without) : unknown(without);
    }
    default:
      return unknown(now);
  }
}

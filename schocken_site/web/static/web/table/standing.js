// Where an entry leaves a game, as far as the phone can tell before the referee has answered.
// It knows what the entry itself says and what the referee has sent ahead (table/standing.py).
// All else is null, and the pads then say so and ask. The phone never judges dice.

const UNKNOWN_TURN = { player: null, throws: 0, limit: null, next: null };
const BETWEEN_ROUNDS = { turn: UNKNOWN_TURN, midRound: false, hands: {} };

// The round is over, and with it perhaps the half or the game.
export function unknown({ seated, playing, final }) {
  const others = final ? playing : seated;
  const blank = { status: null, lost: null, stock: null, spare: 0 };
  return { ...BETWEEN_ROUNDS, ...blank, seated, playing: others, inHalf: others, final };
}

function newHalf(seated, playing, lost, final) {
  const full = { status: "playing", stock: true, spare: 0 };
  return { ...BETWEEN_ROUNDS, ...full, seated, playing, inHalf: playing, lost, final };
}

export function opening(players, starter) {
  const first = players.indexOf(starter);
  const next = [...players.slice(first + 1), ...players.slice(0, first)];
  return { ...newHalf(players, players, [], false), turn: { ...UNKNOWN_TURN, player: starter, next } };
}

const over = ({ seated }, status, loser) => ({ ...unknown({ seated }), status, loser });

function afterHalf(now, loser, { whoPlaysOn }) {
  if (now.final) return over(now, "finished", loser);
  if (!now.lost) return unknown(now);
  const lost = [...now.lost, loser];
  const lettered = [...new Set(lost)];
  const letter = (id) => String.fromCharCode(97 + lettered.indexOf(id));
  const letters = whoPlaysOn[lost.map(letter).join("")];
  if (letters === "") return over(now, "finished", loser);
  const playing = now.seated.filter((id) => letters?.includes(letter(id)) ?? true);
  return newHalf(now.seated, playing, lost, Boolean(letters));
}

// While the stock can spare the mats, nobody is out and the half goes on.
function afterMats(now, mats) {
  if (!(mats <= now.spare)) return unknown(now);
  return { ...now, ...BETWEEN_ROUNDS, spare: now.spare - mats, matsHold: false };
}

function afterRound(now, mats) {
  const { playing, stock, spare, final, lost, seated, inHalf, status } = now;
  const beforeRound = { playing, stock, spare, final, lost, seated, inHalf, status };
  return { ...afterMats(now, mats), beforeRound };
}

function afterTurn(now, dice, throws) {
  const { player, limit, limitAfter, next } = now.turn;
  if (!next) return unknown(now);
  if (!next.length) return afterRound(now);
  const turn = { player: next[0], throws: 0, limit: limitAfter?.[throws] ?? limit, next: next.slice(1) };
  return { ...now, turn, midRound: true, hands: { ...now.hands, [player]: dice } };
}

function afterRoll(now, { player, dice, kept }) {
  const throws = now.turn.throws + 1;
  if (throws === now.turn.limit) return afterTurn(now, [...kept, ...dice], throws);
  const turn = { ...now.turn, player, throws, dice, kept, keeps: null, lying: null };
  return { ...now, midRound: true, turn };
}

function reseated(now, change) {
  const seated = change(now.seated);
  const [playing, inHalf] = [now.playing, now.inHalf].map(change);
  const inSeatOrder = (ids) => seated.filter((id) => ids.includes(id));
  return { ...now, ...BETWEEN_ROUNDS, seated, playing: inSeatOrder(playing), inHalf: inSeatOrder(inHalf) };
}

export function after(before, entry, rules) {
  // Of a game that is over, the server tells only how it ended.
  const now = { ...(before.turn ? before : unknown(before)), beforeRound: null };
  switch (entry.type) {
    case "roll":
      return afterRoll(now, entry);
    case "stand":
      return afterTurn(now, [...(now.turn.kept ?? []), ...(now.turn.dice ?? [])], now.turn.throws);
    case "hand":
      return afterTurn(now, entry.dice, entry.throws);
    case "round":
      return afterRound(now, entry.mats);
    case "ruling":
      return afterRound(before.beforeRound ?? unknown({ seated: now.seated }), entry.mats);
    case "penalty":
      return afterMats(now, 1);
    case "half":
      return afterHalf(now, entry.loser, rules);
    case "result":
      return over(now, "finished", entry.loser);
    case "void":
      return over(now, "void");
    case "join":
      return reseated(now, (ids) => [...new Set([...ids, entry.player])]);
    case "leave": {
      const without = reseated(now, (ids) => ids.filter((id) => id !== entry.player));
      return now.stock || now.final ? without : unknown(without);
    }
    default:
      return unknown(now);
  }
}

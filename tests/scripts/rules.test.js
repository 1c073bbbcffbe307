// What a phone works out without signal is held to cases that the referee generates (cases.py).
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { leaderOf, lineupAfter } from "/static/table/lineup.js";
import { after, opening } from "/static/table/standing.js";

const python = `${process.env.VENV ?? ".venv"}/bin/python`;
const env = { ...process.env, DJANGO_SETTINGS_MODULE: "tests.settings" };
const { games, cards } = JSON.parse(execFileSync(python, ["-m", "tests.scripts.cases"], { env, maxBuffer: 1e8 }));

const ENTRIES_AHEAD = 6;
const rulesOf = ({ rules, players }) => ({ ...rules, stock: rules.stockByPlayers[players.length] ?? rules.stock });
// No pad stands with a roll or chooses a newcomer's seat, and rolls need a limit that is known.
const isOffered = (entry, phone) => !entry.stand && !entry.after && (entry.type !== "roll" || phone.turn?.limit);

// The phone may say that it does not know. What it does say must be the referee's word.
function claimsOf(phone) {
  const claims = {};
  if (phone.status) Object.assign(claims, { status: (now) => now.status, loser: (now) => now.loser ?? null });
  if (phone.status !== "playing") return claims;
  claims.playing = (now) => [...now.playing].sort();
  claims.halves = (now) => [now.lost, now.final];
  if (phone.turn.player) claims.turn = (now) => [now.turn.player, now.turn.throws];
  if (phone.turn.limit) claims.limit = (now) => now.turn.limit;
  if (phone.counts?.hold)
    claims.mats = (now) => [now.counts.stock, ...phone.seated.map((id) => now.counts.mats[id] ?? 0)];
  return claims;
}

function compare(phone, referee, story, compared = {}) {
  for (const [name, read] of Object.entries(claimsOf(phone))) {
    assert.deepEqual(read(phone), read(referee), `${name}: ${read(phone)} is not ${read(referee)} after ${story()}`);
    compared[name] = (compared[name] ?? 0) + 1;
  }
}

test("a game opens as the referee opens it", () => {
  for (const game of games) {
    const phone = opening(game.players, game.starter, rulesOf(game));
    compare(phone, game.standings[0], () => "the start");
    assert.equal(phone.status, "playing");
  }
});

test("wherever the signal goes, what the phone says of the next entries is the referee's word", () => {
  const compared = {};
  for (const game of games) {
    for (const [first, standing] of game.standings.entries()) {
      let phone = standing;
      const entries = game.entries.slice(first, first + ENTRIES_AHEAD);
      for (const [step, entry] of entries.entries()) {
        if (!isOffered(entry, phone)) break;
        phone = after(phone, entry, rulesOf(game));
        const story = () => JSON.stringify([entries.slice(0, step + 1), standing]);
        compare(phone, game.standings[first + step + 1], story, compared);
      }
    }
  }
  // A phone that never knew anything would pass the comparison.
  for (const claim of ["loser", "halves", "turn", "limit", "mats"]) assert.ok(compared[claim] > 1000, claim);
});

test("a tournament's table goes on with the players and the leader that the desk would name", () => {
  for (const { card, losers, lineups } of cards) {
    const games = losers.map((loser) => ({ now: { loser } }));
    const found = [...lineups, null].map((_, played) => lineupAfter({ card, games: games.slice(0, played) }, 0));
    assert.deepEqual(found, [...lineups, null]);
  }
});

test("the last loser at this table leads, and otherwise the first seat", () => {
  const lost = (loser, ...seated) => ({ now: { loser, seated } });
  const games = [lost("B", "A", "B"), lost("D", "C", "D"), lost(null, "A", "B")];
  assert.equal(leaderOf({ games }, ["A", "B"]), "B");
  assert.equal(leaderOf({ games }, ["E", "A"]), "E");
});

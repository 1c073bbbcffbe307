// What the phone shows: the evening as the server last told it, with the queue applied.
// Online, slow and offline differ only in how long the queue is.

import { $, say } from "../ui/dom.js";
import { items } from "../ui/queue.js";
import { seatsAny } from "./lineup.js";
import { after, opening, unknown } from "./standing.js";

const LOADED = Date.now();

export const facts = () => JSON.parse(document.querySelector("#table-facts").textContent);
export const { texts } = facts();

// `past` holds the last entries in force, each with the standing before it. `hasEarlier` says that there are earlier ones.
const entriesInForce = (game) => (game.hasEarlier ? Infinity : game.past.length);
export const isEmpty = (game) => entriesInForce(game) === 0;
export const isTakenBack = (game) => game.now.status === "void" && entriesInForce(game) === 1;
export const mayRun = (game) => !["finished", "void"].includes(game.now.status);
export const pointOf = ({ game }) => `${game?.id}.${game?.version}`;

export function inWords(entry, names) {
  const faces = [...(entry.kept ?? []), ...(entry.dice ?? [])];
  // A noted hand is called what its button is called.
  const button = entry.type === "tally" && !entry.throws && $(`[data-action=hand][value="${faces.join("")}"]`);
  const dice = button && !button.dataset.throws ? button.textContent.trim() : faces.join(" ");
  const name = names[entry.loser ?? entry.player ?? entry.winner] ?? texts.nextPlayer;
  return say(texts[entry.type === "roll_off" && !entry.loser ? "roll_off_won" : entry.type], { name, dice });
}

export function rulesOf(evening, game = evening.game) {
  const rules = game.rules ?? evening.rules;
  return { ...rules, stock: rules.stockByPlayers[game.began] ?? rules.stock };
}

// The last game before this one in which one of its players sat.
export function previous(evening, game) {
  const earlier = evening.games.slice(0, evening.games.indexOf(game));
  return earlier.filter((each) => !isTakenBack(each) && seatsAny(each, game.now.seated)).pop();
}

// Each of these returns false if the server's state holds the item already.
function applyEntry(evening, { subject, body, sent, at }) {
  const game = evening.games.find(({ id }) => id === subject);
  const version = body.version ?? (sent ? sent.version - 1 : game?.version);
  if (!game || version < game.version) return false;
  const lostTrack = unknown({ seated: game.now.seated, counts: game.now.counts });
  if (version > game.version) Object.assign(game, { now: lostTrack, past: [], hasEarlier: true });
  if (body.type === "undo") game.now = game.past.pop()?.before ?? lostTrack;
  else {
    game.past.push({ entry: body.id, body, before: game.now });
    game.now = after(game.now, body, rulesOf(evening, game));
  }
  Object.assign(game, { version: version + 1, ahead: true, playedAt: Date.parse(body.entered_at) || at });
  return true;
}

export function nextNumber({ games }, eveningId) {
  return Math.max(0, ...games.filter((game) => game.evening === eveningId).map((game) => game.number)) + 1;
}

function applyStart(evening, { body: { id, evening: eveningId, players, starter }, at }) {
  if (!(starter in evening.names) || evening.games.some((game) => game.id === id)) return false;
  const game = { id, evening: eveningId, starter, version: 0, past: [], ahead: true };
  Object.assign(game, { date: evening.open?.date, playedAt: at, began: players.length });
  const now = opening(players, starter, rulesOf(evening, game));
  evening.games.push({ ...game, number: nextNumber(evening, eveningId), now });
  return true;
}

function applyCreation(evening, { body }) {
  if (body.date && !(body.date < evening.open?.date)) evening.open = { id: body.id, date: body.date };
  if (body.guest && !(body.id in evening.names)) {
    evening.names[body.id] = body.name;
    evening.regulars.push(body.id);
  }
  return false;
}

// The table of an earlier day has its own games in the queue. A guest is the whole club's.
export function itemsOf(club) {
  const day = facts().day ?? null;
  const isOfDay = (item) => item.body.guest || (item.day ?? null) === day;
  return items().filter((item) => (item.club ?? item.body.club ?? club) === club && isOfDay(item));
}

// The facts with `game`, the one in view. `queue` is for a part of the queue.
export function tonight(queue) {
  const evening = facts();
  for (const item of queue ?? itemsOf(evening.club)) {
    if (item.refusal) continue;
    const { type, players, id } = item.body;
    const isNews = (type ? applyEntry : players ? applyStart : applyCreation)(evening, item);
    // A page that was opened after the item arrived has been asked for its game on purpose.
    const leadsTo = (isNews || !(item.sent?.at < LOADED)) && (players ? id : item.leadsTo);
    if (evening.games.some((game) => game.id === leadsTo)) evening.shown = leadsTo;
  }
  return { ...evening, game: evening.games.find(({ id }) => id === evening.shown) };
}

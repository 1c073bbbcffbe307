// The time and date at the club. A phone's own clock may be wrong, or set to another zone.
import { facts, mayRun } from "./evening.js";
import { live } from "./live.js";

const DAY_MS = 24 * 60 * 60 * 1000;

export const serverTime = () => Date.now() - live.clockError;

// Returns today's date and, in the small hours, yesterday's, whose evening may still go on.
export function datesAtTheClub() {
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

// True if an earlier evening left the game in view running. A saved page or a tab may still show it.
export function isLeftOver({ game, card, lullMs }) {
  if (card || !game?.date || !mayRun(game)) return false;
  return !datesAtTheClub().includes(game.date) && !(serverTime() < game.playedAt + lullMs);
}

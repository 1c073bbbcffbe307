// What the desk has to hear from a table's phone: that it has sent all, or what it could not store.
import { ask } from "../ui/network.js";
import { discard } from "../ui/outbox.js";
import { items } from "../ui/queue.js";
import { serverTime } from "./dates.js";
import { tonight } from "./evening.js";

const EVERY_MS = 2000;

const unsentByCard = () => {
  const unsent = items().filter((item) => !item.sent && item.club?.startsWith("/card/"));
  const cards = new Set(unsent.map((item) => item.club));
  return new Map([...cards].map((card) => [card, unsent.filter((item) => item.club === card)]));
};

function asGames(unsent) {
  const games = new Map();
  for (const { subject, body } of unsent) {
    if (!games.has(subject)) games.set(subject, { id: subject, entries: [] });
    if (body.type) games.get(subject).entries.push(body);
    else Object.assign(games.get(subject), { players: body.players, starter: body.starter, seen: body.seen });
  }
  return [...games.values()];
}

// What the server has answered for is not offered to it again.
const offered = new Set();

async function handToDesk(card, unsent) {
  const ids = unsent.map((item) => item.body.id).join();
  if (offered.has(ids) || !unsent.every((item) => item.refusal)) return;
  const { status, answer } = await ask(`${card}late/`, { games: asGames(unsent) });
  if ("at_the_desk" in answer || (answer.errors && status < 429)) offered.add(ids);
  if (!answer.at_the_desk) return;
  unsent.forEach(discard);
  document.querySelector("#at-the-desk").hidden = false;
}

async function reportAllSent() {
  const { card, club, games } = tonight();
  const standing = games.filter((game) => game.now.status !== "void");
  const isTimeUp = card.lastStart && serverTime() >= Date.parse(card.lastStart);
  const hasEnded = standing.length && standing.every((game) => game.now.loser);
  if (card.isAwaited && isTimeUp && hasEnded && !unsentByCard().has(club)) {
    await ask(`${club}all-sent/`, { games: standing.map((game) => game.id) });
  }
}

async function follow() {
  const handing = [...unsentByCard()].map(([card, unsent]) => handToDesk(card, unsent));
  await Promise.allSettled([...handing, reportAllSent()]);
  setTimeout(follow, EVERY_MS);
}

follow();

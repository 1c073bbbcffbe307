// At a tournament's table the draw has fixed the seats, and the stage says whether a game follows.
// The phone works that out so that it can go on without signal. The server has the last word.
import { live } from "./live.js";

export const serverTime = () => Date.now() - live.clockError;

// Who plays the next game and who leads it, or nothing if the table is done.
export function nextLineup({ card, games }) {
  const losers = games.map((game) => game.now.loser).filter(Boolean);
  const hasLife = (id) => !card.lives || losers.filter((loser) => loser === id).length < card.lives;
  const isIn = (id) => hasLife(id) && !(card.left[id] <= losers.length);
  const players = card.seats.filter(isIn);
  const isTooLate = card.lastStart && serverTime() >= Date.parse(card.lastStart);
  const isDone = players.length <= card.survivors || (!card.lives && losers.length >= card.games);
  if (card.closed || isDone || isTooLate) return null;
  const last = Math.max(0, card.seats.indexOf(losers[losers.length - 1]));
  return { players, leader: [...card.seats.slice(last), ...card.seats].find(isIn) };
}

// At a tournament's table the draw has fixed the seats, and the stage says whether a game follows.
// The phone works that out so that it can go on without signal. The server has the last word.
import { live } from "./live.js";

export const serverTime = () => Date.now() - live.clockError;

const losersOf = (games) => games.map((game) => game.now.loser).filter(Boolean);
export const livesLeft = ({ card, games }, id) =>
  Math.max(0, card.lives - losersOf(games).filter((loser) => loser === id).length);

export function playersIn({ card, games }) {
  const hasLife = (id) => !card.lives || livesLeft({ card, games }, id) > 0;
  return card.seats.filter((id) => hasLife(id) && !(card.left[id] <= losersOf(games).length));
}

// Who plays the next game and who leads it, or nothing if the table is done.
export function nextLineup({ card, games }) {
  const losers = losersOf(games);
  const players = playersIn({ card, games });
  const isTooLate = card.lastStart && serverTime() >= Date.parse(card.lastStart);
  const isDone = players.length <= card.survivors || (!card.lives && losers.length >= card.games);
  if (card.closed || isDone || isTooLate) return null;
  const last = Math.max(0, card.seats.indexOf(losers[losers.length - 1]));
  return { players, leader: [...card.seats.slice(last), ...card.seats].find((id) => players.includes(id)) };
}

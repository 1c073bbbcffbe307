// Who plays the next game, and who leads it. The phone works that out to go on without signal.
// At a tournament's table, `card` holds the drawn seats and what the stage says about further games.

const losersOf = (games) => games.map((game) => game.now.loser).filter(Boolean);

export const seatsAny = (game, players) => game.now.seated.some((id) => players.includes(id));

export const livesLeft = ({ card, games }, id) =>
  Math.max(0, card.lives - losersOf(games).filter((loser) => loser === id).length);

export function playersIn({ card, games }) {
  const hasLife = (id) => !card.lives || livesLeft({ card, games }, id) > 0;
  return card.seats.filter((id) => hasLife(id) && !(card.left[id] <= losersOf(games).length));
}

// The loser of these players' last game leads, if seated.
export function leaderOf({ games }, players) {
  const loser = losersOf(games.filter((game) => seatsAny(game, players))).pop();
  return players.includes(loser) ? loser : players[0];
}

function lineupOfCard({ card, games }, time) {
  const losers = losersOf(games);
  const players = playersIn({ card, games });
  const isTooLate = card.lastStart && time >= Date.parse(card.lastStart);
  const isDone = players.length <= card.survivors || (!card.lives && losers.length >= card.games);
  if (card.closed || isDone || isTooLate) return null;
  const last = Math.max(0, card.seats.indexOf(losers[losers.length - 1]));
  return { players, leader: [...card.seats.slice(last), ...card.seats].find((id) => players.includes(id)) };
}

// Returns the players and leader of the game after the one in view, or nothing if none follows.
export function lineupAfter(evening, time) {
  if (evening.card) return lineupOfCard(evening, time);
  const players = evening.game?.now.seated;
  return players && { players, leader: leaderOf(evening, players) };
}

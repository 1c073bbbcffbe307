// What a game's lost halves come to. The referee sends `whoPlaysOn` (games/rules/who_plays_on.py), in
// which players are lettered as they first lose: "aa" is two halves lost by one player.

// Returns the game's `loser` or its two `finalists`. With neither, everybody plays another half.
export function afterHalves(whoPlaysOn, losers) {
  const lettered = [...new Set(losers)];
  const letter = (id) => String.fromCharCode(97 + lettered.indexOf(id));
  const letters = whoPlaysOn[losers.map(letter).join("")];
  if (letters === "") return { loser: losers[losers.length - 1] };
  return letters ? { finalists: lettered.filter((id) => letters.includes(letter(id))) } : {};
}

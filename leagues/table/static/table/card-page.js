// The table page as a tournament's card opens it.
import { outbox } from "../ui/outbox.js";
import { livesLeft, playersIn } from "./lineup.js";
import "./card-late.js";
import { setClock } from "./clock.js";
import { tonight } from "./evening.js";
import { live } from "./live.js";
import "./table.js";

// The seats count the games that still wait on this phone too.
function showSeats() {
  const evening = tonight();
  const { card, games } = evening;
  const playing = playersIn(evening);
  document.querySelectorAll("#card-seats [data-lives]").forEach((seat, index) => {
    const id = card.seats[index];
    const lives = playing.includes(id) ? livesLeft(evening, id) : 0;
    seat.textContent = card.lives || !playing.includes(id) ? card.livesInWords[lives] : "";
  });
  const finished = document.querySelector("#card-seats [data-finished]");
  if (finished) finished.textContent = games.filter((game) => game.now.loser).length;
}

live.addEventListener("swap", () => setClock(live.clockError));
live.addEventListener("swap", showSeats);
outbox.addEventListener("change", showSeats);
showSeats();

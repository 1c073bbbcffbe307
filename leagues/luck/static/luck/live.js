// The table fetches its page when the game moves. The odds may also become ready in between.
import { refresh } from "../table/live.js";

const PAUSE_MS = 3000;

setInterval(() => !document.hidden && document.querySelector("#chances [data-waiting]") && refresh(), PAUSE_MS);

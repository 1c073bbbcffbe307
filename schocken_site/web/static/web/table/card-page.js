// The table page as a tournament's card opens it.
import { setClock } from "./clock.js";
import { live } from "./live.js";
import "./table.js";

live.addEventListener("swap", () => setClock(live.clockError));

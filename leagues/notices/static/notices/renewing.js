// A push service may replace a subscription, and signing in again ends the club's copy.
import { choices, isWanted, subscribe } from "./push.js";

// Without signal it is left to the next visit.
if (isWanted())
  choices()
    .then((chosen) => chosen.push.length && subscribe(chosen))
    .catch(() => {});

// Nobody touches the hall's screen, so its long lists turn their own pages.
import "../table/awake.js";
import "./watch.js";

const TURN_MS = 8000;

setInterval(() => {
  for (const pane of document.querySelectorAll(".pane")) {
    const isAtEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1;
    // The last lines stay in view, since one of them may have been cut.
    pane.scrollTop = isAtEnd ? 0 : pane.scrollTop + pane.clientHeight * 0.85;
  }
}, TURN_MS);

// Leads to the page that closes the evening, once the server has all that this phone has entered.
import { $ } from "../ui/dom.js";
import { outbox } from "../ui/outbox.js";
import { refused, waiting } from "../ui/queue.js";
import { toast } from "./drawing.js";
import { isEmpty, texts, tonight } from "./evening.js";
import { hasSignal } from "./live.js";
import { takeBack } from "./record.js";

function leaveWhenSent() {
  if (waiting().length && hasSignal()) return outbox.addEventListener("change", leaveWhenSent, { once: true });
  if (refused().length) return $("#refused").scrollIntoView();
  if (!hasSignal()) return toast(texts.formNeedsSignal);
  const { url, placeholder } = $("#close-evening").dataset;
  location.assign(url.replace(placeholder, tonight().open.id));
}

export const closingActions = {
  closeEvening() {
    const evening = tonight();
    // A game that was begun and never played would be reported as still running.
    if (hasSignal() && evening.game && isEmpty(evening.game)) takeBack(evening, evening.game);
    leaveWhenSent();
  },
};

// What was not accepted, as one card for each cause with one choice for all that is held behind it.

import { replaceRun, runOf, sendAnyway, voidBefore } from "./conflicts.js";
import { needsDrawing, say } from "./dom.js";
import { release } from "./outbox.js";
import { builtOn, forget, leaveOut, refused, update } from "./queue.js";

const MOST_LINES = 4;
// A card appears under a thumb that was on its way to the table.
const SLIP_MS = 500;
const section = document.querySelector("#refused");
const texts = section.dataset;

// Each refused item that is not held behind another, with those that are held behind it.
function questions() {
  const causes = new Map();
  const found = [];
  for (const item of refused()) {
    // Where the cause has been discarded, the first that was held behind it takes its place.
    const cause = item.refusal.after ?? item.body.id;
    if (causes.has(cause)) causes.get(cause).behind.push(item);
    else found.push(causes.set(cause, { item, behind: [] }).get(cause));
  }
  return found;
}

// The answers that this question has. Each runs once its items are waiting again.
function answersTo({ item, behind }) {
  const { compared, twin, busy } = item.refusal;
  const discard = () => [item, ...builtOn(item, behind)].forEach(forget);
  const beside = () => sendAnyway(item);
  if (item.refusal.isTwinFine) return { once: discard, twice: beside };
  if (!compared) {
    const canSkip = item.body.type && builtOn(item, behind).length;
    return { again() {}, skip: canSkip && (() => leaveOut(item)), discard };
  }
  const run = runOf(item, [item, ...behind]);
  if (busy) return { stored: discard, voidStored: () => voidBefore(item, compared, texts.void), beside };
  const send = (way) => () => {
    // The two phones have kept score of the same table, so what they agree on later counts once.
    if (twin) for (const each of behind) update(each, { isSameTable: true });
    replaceRun(item, run, way.entries, compared);
  };
  const instead = compared.instead?.entries.length && send(compared.instead);
  const stored = send({ entries: [] });
  return twin ? { stored, instead, beside } : { stored, instead, both: compared.both && send(compared.both) };
}

function showAccount(part, { lines, then = "" }) {
  const more = lines.length - MOST_LINES;
  const shown = more > 1 ? [...lines.slice(0, MOST_LINES), say(texts.more, { count: more })] : lines;
  const row = (textContent) => Object.assign(document.createElement("li"), { textContent });
  part.querySelector("ul").append(...shown.map(row));
  part.querySelector("p").textContent = then;
}

function card(question) {
  const { item, behind } = question;
  const { reason, compared, busy } = item.refusal;
  const made = section.querySelector("template").content.cloneNode(true);
  const part = (name) => made.querySelector(`[data-${name}]`);
  const own = compared && !busy ? runOf(item, [item, ...behind]) : builtOn(item, behind);
  const later = behind.filter((each) => !own.includes(each));
  part("label").textContent = item.label;
  if (reason) part("reason").textContent = reason;
  showAccount(part("phone"), compared && !busy ? compared.phone : { lines: [item, ...own].map(({ label }) => label) });
  if (compared) showAccount(part("stored"), compared.stored);
  else part("stored").remove();
  part("later").hidden = !later.length;
  part("later").textContent = say(texts.later, { count: later.length });
  const answers = answersTo(question);
  for (const button of made.querySelectorAll("[data-answer]")) {
    const answer = answers[button.dataset.answer];
    if (!answer) button.remove();
    button.disabled = true;
    setTimeout(() => (button.disabled = false), SLIP_MS);
    button.onclick = () => release([item, ...behind], answer);
  }
  if (answers.both) part("answer=both").querySelector("small").textContent = compared.both.then;
  return made;
}

export function showQuestions() {
  const open = questions();
  if (!needsDrawing(section, open)) return;
  section.hidden = !open.length;
  const cards = section.querySelector("div");
  cards.textContent = "";
  cards.append(...open.map(card));
}

// The grid's page: takes the taps and keys. A button names its action in data-do.
import { $ } from "../ui/dom.js";
import { addGuest, askSize, drawCompany, moveToDate, togglePresent } from "./company.js";
import { draw, revealCursor } from "./drawing.js";
import { facts, texts } from "./facts.js";
import {
  COLUMN_PENS,
  edits,
  FINE_PENS,
  mark,
  parts,
  penInHand,
  removeFine,
  TALLY_PENS,
  whyNoInsert,
} from "./marking.js";
import { send } from "./saving.js";
import { forget, hasChanges, keep, load, playerOf, players, problems, sheet, tidy } from "./sheet.js";

const MOST_UNDOS = 200;
const earlier = [];
let isSending = false;

function show(faults = problems()) {
  draw(faults);
  drawCompany();
}

function tell(reason) {
  Object.assign($("#not-saved"), { textContent: reason ?? "", hidden: !reason });
}

// Every change goes through here, so that it is kept and drawn.
function move(step, reveal = true) {
  step();
  tidy();
  tell(keep() ? null : texts.notKept);
  show();
  if (reveal) revealCursor();
}

function change(edit, reveal) {
  const before = JSON.stringify(sheet);
  move(edit, reveal);
  if (before !== JSON.stringify(sheet)) earlier.push(before);
  if (earlier.length > MOST_UNDOS) earlier.shift();
}

const goTo = (row, pen = null) => move(() => Object.assign(sheet, { row, pen, together: false }));
const takePen = (pen) => goTo(sheet.row, pen);

async function markPlayer(id) {
  const [kind, fine] = parts();
  const asks = kind === "fine" && fine.asks;
  const size = asks && (await askSize(fine, playerOf(id)));
  if (asks && !size) takePen(null);
  else change(() => mark(id, size));
}

async function save() {
  if (!hasChanges()) return;
  const faults = problems(true);
  let [reason, row] = [texts.mendFirst, [...faults.keys()][0]];
  if (!faults.size) {
    isSending = $("[data-do=save]").disabled = true;
    const refusal = await send();
    if (!refusal) return;
    isSending = false;
    ({ reason, row } = refusal);
    if (row !== undefined) faults.set(row, reason);
  }
  if (row !== undefined) Object.assign(sheet, { row, pen: null });
  show(faults);
  tell(reason);
  revealCursor();
}

const actions = {
  ...Object.fromEntries(Object.entries(edits).map(([name, edit]) => [name, () => change(edit)])),
  insert() {
    const reason = whyNoInsert();
    if (reason) $("#question .bad").textContent = texts[reason];
    else change(edits.insert);
  },
  mark: ({ value }) => markPlayer(value),
  pen: ({ value }) => takePen(value === sheet.pen ? null : value),
  goTo: ({ value }) => goTo(Number(value)),
  present: ({ value }) => change(() => togglePresent(value), false),
  removeFine: ({ value }) => change(() => removeFine(value), false),
  undo: () => earlier.length && move(() => Object.assign(sheet, JSON.parse(earlier.pop()))),
  discard({ dataset }) {
    if (!confirm(dataset.ask)) return;
    forget();
    change(load);
  },
  save,
};

// A tap under a name marks that player. Any other only moves the cursor.
function tapCell(cell) {
  const { pen, player } = cell.dataset;
  const row = Number(cell.parentElement.dataset.row ?? sheet.row);
  goTo(row, pen);
  if (player) markPlayer(player);
}

const after = (pens) => pens[(pens.indexOf(sheet.pen) + 1) % pens.length];
const beside = (by) => COLUMN_PENS[COLUMN_PENS.indexOf(penInHand()) + by] ?? sheet.pen;

const keys = {
  ArrowUp: () => goTo(sheet.row - 1),
  ArrowDown: () => goTo(sheet.row + 1),
  ArrowLeft: () => takePen(beside(-1)),
  ArrowRight: () => takePen(beside(1)),
  Escape: () => takePen(null),
  Backspace: actions.undo,
  Delete: () => change(edits.erase),
  Enter: () => change(edits.next),
  "=": () => change(edits.together),
  "+": () => takePen(after(TALLY_PENS)),
  "*": () => takePen(after(FINE_PENS)),
  ...(facts.evening && { "-": () => takePen("seats"), "/": () => takePen("sitOut") }),
};

function onKey(event) {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (isSending || $("dialog[open]") || target.matches("input, select, textarea")) return;
  if (key === "Enter" && (ctrlKey || metaKey)) return save();
  if (ctrlKey || metaKey || altKey || (key === "Enter" && target.matches("a, button, summary"))) return;
  const player = players().find(({ sign }) => sign === key.toUpperCase());
  if (!player && !keys[key]) return;
  event.preventDefault();
  if (!player) keys[key]();
  else if (!event.repeat) markPlayer(player.id);
}

function onClick({ target, detail }) {
  const [button, cell] = [target.closest("[data-do]"), target.closest("#grid tbody :is(td, th)")];
  if (isSending || !(button || cell)) return;
  const place = button && [button.parentElement, [...button.parentElement.children].indexOf(button)];
  if (button) actions[button.dataset.do](button);
  else tapCell(cell);
  if ($("dialog[open]")) return;
  // Somebody on a keyboard stays on their button, although it may have been drawn anew.
  const next = detail ? $("#grid") : place?.[0].children[place[1]];
  next?.focus({ preventScroll: true });
}

function onSubmit(event) {
  const form = event.target;
  if (!["guest", "move"].includes(form.id)) return;
  event.preventDefault();
  if (form.id === "move") return moveToDate(form.elements.date.value);
  change(() => addGuest(form.elements.guest.value), false);
  form.reset();
  $("#grid").focus({ preventScroll: true });
}

load();
show();
if (!facts.closed) {
  if (hasChanges()) revealCursor();
  else keep();
  document.addEventListener("keydown", onKey);
  document.addEventListener("click", onClick);
  document.addEventListener("submit", onSubmit);
  $("#host")?.addEventListener("change", ({ target }) => change(() => (sheet.host = target.value || null), false));
  // Another tab has typed on the same sheet.
  addEventListener("storage", ({ key }) => key?.endsWith(facts.draft) && location.reload());
  // Going back must not show a sheet that was saved since.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

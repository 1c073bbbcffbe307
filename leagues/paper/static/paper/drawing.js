// Draws the sheet and its pad.
import { $, say } from "../ui/dom.js";
import { shortName } from "../ui/names.js";
import { changesIn } from "./changes.js";
import { facts, fineTypes, texts } from "./facts.js";
import { COLUMN_PENS, FINE_PENS, fits, isForAnyone, parts, penInHand, rowInDoubt } from "./marking.js";
import { doubledIn, finalists, hasAllHalves, isIn, isStored, mayChange } from "./rows.js";
import { current, hasChanges, isChanged, playerOf, players, sheet, wasThere, writtenRows } from "./sheet.js";

const LEFT_PENS = COLUMN_PENS.filter((pen) => pen !== "loser");
const signs = (ids, between = " ") => ids.map((id) => playerOf(id).sign).join(between);
const short = (name) =>
  shortName(
    name,
    players().map((player) => player.name),
  );
const classes = (wanted) =>
  Object.keys(wanted)
    .filter((name) => wanted[name])
    .join(" ");

export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// What stays the same is not replaced: a button that is replaced under a finger loses the tap.
export function fill(place, children) {
  children.forEach((child, index) => {
    const old = place.children[index];
    if (!old) place.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  while (place.children.length > children.length) place.lastElementChild.remove();
}

// A stored game keeps its number, and new ones count on from the highest.
function numberOf(index) {
  const stored = sheet.games.filter(isStored);
  const added = sheet.games.slice(0, index + 1).filter((row) => !isStored(row)).length;
  return sheet.games[index].number ?? Math.max(0, ...stored.map((row) => row.number)) + added;
}

const gameAt = (index) => say(texts.game, { number: numberOf(index) });

function written(row, pen) {
  if (pen === "halves") return signs(row.halves.map((half) => half.loser));
  if (pen !== "order") return signs(row.tallies.filter((each) => isIn(parts(pen)[1], each)).map((each) => each.player));
  const orders = row.halves.map((half) => half.out.map((place) => signs(place, "=")).join(" "));
  return orders.some(Boolean) ? orders.join(" | ") : "";
}

function gameLine(row, index, columns, faults) {
  const isCurrent = index === sheet.row && !facts.closed;
  const aimsAt = (pen) => isCurrent && penInHand() === pen;
  const left = LEFT_PENS.map((pen) =>
    element("td", { class: classes({ extra: true, aimed: aimsAt(pen) }), "data-pen": pen }, written(row, pen)),
  );
  const crosses = columns.map(({ id, absent }) => {
    const away = !row.players.includes(id);
    const [sign, meaning] = row.loser === id ? ["✕", "lost"] : away ? ["–", "away"] : [""];
    const cell = { class: classes({ absent, away, aimed: aimsAt("loser") }), "data-pen": "loser", "data-player": id };
    return element("td", meaning ? { ...cell, "aria-label": texts[meaning] } : cell, sign);
  });
  const locked = isStored(row) && row.editable !== "all";
  const look = classes({
    current: isCurrent,
    changed: isChanged(row),
    faulty: faults.has(index),
    struck: row.void,
    locked,
  });
  return element(
    "tr",
    { class: look, "data-row": index },
    element("th", { scope: "row" }, numberOf(index)),
    ...left,
    ...crosses,
  );
}

const finesInForce = () => sheet.fines.filter((fine) => !fine.withdrawn);
const kindOf = (fine) => fineTypes.find(({ id }) => id === fine.fine_type);

function sizeOf(fine) {
  const { scale = 1 } = kindOf(fine) ?? {};
  const digits = { minimumFractionDigits: fine.amount && scale > 1 ? 2 : 0 };
  const size = fine.quantity ?? (fine.amount && fine.amount / scale);
  return size ? size.toLocaleString(document.documentElement.lang, digits) : "";
}

function linesBelow(columns) {
  const line = (label, cellOf) =>
    element("tr", {}, element("th", { scope: "row", colspan: LEFT_PENS.length + 1 }, label), ...columns.map(cellOf));
  const losses = ({ id, absent }) => {
    const lost = sheet.games.filter((row) => !row.void && row.loser === id).length;
    return element("td", { class: classes({ absent }) }, lost || "");
  };
  const fines =
    (pen) =>
    ({ id, absent }) => {
      const given = finesInForce().filter((fine) => fine.player === id && kindOf(fine) === parts(pen)[1]);
      const look = classes({ absent, aimed: penInHand() === pen });
      const text = given.some(sizeOf) ? given.map(sizeOf).join(" + ") : given.length || "";
      return element("td", { class: look, "data-pen": pen, "data-player": id }, text);
    };
  return [line($("#below").dataset.lost, losses), ...FINE_PENS.map((pen) => line(parts(pen)[1].name, fines(pen)))];
}

function drawTable(faults) {
  const isFined = (id) => finesInForce().some((fine) => fine.player === id);
  const columns = players().map((player) => ({ ...player, absent: !wasThere(player.id) && !isFined(player.id) }));
  const head = $("#grid thead tr");
  const names = columns.map(({ name, sign, absent }) =>
    element(
      "th",
      { scope: "col", class: classes({ absent }) },
      element("span", { class: "upright" }, short(name)),
      element("b", { class: "sign" }, sign),
    ),
  );
  fill(head, [...[...head.children].slice(0, LEFT_PENS.length + 1), ...names]);
  fill(
    $("#games"),
    sheet.games.map((row, index) => gameLine(row, index, columns, faults)),
  );
  fill($("#below"), linesBelow(columns));
}

function question() {
  const [row, [kind, which]] = [current(), parts()];
  if (kind === "fine") return say(texts.who, { what: which.name });
  const half = row.halves.length + (kind === "halves");
  let text = say(texts[kind === "tally" ? "who" : kind], { what: which?.label, half });
  if (kind === "halves" && hasAllHalves(row)) text = say(texts[kind], { half: 1 });
  if (kind === "loser" && finalists(row)) text = texts.final;
  if (!mayChange(row, kind)) text = row.void ? texts.struck : texts.locked;
  return `${gameAt(sheet.row)}: ${text}`;
}

export const nameButton = ({ id, name, sign }, attributes) =>
  element(
    "button",
    { type: "button", value: id, ...attributes },
    element("small", { "aria-hidden": true }, sign),
    element("span", { class: classes({ long: /[^\s-]{9}/.test(short(name)) }) }, short(name)),
  );

function drawPad(faults) {
  const [kind] = parts();
  const inDoubt = sheet.games.indexOf(rowInDoubt());
  const [index, fault] =
    inDoubt < 0 ? ([...faults].pop() ?? []) : [inDoubt, say(texts.twice, playerOf(doubledIn(rowInDoubt())[0].player))];
  $("#twice").hidden = inDoubt < 0;
  fill($("#question"), [
    element("b", {}, question()),
    element("span", { class: "bad" }, fault ? `${gameAt(index)}: ${fault}` : ""),
  ]);
  $("#ordering").hidden = kind !== "order";
  $("[data-do=together]").setAttribute("aria-pressed", String(Boolean(sheet.together)));
  for (const pen of document.querySelectorAll("[data-do=pen]"))
    pen.setAttribute("aria-pressed", String(pen.value === penInHand()));
  const offered = players().filter(({ id }) => isForAnyone(kind) || wasThere(id));
  fill(
    $("#names"),
    offered.map((player) => nameButton(player, { "data-do": "mark", ...(fits(player.id) ? {} : { disabled: "" }) })),
  );
}

const button = (action, value, ...text) =>
  element("button", { type: "button", class: "quiet", "data-do": action, value }, ...text);
const nameOf = (id) => playerOf(id).name;

function drawLists(faults) {
  fill(
    $("#problems"),
    [...faults].map(([index, text]) => element("li", {}, button("goTo", index, `${gameAt(index)}: ${text}`))),
  );
  const fines = finesInForce().map((fine) => {
    const size = sizeOf(fine) && ` (${sizeOf(fine)} ${kindOf(fine)?.counted})`;
    const text = element(
      "span",
      { class: "grow" },
      `${playerOf(fine.player).name}: ${kindOf(fine)?.name ?? "?"}${size}`,
    );
    return element("li", {}, text, facts.closed ? "" : button("removeFine", fine.id, texts.remove));
  });
  fill($("#fines"), fines);
  for (const list of [$("#problems"), $("#fines")]) list.hidden = !list.children.length;
}

function drawCounts() {
  const changed = writtenRows().filter(isChanged);
  const added = changed.filter((row) => !isStored(row));
  const struck = changed.filter((row) => row.void).length;
  const counts = say(texts.counts, { added: added.length, corrected: changed.length - added.length - struck, struck });
  const bare = facts.columns.halves && added.filter((row) => !row.halves.length).length;
  $("#counts").textContent = bare ? `${counts} ${say(texts.withoutHalves, { count: bare })}` : counts;
  const corrections = changed.filter(isStored).map((row) => {
    const [index, before] = [sheet.games.indexOf(row), sheet.base.games.find(({ id }) => id === row.id)];
    return element("li", {}, button("goTo", index, `${gameAt(index)}: ${changesIn(row, before, nameOf)}`));
  });
  fill($("#changes"), corrections);
  $("#changes").hidden = !corrections.length;
  $("#only-here").hidden = $("[data-do=save]").disabled = !hasChanges();
}

// `faults` holds a sentence for each faulty row, by its index.
export function draw(faults) {
  drawTable(faults);
  drawLists(faults);
  $("#changed-meanwhile").hidden = !sheet.overtaken;
  const notTaken = sheet.notTaken.map(({ mine, before }) =>
    say(texts.notTaken, { number: before.number, change: changesIn(mine, before, nameOf) }),
  );
  $("#not-taken").textContent = notTaken.join(" ");
  if (facts.closed) return;
  drawPad(faults);
  drawCounts();
}

// The pad is kept at the window's foot, so that it stays under the thumb while the grid grows.
export function revealCursor() {
  const cell = $("#grid td.aimed:not(.absent)") ?? $("#grid .current th");
  if (!cell) return;
  const grid = $("#grid");
  const [{ top, bottom, left, right }, frame] = [cell.getBoundingClientRect(), grid.getBoundingClientRect()];
  const above = frame.top + $("#grid thead").offsetHeight + cell.offsetHeight;
  const sideways = Math.min(0, left - frame.left - $("#grid .count").offsetWidth) + Math.max(0, right - frame.right);
  grid.scrollBy(sideways, Math.min(0, top - above) + Math.max(0, bottom - frame.bottom));
  scrollBy(0, $("#desk").getBoundingClientRect().bottom - innerHeight);
}

// The phone's one queue. Whatever the table records is saved here first, and posted in order.
// The server knows a repeat, so sending twice is harmless. An item is waiting, refused or sent.
// Phones keep their items through an upgrade, so only url, body, label, at and subject are certain.
import { ask, looksShutOut, objection } from "./network.js";

const PREFIX = "outbox:";
const RETRY_MS = 2000;
const KEEP_SENT_MS = 24 * 60 * 60 * 1000;
const { user, ...texts } = document.querySelector("#outbox").dataset;

// Fires "change", "answered" and "refused". `shutOut` is the club's objection, by club.
export const outbox = Object.assign(new EventTarget(), { stalled: false, shutOut: {} });
const tell = (what) => outbox.dispatchEvent(new Event(what));

// One key an item: two tabs never overwrite each other's.
const keyOf = (item) => PREFIX + item.body.id;
const save = (item) => localStorage.setItem(keyOf(item), JSON.stringify(item));
const stored = (item) => JSON.parse(localStorage.getItem(keyOf(item)));
const update = (item, changes) => stored(item) && save({ ...stored(item), ...changes });
export const forget = (item) => localStorage.removeItem(keyOf(item));

export const items = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => JSON.parse(localStorage.getItem(key)))
    .sort((a, b) => a.at - b.at);
export const waiting = () => items().filter((item) => !item.refusal && !item.sent);
export const refused = () => items().filter((item) => item.refusal);
export const signedOut = () => Object.values(outbox.shutOut).includes("signedOut");

// crypto.randomUUID is missing over plain HTTP, as on a pub's Wi-Fi.
export function newId() {
  const digit = () => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16);
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, digit);
}

// An item's `subject` is the id that later items depend on: an entry's game, else what it creates.
export function post(url, fields, notes) {
  const body = { id: newId(), ...fields };
  const at = Math.max(Date.now(), (items().pop()?.at ?? 0) + 1);
  try {
    save({ url, body, at, user, subject: body.id, ...notes });
  } catch (error) {
    alert(texts.unsaved);
    throw error;
  }
  tell("change");
  send();
  return body.id;
}

export function discard(item) {
  forget(item);
  tell("change");
}

export function sendAnyway(item) {
  for (const each of [item, ...refused().filter((other) => other.refusal.after === item.body.id)]) {
    delete each.refusal;
    delete each.body.careful;
    // Only its version keeps an undo that names no entry from retracting somebody else's.
    if (each.body.type !== "undo" || each.body.entry) delete each.body.version;
    save({ ...each, user });
  }
  tell("change");
  send();
}

// What was built on a refused item is held back with it, or it might land in the wrong half.
export function refuse(item, reason) {
  update(item, { refusal: { reason } });
  const subjects = [item.subject];
  for (const later of waiting()) {
    const mentions = later.url + JSON.stringify(later.body);
    if (subjects.some((id) => mentions.includes(id))) {
      subjects.push(later.subject);
      update(later, { refusal: { after: item.body.id } });
    }
  }
  outbox.stalled = false;
  tell("refused");
}

// Asks the club whether this phone is shut out. If so, nothing more is sent there.
export async function isShutOut(club) {
  const why = await objection(club);
  if (!why) return false;
  outbox.shutOut[club] = why;
  for (const item of waiting()) {
    if (why === "revoked" && item.club === club) update(item, { refusal: { reason: texts.revoked } });
  }
  tell("change");
  await window.caches?.delete("tables");
  return true;
}

// The ids that this page made up for things that the server turned out to have already.
export const adopted = {};

function markSent(item, { id, version }) {
  update(item, { sent: { at: Date.now(), version }, trouble: null });
  if (item.body.type || id === item.body.id) return;
  adopted[item.body.id] = id;
  for (const each of items()) {
    forget(each);
    save(JSON.parse(JSON.stringify(each).replaceAll(item.body.id, id)));
  }
}

let lastAnswer = {};
const gameOf = async (entry) => (await ask(entry.url.replace(/entries\/$/, ""))).answer;

// Dice tapped before the referee has said whose turn it is belong to whomever it names.
async function nameThrower(item) {
  const isCurrent = lastAnswer.id === item.subject && lastAnswer.version === item.body.version;
  const game = isCurrent ? lastAnswer : await gameOf(item);
  if (!game.id) return;
  // Without a turn any name will do: the referee refuses the dice, and says why.
  update(item, { body: { player: game.turn?.player ?? game.leader, ...stored(item)?.body } });
}

// Another phone has added the same guest.
async function sameGuest({ url, body }) {
  const query = new URLSearchParams({ club: body.club, name: body.name });
  return (await ask(`${url}?${query}`)).answer.results[0];
}

// The break has ended by itself. Or the game has ended as this entry says, by the dice or on another phone.
async function isNoNews(item, code) {
  if (code === "not_paused") return true;
  const { type, loser, schock_aus: throwers, out } = item.body;
  const isLateResult = type === "result" && ["game_over", "stale_version"].includes(code);
  const isLateHalf = type === "half" && code === "game_over" && !throwers?.length && !out?.length;
  return (isLateResult || isLateHalf) && (await gameOf(item)).loser === loser;
}

// Takes an entry out of the queue with its undo. The versions of those that follow close the gap.
function leaveOut(entry) {
  let gap = 0;
  for (const each of waiting().filter(({ subject }) => subject === entry.subject)) {
    const { id, entry: undone, version } = each.body;
    if ([id, undone].includes(entry.body.id)) {
      forget(each);
      gap++;
    } else if (version) update(each, { body: { ...each.body, version: version - gap } });
  }
}

// False, or an error, if the item has to wait.
async function deliver(item) {
  if (user && item.user && item.user !== user) {
    refuse(item, texts.otherUser);
    return true;
  }
  if (item.body.player === undefined && item.forNextThrower) await nameThrower(item);
  item = stored(item);
  if (!item || (item.forNextThrower && !item.body.player)) return !item;
  const { status, answer } = await ask(item.url, item.body);
  if (looksShutOut(status) && (await isShutOut(item.club))) return false;
  const isRefusal = answer.errors && status < 500 && ![401, 408, 429].includes(status);
  const code = isRefusal && answer.errors[0].code;
  const taken = code === "name_taken" ? await sameGuest(item) : status < 300 && answer;
  if (taken?.id) markSent(item, (lastAnswer = taken));
  else if (await isNoNews(item, code)) leaveOut(item);
  else if (isRefusal) refuse(item, answer.errors.map((error) => error.detail).join(" "));
  else {
    update(item, { trouble: status >= 400 ? status : null });
    return false;
  }
  tell("answered");
  return true;
}

let keeping;

// A browser short of space may clear what it was not asked to keep. Firefox puts the question to
// its user, so it is asked only once something has to wait.
function askToKeepStorage() {
  keeping ??= navigator.storage?.persist?.().catch(() => {});
}

let sending = false;

async function send() {
  if (sending) return;
  sending = true;
  try {
    for (let item; !signedOut() && (item = waiting()[0]); ) {
      outbox.stalled = !(await deliver(item).catch(() => false));
      tell("change");
      if (outbox.stalled) return askToKeepStorage();
    }
    outbox.stalled = false;
  } finally {
    sending = false;
  }
}

// The table forgets a sent item once its page shows it. That page may never be opened again.
for (const item of items()) if (item.sent?.at < Date.now() - KEEP_SENT_MS) forget(item);

addEventListener("online", send);
addEventListener("storage", () => tell("change"));
setInterval(send, RETRY_MS);
send();

// The phone's one queue. Whatever the table records is saved here first, and posted in order.
// The server knows a repeat, so sending twice is harmless.
import { comparison, replaceRun, runOf } from "./conflicts.js";
import { ask, looksShutOut, objection } from "./network.js";
import { adopt, following, forget, items, leaveOut, newId, save, stored, update, waiting } from "./queue.js";

export { newId };

const RETRY_MS = 2000;
const KEEP_SENT_MS = 24 * 60 * 60 * 1000;
const { user, ...texts } = document.querySelector("#outbox").dataset;

// Fires "change", "answered" and "refused". `shutOut` is the club's objection, by club.
export const outbox = Object.assign(new EventTarget(), { stalled: false, shutOut: {} });
const tell = (what) => outbox.dispatchEvent(new Event(what));

export const signedOut = () => Object.values(outbox.shutOut).includes("signedOut");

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

// Lets held items wait again, and has `answer` change them before any is sent. Entries keep a
// version, so no answer reaches further than what its question showed.
export function release(held, answer) {
  // Another tab may have answered already.
  if (!stored(held[0])?.refusal) return tell("change");
  for (const item of held) update(item, { refusal: undefined, trouble: undefined, user });
  answer();
  tell("change");
  tell("answered");
  send();
}

// What follows a refused item is held back with it, or it might land in the wrong half.
export function refuse(item, refusal, isHeldToo = (_later) => false) {
  update(item, { refusal });
  const behind = following(item, waiting()).map(({ body }) => body.id);
  for (const later of waiting()) {
    if (behind.includes(later.body.id) || isHeldToo(later)) update(later, { refusal: { after: item.body.id } });
  }
  outbox.stalled = false;
  keepStorage();
  tell("refused");
}

// Asks the club whether this phone is shut out. If so, nothing more is sent there.
export async function isShutOut(club) {
  const why = await objection(club);
  if (!why) return false;
  outbox.shutOut[club] = why;
  const isOfClub = (item) => item.club === club;
  const first = waiting().find(isOfClub);
  if (why === "revoked" && first) refuse(first, { reason: texts.revoked }, isOfClub);
  tell("change");
  await window.caches?.delete("tables");
  return true;
}

let lastAnswer = {};

function markSent(item, answer) {
  const { id, version } = answer;
  lastAnswer = answer;
  update(item, { sent: { at: Date.now(), version }, trouble: null });
  if (!item.body.type && id !== item.body.id) adopt(item.body.id, id);
}

const gameOf = async (entry) => (await ask(entry.url.replace(/entries\/$/, ""))).answer;

// Dice tapped before the referee has said whose turn it is belong to whomever it names.
async function nameThrower(item) {
  const isCurrent = lastAnswer.id === item.subject && lastAnswer.version === item.body.version;
  const game = isCurrent ? lastAnswer : await gameOf(item);
  if (!game.id) return false;
  if (game.version !== (item.body.version ?? game.version)) {
    await reconcile(item, texts.overtaken, {});
    tell("answered");
  } else {
    // Without a turn any name will do: the referee refuses the dice, and says why.
    update(item, { body: { player: game.turn?.player ?? game.leader, ...stored(item)?.body } });
  }
  return true;
}

// Another phone has added the same guest.
async function sameGuest({ url, body }) {
  const query = new URLSearchParams({ club: body.club, name: body.name });
  return (await ask(`${url}?${query}`)).answer.results[0];
}

// The break has ended by itself. Or the dice have ended the game as this entry says.
async function isNoNews(item, code) {
  if (code === "not_paused") return true;
  const { type, loser, schock_aus: throwers, out } = item.body;
  const namesOnlyALoser = ["result", "half"].includes(type) && !throwers?.length && !out?.length;
  return code === "game_over" && namesOnlyALoser && (await gameOf(item)).loser === loser;
}

// Another phone has got in first. What both say counts once, and about the rest the table is asked.
async function reconcile(item, reason, { twin = undefined, busy = undefined }) {
  const run = runOf(item, waiting());
  const game = twin ?? busy ?? item.subject;
  const club = item.club ?? (await gameOf(item)).club;
  const canCompare = club && (run.length || !item.body.type);
  const compared = canCompare && (await comparison(item, busy ? [] : run, game, club));
  // The table has tapped on meanwhile. The item is sent again, and compared with all that follows.
  if (!stored(item) || JSON.stringify(run) !== JSON.stringify(runOf(item, waiting()))) return;
  const isSameGame = item.body.type || (twin && item.isSameTable);
  if (compared?.agreed && isSameGame) replaceRun(item, run, compared.agreed, compared);
  else refuse(item, { reason: compared && item.body.type ? texts.overtaken : reason, compared, twin, busy });
}

// False, or an error, if the item has to wait.
async function deliver(item) {
  if (user && item.user && item.user !== user) {
    refuse(item, { reason: texts.otherUser }, (later) => later.user === item.user);
    return true;
  }
  if (item.body.player === undefined && item.forNextThrower) return nameThrower(item);
  const { status, answer } = await ask(item.url, item.body);
  if (looksShutOut(status) && (await isShutOut(item.club))) return false;
  const isRefusal = answer.errors && status < 500 && ![401, 408, 429].includes(status);
  const code = isRefusal && answer.errors[0].code;
  const taken = code === "name_taken" ? await sameGuest(item) : status < 300 && answer;
  const reason = isRefusal && answer.errors.map((error) => error.detail).join(" ");
  const isOvertaken = item.body.type ? code === "stale_version" : isRefusal && (answer.twin || answer.busy);
  if (taken?.id) markSent(item, taken);
  else if (await isNoNews(item, code)) leaveOut(item);
  else if (isOvertaken) await reconcile(item, reason, answer);
  else if (isRefusal) refuse(item, { reason, isTwinFine: answer.isTwinFine });
  else {
    update(item, { trouble: status >= 400 ? status : null });
    return false;
  }
  tell("answered");
  return true;
}

let hasAsked = false;

// A browser may clear what it was not asked to keep: any when it is short of space, and Safari when
// a site goes unvisited. Firefox puts the question to its user, so ask only once something waits.
export function keepStorage() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

let sending = false;

async function send() {
  if (sending) return;
  sending = true;
  try {
    while (!signedOut() && waiting().length) {
      outbox.stalled = !(await deliver(waiting()[0]).catch(() => false));
      tell("change");
      if (outbox.stalled) return keepStorage();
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

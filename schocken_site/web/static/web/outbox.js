// Whatever the table records is saved on the phone first and then posted to the API, in order.
// Each body brings its own id, so the server knows a repeat and sending twice is harmless.

const PREFIX = "outbox:";
const RETRY_MS = 2000;
const PATIENCE_MS = 10000;
const TRY_LATER = [401, 408, 429, 502, 503, 504];

// Fires "change", "refused", and "drained" when nothing is left to send.
export const outbox = Object.assign(new EventTarget(), { stalled: false, signedOut: false });
const tell = (what) => outbox.dispatchEvent(new Event(what));

// One key an item: two tabs never overwrite each other's.
const save = (item) => localStorage.setItem(PREFIX + item.body.id, JSON.stringify(item));
const remove = (item) => localStorage.removeItem(PREFIX + item.body.id);
const items = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => JSON.parse(localStorage.getItem(key)))
    .sort((a, b) => a.at - b.at);

export const waiting = () => items().filter((item) => !item.refusal);
export const refused = () => items().filter((item) => item.refusal);

// crypto.randomUUID is missing over plain HTTP, as on a pub's Wi-Fi.
export function newId() {
  const digit = () => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16);
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, digit);
}

// `subject` is the id that later items depend on: the game of an entry, else the thing created.
export function post(url, fields, label, subject) {
  const body = { id: newId(), ...fields };
  const at = Math.max(Date.now(), (items().at(-1)?.at ?? 0) + 1);
  try {
    save({ url, body, label, at, subject: subject ?? body.id });
  } catch (error) {
    alert(document.querySelector("#outbox").dataset.unsaved);
    throw error;
  }
  tell("change");
  send();
  return body.id;
}

export function discard(item) {
  remove(item);
  tell("change");
}

export function sendAnyway(item) {
  for (const each of [item, ...refused().filter((other) => other.refusal.after === item.body.id)]) {
    delete each.refusal;
    // Only its version keeps an undo that names no entry from retracting somebody else's.
    if (each.body.type !== "undo" || each.body.entry) delete each.body.version;
    save(each);
  }
  tell("change");
  send();
}

// What was built on a refused item is held back with it, or it might land in the wrong half.
function refuse(item, reason) {
  save({ ...item, refusal: { reason } });
  const subjects = [item.subject];
  for (const later of waiting()) {
    const mentions = later.url + JSON.stringify(later.body);
    if (subjects.some((id) => mentions.includes(id))) {
      subjects.push(later.subject);
      save({ ...later, refusal: { after: item.body.id } });
    }
  }
  tell("refused");
}

// Another phone has added the same guest. All that this one noted goes to that player instead.
async function adoptPlayer(item) {
  const query = new URLSearchParams({ club: item.body.club, name: item.body.name });
  const response = await fetch(`${item.url}?${query}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const [{ id }] = (await response.json()).results;
  remove(item);
  for (const key of Object.keys(localStorage)) {
    localStorage.setItem(key, localStorage.getItem(key).replaceAll(item.body.id, id));
  }
  return true;
}

// False if the item must wait.
async function deliver(item) {
  let response, answer;
  try {
    response = await fetch(item.url, {
      method: "POST",
      body: JSON.stringify(item.body),
      headers: {
        "Content-Type": "application/json",
        "Accept-Language": document.documentElement.lang,
        "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "",
      },
      redirect: "error",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    outbox.signedOut = response.status === 401;
    if (TRY_LATER.includes(response.status)) return false;
    // A hotspot's welcome page also says 200, but not in JSON.
    answer = response.ok ? await response.json() : await response.json().catch(() => ({}));
    if (answer.errors?.[0].code === "name_taken") return await adoptPlayer(item);
  } catch {
    return false;
  }
  if (response.ok) remove(item);
  else refuse(item, answer.errors?.map((e) => e.detail).join(" ") ?? `HTTP ${response.status}`);
  return true;
}

let sending = false;

async function send() {
  if (sending || !waiting().length) return;
  sending = true;
  try {
    for (let item; (item = waiting()[0]); ) {
      outbox.stalled = !(await deliver(item));
      tell("change");
      if (outbox.stalled) return;
    }
    tell("drained");
  } finally {
    sending = false;
  }
}

addEventListener("online", send);
addEventListener("storage", () => tell("change"));
setInterval(send, RETRY_MS);
send();

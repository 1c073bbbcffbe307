// The outbox's items as they lie in the phone's storage. An item is waiting, refused or sent.
// Phones keep their items through an upgrade, so only url, body, label, at and subject are certain.
// An item's `subject` is the id that later items depend on: an entry's game, else what it creates.

const PREFIX = "outbox:";

// One key an item: two tabs never overwrite each other's.
const keyOf = (item) => PREFIX + item.body.id;
export const save = (item) => localStorage.setItem(keyOf(item), JSON.stringify(item));
export const stored = (item) => JSON.parse(localStorage.getItem(keyOf(item)));
export const update = (item, changes) => stored(item) && save({ ...stored(item), ...changes });
export const forget = (item) => localStorage.removeItem(keyOf(item));

export const items = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => JSON.parse(localStorage.getItem(key)))
    .sort((a, b) => a.at - b.at);
export const waiting = () => items().filter((item) => !item.refusal && !item.sent);
export const refused = () => items().filter((item) => item.refusal);

// crypto.randomUUID is missing over plain HTTP, as on a pub's Wi-Fi.
export function newId() {
  const digit = () => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16);
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, digit);
}

// The ids that this page made up for things that the server turned out to have already.
export const adopted = {};

export function adopt(madeUp, id) {
  adopted[madeUp] = id;
  for (const each of items()) {
    forget(each);
    save(JSON.parse(JSON.stringify(each).replaceAll(madeUp, id)));
  }
}

function mentioning(first, later, textOf) {
  const subjects = [first.subject];
  return later.filter((item) => subjects.some((id) => textOf(item).includes(id)) && subjects.push(item.subject));
}

// Those of the later items that mean nothing without this one.
export const builtOn = (item, later) =>
  mentioning(item, later, ({ url, body }) => url + JSON.stringify({ ...body, seen: null }));

// Those, and the games that were begun after it: whether they can begin depends on how it ends.
export const following = (item, later) => mentioning(item, later, ({ url, body }) => url + JSON.stringify(body));

// Takes an entry out of the queue with its undo. The versions of those that follow close the gap.
export function leaveOut(entry) {
  let gap = 0;
  for (const each of waiting().filter(({ subject }) => subject === entry.subject)) {
    const { id, entry: undone, version } = each.body;
    if ([id, undone].includes(entry.body.id)) {
      forget(each);
      gap++;
    } else if (version) update(each, { body: { ...each.body, version: version - gap } });
  }
}

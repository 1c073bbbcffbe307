// When another phone has got in first. The server compares the two accounts of the game
// (games/comparing.py), and says which entries each answer comes to.
import { ask } from "./network.js";
import { adopt, forget, newId, save, update, waiting } from "./queue.js";

const isStart = (item) => !item.body.type;

// The entries of this item's game that the phone made one upon the other, from this item on.
export function runOf(item, queue) {
  const entries = queue.filter((each) => each.subject === item.subject && !isStart(each));
  const first = item.body.version ?? 0;
  const gap = entries.findIndex(({ body }, place) => body.version !== first + place);
  return gap < 0 ? entries : entries.slice(0, gap);
}

// Null if the server has none to give. Throws if it cannot be reached.
export async function comparison(item, run, game, club) {
  const address = club.startsWith("/card/") ? `${club}compare/${game}/` : `/clubs/${club}/table/compare/${game}/`;
  const fields = { version: item.body.version ?? 0, entries: run.map(({ body }) => body) };
  const { status, answer } = await ask(address, fields, { json: true });
  if (!answer.game && !(answer.errors && status < 500) && status !== 404) throw new Error(`HTTP ${status}`);
  if (!answer.game) return null;
  // The server cannot name a guest who is still in the queue.
  for (const { body } of waiting().filter(({ body }) => body.guest)) {
    answer.phone.lines = answer.phone.lines.map((line) => line.replaceAll(body.id, () => body.name));
  }
  return answer;
}

// Queues these entries before `item`. They carry the version that was compared, so that they are
// refused in turn if the game has moved again.
export function putBefore(item, entries, { game, version }, run = []) {
  const { user, club, day } = item;
  const url = isStart(item) ? `${club.startsWith("/card/") ? club : "/api/v1/"}games/${game}/entries/` : item.url;
  const ofGame = run[0]?.label.match(/^.*?: /)?.[0] ?? "";
  let at = item.at - 1;
  entries.forEach(({ body, what }, place) => {
    const own = run.find((each) => each.body.id === body.id);
    // An entry keeps its place in the queue, because it may name a guest who was added before it.
    at = Math.max(at + 1 / (entries.length + 1), own?.at ?? 0);
    const fields = { ...body, version: version + place, entered_at: own?.body.entered_at };
    save({ url, body: fields, at, user, club, day, subject: game, what, label: own?.label ?? ofGame + what });
  });
}

// Sends `entries` to the stored game in place of the phone's run. A start becomes that game's.
export function replaceRun(item, run, entries, compared) {
  for (const each of [item, ...run]) forget(each);
  putBefore(item, entries, compared, run);
  if (isStart(item)) adopt(item.body.id, compared.game);
}

export function voidBefore(item, compared, what) {
  putBefore(item, [{ body: { id: newId(), type: "void" }, what }], compared);
}

// The table has said that this is not the game or the fine that another phone has stored.
export function sendAnyway(item) {
  update(item, { body: { ...item.body, careful: undefined } });
}

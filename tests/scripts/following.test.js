import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as idle } from "node:timers/promises";
import { follow } from "/static/ui/following.js";

// Returns the ETags that were sent, and how to interrupt a pause. The fifth request gets no answer.
async function following(t, etagOf, onNews) {
  const sent = [];
  t.mock.timers.enable({ apis: ["setTimeout"] });
  Object.assign(globalThis, { document: { addEventListener() {} }, addEventListener() {} });
  t.mock.method(globalThis, "fetch", async (_url, { headers }) => {
    if (sent.push(headers["If-None-Match"]) === 5) await new Promise(() => {});
    const told = new Headers({ ETag: etagOf(sent.length), "Preference-Applied": "wait=25" });
    return { status: 200, headers: told, text: async () => `news ${sent.length}` };
  });
  const refresh = follow({ url: () => "/", onNews, onAttempt() {} });
  await idle();
  return { sent, refresh };
}

test("after news the next request goes out at once", async (t) => {
  const { sent } = await following(t, String, () => {});
  assert.deepEqual(sent, [undefined, "1", "2", "3", "4"]);
});

test("an answer with the ETag that was sent is followed by a pause", async (t) => {
  const { sent } = await following(
    t,
    () => "rewritten",
    () => {},
  );
  assert.deepEqual(sent, [undefined, "rewritten"]);
});

test("after news that could not be shown, the whole text is asked for", async (t) => {
  const { sent, refresh } = await following(t, String, ({ text }) => assert.notEqual(text, "news 2"));
  refresh();
  await idle();
  assert.deepEqual(sent.slice(0, 3), [undefined, "1", undefined]);
});

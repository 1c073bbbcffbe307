import assert from "node:assert/strict";
import { test } from "node:test";
import { amountIn } from "/static/ui/amounts.js";
import { needsDrawing, say } from "/static/ui/dom.js";
import { shortName } from "/static/ui/names.js";

test("a name with braces or dollars stays as it was typed", () => {
  assert.equal(say("{name} has {dice}", { name: "{dice} $&", dice: "2 2 1" }), "{dice} $& has 2 2 1");
});

test("an element is drawn once for the same values", () => {
  const element = {};
  const answers = [undefined, undefined, [1], [1], [2]].map((values) => needsDrawing(element, values));
  assert.deepEqual(answers, [true, false, true, false, true]);
});

test("an amount is whole cents, typed with a comma or a point", () => {
  assert.deepEqual([amountIn("1,50", 100), amountIn("1.15", 100), amountIn("3", 1)], [150, 115, 3]);
});

test("a long surname is shortened only as far as the name stays its own", () => {
  const shown = {
    "Anna Berg": "Anna Berg",
    "Özlem Schwarzenberger": "Özlem S.",
    "Maximiliane von Hohenstein": "Maximiliane H.",
    "Hans-Jürgen Oberdörffer": "Hans-Jürgen Oberd.",
    "Hans-Jürgen Obermeier": "Hans-Jürgen Oberm.",
    "Hans-Joachim Oberdörffer 2": "Hans-Joachim Oberdörffer 2",
    "Hans-Joachim Oberdörffer": "Hans-Joachim Oberdörffer",
  };
  for (const [name, short] of Object.entries(shown)) assert.equal(shortName(name, Object.keys(shown)), short);
});

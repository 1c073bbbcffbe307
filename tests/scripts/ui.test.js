import assert from "node:assert/strict";
import { test } from "node:test";
import { amountIn } from "/static/ui/amounts.js";
import { needsDrawing, say } from "/static/ui/dom.js";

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

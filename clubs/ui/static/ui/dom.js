// Finds the page's elements, and fills in the texts that the server has translated for a script.

/** @type {(selector: string) => Found} */
export const $ = (selector) => document.querySelector(selector);

/** @type {(selector: string) => Found[]} */
export const all = (selector) => [...document.querySelectorAll(selector)];

/** @type {(text: string, values?: object) => string} */
export const say = (text, values) => text.replace(/\{(\w+)\}/g, (_, key) => values[key]);

const drawn = new WeakMap();

// True if `element` was last drawn from other values. Drawing it again for nothing would lose a tap on it.
export function needsDrawing(element, values) {
  const text = JSON.stringify([values]);
  if (drawn.get(element) === text) return false;
  drawn.set(element, text);
  return true;
}

// Leaves an unchanged text alone, so that a screen reader does not announce it again.
export function write(element, text = "") {
  if (element.textContent !== text) element.textContent = text;
}

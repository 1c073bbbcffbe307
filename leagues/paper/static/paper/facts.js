// What the page tells the grid. See `paper/grid.py`.

export const $ = (selector) => document.querySelector(selector);
export const facts = JSON.parse($("#grid-facts").textContent);
export const say = (text, values) => facts.texts[text].replace(/\{(\w+)\}/g, (_, key) => values[key]);
export const fineTypes = facts.evening?.fineTypes ?? [];

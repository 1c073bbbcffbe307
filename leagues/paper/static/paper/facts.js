// What the page tells the grid. See `paper/grid.py`.
import { $ } from "../ui/dom.js";

export const facts = JSON.parse($("#grid-facts").textContent);
export const { texts } = facts;
export const fineTypes = facts.evening?.fineTypes ?? [];

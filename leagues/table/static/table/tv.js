// The TV view shows what the table's page does, at the club's own depth.
import { $ } from "../ui/dom.js";
import "./awake.js";
import { tonight } from "./evening.js";
import { live } from "./live.js";
import "./moments.js";
import { showTiles } from "./tiles.js";

function show() {
  if (!$("#too-old").hidden) return;
  const evening = tonight([]);
  showTiles(evening, evening.depth);
}

live.addEventListener("swap", show);
show();

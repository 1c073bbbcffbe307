// Says in words what was changed in a stored game.
import { say } from "../ui/dom.js";
import { texts } from "./facts.js";
import { contentOf } from "./rows.js";

// `nameOf` gives a player's name by id.
export function changesIn(row, before, nameOf) {
  if (row.void) return texts.changeStruck;
  const differs = (part) => contentOf({ ...before, [part]: row[part] }) !== contentOf(before);
  const names = (ids) => ids.filter(Boolean).map(nameOf).join(", ") || "–";
  const only = (one, other) => one.players.filter((id) => !other.players.includes(id));
  const changes = [
    differs("loser") && say(texts.changeLoser, { old: names([before.loser]), new: names([row.loser]) }),
    differs("halves") && say(texts.changeHalves, { new: names(row.halves.map(({ loser }) => loser)) }),
    differs("tallies") && say(texts.changeHands, { new: names(row.tallies.map(({ player }) => player)) }),
    only(row, before).length && say(texts.changeWith, { names: names(only(row, before)) }),
    only(before, row).length && say(texts.changeWithout, { names: names(only(before, row)) }),
  ];
  return changes.filter(Boolean).join("; ");
}

// Says in words what was changed in a stored game.
import { say } from "./facts.js";
import { contentOf } from "./rows.js";

// `nameOf` gives a player's name by id.
export function changesIn(row, before, nameOf) {
  if (row.void) return say("changeStruck");
  const differs = (part) => contentOf({ ...before, [part]: row[part] }) !== contentOf(before);
  const names = (ids) => ids.filter(Boolean).map(nameOf).join(", ") || "–";
  const only = (one, other) => one.players.filter((id) => !other.players.includes(id));
  const changes = [
    differs("loser") && say("changeLoser", { old: names([before.loser]), new: names([row.loser]) }),
    differs("halves") && say("changeHalves", { new: names(row.halves.map(({ loser }) => loser)) }),
    differs("tallies") && say("changeHands", { new: names(row.tallies.map(({ player }) => player)) }),
    only(row, before).length && say("changeWith", { names: names(only(row, before)) }),
    only(before, row).length && say("changeWithout", { names: names(only(before, row)) }),
  ];
  return changes.filter(Boolean).join("; ");
}

"""Which depth of entry records what a line counts."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.models import Depth
from leagues.events.lines import Line
from leagues.events.vocabulary import EVENTS


class NotedHand(NamedTuple):
    """A hand that a table notes with a button, as a `tally` entry."""

    hand: str  # such as "221"
    throws: int | None  # set where the line counts only so many throws


def noted_hand(line: Line) -> NotedHand | None:
    """A noted hand belongs to no round, so a line that asks about the stock has none."""
    hand = line.filters.hand or ("111" if line.filters.kind == "schock_aus" else None)
    if line.filters.stock is not None:
        return None
    if line.event == "hands" and hand:
        return NotedHand(hand, line.filters.throws)
    if line.event == "schock_aus_first_throw":
        return NotedHand("111", 1)
    return NotedHand("111", None) if line.event in ("schock_aus", "schock_aus_survived") else None


def noted_hands(lines: Iterable[Line]) -> list[NotedHand]:
    return list(dict.fromkeys(filter(None, map(noted_hand, lines))))


def needs_halves(line: Line) -> bool:
    """Whether the line finds nothing in a game of which only the loser is known."""
    by_halves = EVENTS[line.event].rests_on in ("games_with_halves", "games_with_all_halves")
    return by_halves or line.event in ("schock_aus_survived", "out")


def depth_needed(line: Line) -> Depth:
    """The least that a table has to enter for the line to count by itself."""
    least = Depth.LOSERS if line.filters.stock is None else Depth.HANDS
    depth = EVENTS[line.event].depth
    # Rounds say who lost them, but not who threw what.
    return max(depth, least, key=Depth.values.index) if depth != Depth.ROUNDS else depth


def not_recorded(line: Line, depth: str) -> str | None:
    """Return a warning if games entered at this depth say too little for the line."""
    needed = depth_needed(line)
    if Depth.values.index(depth) >= Depth.values.index(needed):
        return None
    words = {"depth": Depth(depth).label, "needed": needed.label}
    if noted_hand(line):
        detail = _("Your table enters “%(depth)s”, so this counts only when its button is tapped.")
    elif line.event == "out":
        detail = _(
            "Your table enters “%(depth)s”, so this counts only in halves whose order of getting "
            "out is entered too. “%(needed)s” records it."
        )
    else:
        detail = _("Your table enters “%(depth)s”, which does not record this. “%(needed)s” does.")
    return detail % words

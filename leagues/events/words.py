"""Lines as people read them, in their language and with their club's names."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules.names import NAMES, renamed
from leagues.events.base import Facts
from leagues.events.lines import Line
from leagues.events.vocabulary import EVENTS


@dataclass(frozen=True)
class Words:
    hand_names: str = "standard"
    fine_types: Mapping[str, str] = field(default_factory=dict)  # names by id, as text

    def whoever(self, line: Line) -> str:
        """Begin a line's sentence, such as "Whoever throws a 221 in a final"."""
        filters = line.filters
        thrown = line.event == "hands"
        when = self._phrases(filters._replace(hand=None, kind=None) if thrown else filters)
        clause = renamed(EVENTS[line.event].whoever, self.hand_names)
        return " ".join((clause % {"hand": self._a_hand(filters), "when": " ".join(when)}).split())

    def label(self, line: Line) -> str:
        """Label a line, such as "Hands thrown: 221, in a final"."""
        label = renamed(EVENTS[line.event].label, self.hand_names)
        rest = line.filters._replace(hand=None, kind=None, fine_type=None)
        named = self._hand(line.filters) or self._fine(line.filters)
        phrases = [*filter(None, [named]), *self._phrases(rest)]
        return f"{label}: {', '.join(phrases)}" if phrases else label

    def kinds(self) -> dict[str, str]:
        return {**NAMES[self.hand_names], "special": _("Special hand")}

    def _hand(self, filters: Facts) -> str:
        kind = "schock_aus" if filters.hand == "111" else filters.kind
        name = self.kinds()[kind] if kind else ""
        if filters.hand in (None, "111"):
            return name
        return f"{filters.hand} ({name})" if name else str(filters.hand)

    def _a_hand(self, filters: Facts) -> str:
        if filters.hand not in (None, "111"):
            return _("a %(dice)s") % {"dice": self._hand(filters)}
        return self._hand(filters) or _("any hand")

    def _fine(self, filters: Facts) -> str:
        return self.fine_types.get(filters.fine_type, "?") if filters.fine_type else ""

    def _phrases(self, filters: Facts) -> Iterator[str]:
        if hand := self._hand(filters):
            yield _("with %(hand)s") % {"hand": hand}
        if throws := filters.throws:
            yield ngettext("in %(count)d throw", "in %(count)d throws", throws) % {"count": throws}
        if filters.place:
            yield _("in place %(place)s") % {"place": filters.place}
        if filters.within:
            yield _("in a final") if filters.within == "final" else _("outside a final")
        if filters.stock is not None:
            yield _("with mats in the stock") if filters.stock else _("with the stock empty")
        if filters.players:
            yield _("at a table of %(players)s") % {"players": filters.players}
        if filters.fine_type:
            yield _("for “%(fine)s”") % {"fine": self._fine(filters)}

"""Round numbers that a player or the club passes."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


class Ladder(NamedTuple):
    first: tuple[int, ...]
    then_every: int
    label: StrOrPromise

    def reached(self, count: int) -> int:
        """Return the highest milestone up to this count, or 0 before the first."""
        return max([count - count % self.then_every, *(n for n in self.first if n <= count)])


# By the event that is counted.
LADDERS = {
    "games": Ladder((100,), 500, _("%(number)dth game")),
    "evenings": Ladder((25, 50), 100, _("%(number)dth evening")),
    "games_lost": Ladder((100,), 500, _("%(number)dth lost game")),
    "schock_aus": Ladder((25, 50), 100, _("%(number)dth Schock aus")),
}

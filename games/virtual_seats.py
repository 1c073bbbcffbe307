"""A game with virtual seats is run by the feature that has a `dealer.py`."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Protocol, cast

from django.utils.translation import gettext as _

from clubs.base.features import feature_modules, require_switched_on
from clubs.base.refusals import Invalid
from clubs.models import User
from games.models import Game
from games.rules.shapes import Json

if TYPE_CHECKING:
    from games.services.entries import LockedGame, Posted


class Dealer(Protocol):
    def add_entries(
        self, user: User | None, locked: "LockedGame", posted: Sequence["Posted"], numbered: bool
    ) -> int:
        """Take and store the entries, and return how many were no repeats."""

    def game_as_seen(self, user: User, game: Game) -> Json:
        """Return the game with as much of the running round as this user may see."""


def dealer_of(game: Game) -> Dealer | None:
    return _dealer() if game.virtual else None


@cache
def _dealer() -> Dealer | None:
    return cast(Dealer | None, next(iter(feature_modules("dealer")), None))


def check_virtual_seats(game: Game) -> None:
    if not game.virtual:
        return
    require_switched_on(game.club, "online")
    if not set(game.virtual) <= set(game.seating):
        raise Invalid("invalid", _("Only the game's players can have a virtual seat."), "virtual")

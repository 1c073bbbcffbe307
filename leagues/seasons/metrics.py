"""What is counted for a player in a game. A new count is one more class here.

It then shows in the statistics of the API, the pages and the admin, and can be given a weight.
Stored tables fill it in by themselves, because the keys are part of their version.
"""

from collections.abc import Callable
from typing import ClassVar
from uuid import UUID

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from leagues.settlement.played import PlayedGame

# What a game must have on record to say anything about a count, from the least to the most.
DEPTHS: dict[str, Callable[[PlayedGame, UUID | None], object]] = {
    "games": lambda game, player: True,
    "games_with_halves": lambda game, player: game.halves,
    "games_with_all_halves": lambda game, player: game.all_halves_known,
    "games_with_schock_aus": lambda game, player: game.halves or game.hands or game.schock_aus,
    "games_with_rounds": lambda game, player: game.rounds_lost or game.penalties,
    "games_with_hands": lambda game, player: any(hand.player == player for hand in game.hands),
}

# In the order in which a row of the table explains its points.
METRICS: dict[str, "Metric"] = {}


class Metric:
    key: ClassVar[str]
    label: ClassVar[StrOrPromise]
    rests_on: ClassVar[str] = "games"
    # The name of the club record for the most in one evening, if there is one.
    record: ClassVar[StrOrPromise | None] = None

    def __init_subclass__(cls) -> None:
        METRICS[cls.key] = cls()

    def count(self, game: PlayedGame, player: UUID) -> int:
        raise NotImplementedError


def by_depth() -> list[Metric]:
    """Those that the most games can speak for come first."""
    return sorted(METRICS.values(), key=lambda metric: list(DEPTHS).index(metric.rests_on))


class Halves(Metric):
    key, label = "halves", _("Halves played")
    rests_on = "games_with_halves"

    def count(self, game: PlayedGame, player: UUID) -> int:
        return sum(player in half.players for half in game.halves if not half.final)


class HalvesLost(Metric):
    key, label = "halves_lost", _("Halves lost")
    rests_on = "games_with_halves"
    record = _("Most halves lost in an evening")

    def count(self, game: PlayedGame, player: UUID) -> int:
        return sum(player == half.loser for half in game.halves if not half.final)


class Finals(Metric):
    key, label = "finals", _("Finals played")
    rests_on = "games_with_all_halves"

    def count(self, game: PlayedGame, player: UUID) -> int:
        return sum(player in half.players for half in game.halves if half.final)


class FinalsLost(Metric):
    key, label = "finals_lost", _("Finals lost")
    rests_on = "games_with_all_halves"

    def count(self, game: PlayedGame, player: UUID) -> int:
        return sum(player == half.loser for half in game.halves if half.final)


class GamesLost(Metric):
    key, label = "games_lost", _("Games lost")
    record = _("Most games lost in an evening")

    def count(self, game: PlayedGame, player: UUID) -> int:
        return int(player == game.loser)


class Durchmarsch(Metric):
    key, label = "durchmarsch", _("Lost by Durchmarsch")
    rests_on = "games_with_all_halves"
    record = _("Most often lost by Durchmarsch in an evening")

    def count(self, game: PlayedGame, player: UUID) -> int:
        return int(game.durchmarsch and player == game.loser)


class SchockAus(Metric):
    key, label = "schock_aus", _("Schock aus thrown")
    rests_on = "games_with_schock_aus"
    record = _("Most Schock aus in an evening")

    def count(self, game: PlayedGame, player: UUID) -> int:
        return sum(thrown.player == player for thrown in game.schock_aus)


class SchockAusFirstThrow(Metric):
    key, label = "schock_aus_first_throw", _("Schock aus with the first throw")
    rests_on = "games_with_schock_aus"

    def count(self, game: PlayedGame, player: UUID) -> int:
        return sum(thrown.player == player for thrown in game.schock_aus if thrown.throw == 1)


class RoundsLost(Metric):
    key, label = "rounds_lost", _("Rounds lost")
    rests_on = "games_with_rounds"

    def count(self, game: PlayedGame, player: UUID) -> int:
        return game.rounds_lost[player]


class Mats(Metric):
    key, label = "mats", _("Mats taken")
    rests_on = "games_with_rounds"
    record = _("Most mats in an evening")

    def count(self, game: PlayedGame, player: UUID) -> int:
        return game.mats[player]


class Penalties(Metric):
    key, label = "penalties", _("Penalty mats")
    rests_on = "games_with_rounds"

    def count(self, game: PlayedGame, player: UUID) -> int:
        return game.penalties[player]


class Hands(Metric):
    key, label = "hands", _("Hands thrown")
    rests_on = "games_with_hands"

    def count(self, game: PlayedGame, player: UUID) -> int:
        return sum(hand.player == player for hand in game.hands)

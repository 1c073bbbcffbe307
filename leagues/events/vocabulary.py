"""Every event that can be counted. A new one is one more class here.

It can then earn points and carry a price, and with `rests_on` it shows in the statistics. Stored
tables fill it in by themselves, because the keys are part of their version.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import ClassVar, TypeVar
from uuid import UUID

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from clubs.models import Depth
from games.rules.dice import digits
from leagues.events.base import (
    GAME_BEGINS,
    GAME_ENDS,
    OF_A_HALF,
    OF_A_HAND,
    OF_A_ROUND,
    ON_RECORD,
    Event,
    Facts,
    GameEvent,
    Moment,
    Occurrence,
    PlayedEvening,
    occurs,
)
from leagues.events.ranks import ranks
from leagues.settlement.played import END, PlayedGame, PlayedHalf, PlayedHand, When

E = TypeVar("E", bound=Event)
Occurrences = Iterator[Occurrence]

# In the order in which forms offer them.
EVENTS: dict[str, Event] = {}


def counted(event: type[E]) -> type[E]:
    EVENTS[event.key] = event()
    return event


def statistics() -> list[Event]:
    """List the events of a player's statistics, those that need the least on record first."""
    return [event for games in ON_RECORD for event in EVENTS.values() if event.rests_on == games]


def _end_of(half: PlayedHalf) -> When:
    return When(half.number, END, END, half.final)


def _named(hand: PlayedHand) -> tuple[str, str, int | None]:
    return digits(hand.dice), hand.kind, hand.throws


@counted
class Evenings(Event):
    key, label = "evenings", _("Evenings attended")
    whoever = _("Whoever plays on an evening")

    def of_evening(self, evening: PlayedEvening) -> Iterator[tuple[Moment, Occurrence]]:
        """An evening counts for a player when their first game begins."""
        there: set[UUID] = set()
        for index, game in enumerate(evening.games):
            for player in game.players:
                if player not in there:
                    there.add(player)
                    yield (index, GAME_BEGINS), Occurrence(player, Facts(), GAME_BEGINS, game)


@counted
class Games(GameEvent):
    key, label = "games", _("Games played")
    whoever = _("Whoever plays a game %(when)s")

    def of_game(self, game: PlayedGame) -> Occurrences:
        return (occurs(game, player, GAME_BEGINS) for player in game.players)


@counted
class ExpectedLosses(Games):
    key, label = "expected_losses", _("Expected losses")
    whoever = _("Whoever is due a loss by the odds (a quarter for each game of four) %(when)s")
    is_a_share = True


@counted
class Halves(GameEvent):
    key, label = "halves", _("Halves played")
    whoever = _("Whoever plays a half %(when)s")
    rests_on = "games_with_halves"
    final: ClassVar[bool] = False

    def of_game(self, game: PlayedGame) -> Occurrences:
        for half in game.halves:
            if half.final == self.final:
                yield from (occurs(game, player, _end_of(half)) for player in self.players(half))

    def players(self, half: PlayedHalf) -> list[UUID]:
        return list(half.players)


@counted
class HalvesLost(Halves):
    key, label = "halves_lost", _("Halves lost")
    whoever = _("Whoever loses a half %(when)s")
    record: ClassVar[StrOrPromise | None] = _("Most halves lost in an evening")

    def players(self, half: PlayedHalf) -> list[UUID]:
        return [half.loser]


@counted
class HalvesSurvived(Halves):
    key, label = "halves_survived", _("Halves survived")
    whoever = _("Whoever survives a half %(when)s")

    def players(self, half: PlayedHalf) -> list[UUID]:
        return [player for player in half.players if player != half.loser]


@counted
class Finals(Halves):
    key, label = "finals", _("Finals played")
    whoever = _("Whoever plays a final %(when)s")
    final, rests_on = True, "games_with_all_halves"


@counted
class FinalsLost(HalvesLost):
    key, label = "finals_lost", _("Finals lost")
    whoever = _("Whoever loses a final %(when)s")
    final, rests_on, record = True, "games_with_all_halves", None


@counted
class FinalsSurvived(HalvesSurvived):
    key, label = "finals_survived", _("Finals survived")
    whoever = _("Whoever survives a final %(when)s")
    final, rests_on = True, "games_with_all_halves"


@counted
class GamesLost(GameEvent):
    key, label = "games_lost", _("Games lost")
    whoever = _("Whoever loses a game %(when)s")
    rests_on = "games"
    record = _("Most games lost in an evening")

    def of_game(self, game: PlayedGame) -> Occurrences:
        yield occurs(game, game.loser)


@counted
class GamesSurvived(GameEvent):
    key, label = "games_survived", _("Games survived")
    whoever = _("Whoever survives a game %(when)s")
    rests_on = "games"

    def of_game(self, game: PlayedGame) -> Occurrences:
        return (occurs(game, player) for player in game.players if player != game.loser)


@counted
class Durchmarsch(GameEvent):
    key, label = "durchmarsch", _("Lost by Durchmarsch")
    whoever = _("Whoever loses by Durchmarsch %(when)s")
    rests_on = "games_with_all_halves"
    record = _("Most often lost by Durchmarsch in an evening")

    def of_game(self, game: PlayedGame) -> Occurrences:
        if game.durchmarsch:
            yield occurs(game, game.loser)


@counted
class SchockAus(GameEvent):
    key, label = "schock_aus", _("Schock aus thrown")
    whoever = _("Whoever throws Schock aus %(when)s")
    filters, rests_on = OF_A_ROUND, "games_with_schock_aus"
    record: ClassVar[StrOrPromise | None] = _("Most Schock aus in an evening")
    throw: ClassVar[int | None] = None

    def of_game(self, game: PlayedGame) -> Occurrences:
        for one in game.schock_aus:
            if self.throw in (None, one.throw):
                yield occurs(game, one.player, one.when)._replace(half_players=one.players)


@counted
class SchockAusFirstThrow(SchockAus):
    key, label = "schock_aus_first_throw", _("Schock aus with the first throw")
    whoever = _("Whoever throws Schock aus with the first throw %(when)s")
    throw, depth, record = 1, Depth.HANDS, None


@counted
class SchockAusSurvived(GameEvent):
    key, label = "schock_aus_survived", _("Survived another's Schock aus")
    whoever = _("Whoever survives a game with another's Schock aus and no final %(when)s")
    rests_on = "games_with_schock_aus"

    def of_game(self, game: PlayedGame) -> Occurrences:
        if game.schock_aus and not any(half.final for half in game.halves):
            others = {game.loser, *(thrown.player for thrown in game.schock_aus)}
            yield from (occurs(game, player) for player in game.players if player not in others)


@counted
class Out(GameEvent):
    key, label = "out", _("Order of getting out")
    whoever = _("Whoever finishes a half %(when)s")
    filters, depth = ("place", "players"), Depth.ROUNDS

    def of_game(self, game: PlayedGame) -> Occurrences:
        for half in game.halves:
            if half.out and not half.final:
                place = 1
                for together in (*half.out, (half.loser,)):
                    yield from (occurs(game, one, _end_of(half), place=place) for one in together)
                    place += len(together)


@counted
class RoundsLost(GameEvent):
    key, label = "rounds_lost", _("Rounds lost")
    whoever = _("Whoever loses a round %(when)s")
    filters, depth, rests_on = OF_A_ROUND, Depth.ROUNDS, "games_with_rounds"

    def of_game(self, game: PlayedGame) -> Occurrences:
        return (occurs(game, round_.loser, round_.when) for round_ in game.rounds)


@counted
class RoundsWon(GameEvent):
    key, label = "rounds_won", _("Rounds won")
    whoever = _("Whoever wins a round %(when)s")
    # A table that enters rounds names their winner only once the stock is empty.
    filters, depth, rests_on = OF_A_HAND, Depth.HANDS, "games_with_winners"

    def of_game(self, game: PlayedGame) -> Occurrences:
        for round_ in game.rounds:
            if round_.best:
                yield occurs(game, round_.best.player, round_.when, hand=_named(round_.best))
            elif round_.winner:
                yield occurs(game, round_.winner, round_.when)


@counted
class Mats(GameEvent):
    key, label = "mats", _("Mats taken")
    whoever = _("Whoever takes a mat %(when)s")
    filters, depth, rests_on = OF_A_ROUND, Depth.ROUNDS, "games_with_rounds"
    record = _("Most mats in an evening")

    def of_game(self, game: PlayedGame) -> Occurrences:
        yield from Penalties().of_game(game)
        for round_ in game.rounds:
            if round_.taken:
                yield occurs(game, round_.loser, round_.when, times=round_.taken)


@counted
class Penalties(GameEvent):
    key, label = "penalties", _("Penalty mats")
    whoever = _("Whoever takes a penalty mat %(when)s")
    filters, depth, rests_on = OF_A_HALF, Depth.ROUNDS, "games_with_rounds"

    def of_game(self, game: PlayedGame) -> Occurrences:
        return (occurs(game, penalty.player, penalty.when) for penalty in game.penalties)


@counted
class Hands(GameEvent):
    key, label = "hands", _("Hands thrown")
    whoever = _("Whoever throws %(hand)s %(when)s")
    filters, depth, rests_on = OF_A_HAND, Depth.HANDS, "games_with_hands"

    def of_game(self, game: PlayedGame) -> Occurrences:
        return (occurs(game, hand.player, hand.when, hand=_named(hand)) for hand in game.hands)


@counted
class Fines(Event):
    key, label = "fines", _("Fines")
    whoever = _("Whoever is fined %(when)s")
    filters = ("fine_type",)

    def of_evening(self, evening: PlayedEvening) -> Iterator[tuple[Moment, Occurrence]]:
        """A fine sorts after the last game that had begun when it was given."""
        when = GAME_ENDS._replace(round=END)
        for fine in evening.fines:
            index = sum(game.began <= fine.at for game in evening.games) - 1
            facts = Facts(fine_type=str(fine.fine_type))
            yield (index, when), Occurrence(fine.player, facts, when, None)


class PlaceByPar(Event):
    @staticmethod
    def key_of(place: int | None) -> str:
        return f"place_{place}" if f"place_{place}" in EVENTS else "unplaced"

    def of_evening(self, evening: PlayedEvening) -> Iterator[tuple[Moment, Occurrence]]:
        over_par: dict[UUID, Fraction] = {}
        lost = Counter(game.loser for game in evening.games)
        for game in evening.games:
            for player in game.players:
                so_far = over_par.get(player, lost[player])
                over_par[player] = so_far - Fraction(1, len(game.players))
        places = ranks({one: par for one, par in over_par.items() if one not in evening.guests})
        for player in over_par:
            if self.key_of(places.get(player)) == self.key:
                yield (END, GAME_ENDS), Occurrence(player, Facts(), GAME_ENDS, None)


@counted
class First(PlaceByPar):
    key, label = "place_1", _("First of an evening")
    whoever = _("Whoever is first of an evening by par")


@counted
class Second(PlaceByPar):
    key, label = "place_2", _("Second of an evening")
    whoever = _("Whoever is second of an evening by par")


@counted
class Third(PlaceByPar):
    key, label = "place_3", _("Third of an evening")
    whoever = _("Whoever is third of an evening by par")


@counted
class Fourth(PlaceByPar):
    key, label = "place_4", _("Fourth of an evening")
    whoever = _("Whoever is fourth of an evening by par")


@counted
class Fifth(PlaceByPar):
    key, label = "place_5", _("Fifth of an evening")
    whoever = _("Whoever is fifth of an evening by par")


@counted
class Unplaced(PlaceByPar):
    key, label = "unplaced", _("There, but not among the first five")
    whoever = _("Whoever is not among an evening's first five by par")

"""A game as one row of the sheet, and the way between a row and the game's entries."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal
from uuid import UUID

from django.utils.translation import gettext as _

from clubs.base.refusals import AgainstTheRules
from games.models import Game
from games.rules import referee
from games.rules.dice import SCHOCK_AUS, Dice
from games.rules.entries import HalfEntry, Order, Play, Result, Tally
from games.rules.house_rules import HouseRules
from games.rules.log import Log

# How much of a stored game the sheet may change.
Editable = Literal["all", "loser", "nothing"]


@dataclass(frozen=True)
class LostHalf:
    loser: str
    out: Order = ()


@dataclass(frozen=True)
class Stroke:
    """A hand that was noted for a player."""

    player: str
    dice: Dice
    throws: int | None = None
    final: bool = False


@dataclass(frozen=True)
class SheetGame:
    id: UUID
    players: tuple[str, ...]
    loser: str | None
    halves: tuple[LostHalf, ...] = ()  # without the final
    tallies: tuple[Stroke, ...] = ()
    void: bool = False
    # The stored game that a new one was played before.
    before: UUID | None = field(default=None, compare=False)
    # The rest is known only of a stored game.
    number: int | None = field(default=None, compare=False)
    editable: Editable = field(default="all", compare=False)
    format: str | None = field(default=None, compare=False)

    def renamed(self, new: Callable[[str], str]) -> "SheetGame":
        """Return the game with other ids for its players, as after a merge."""
        return replace(
            self,
            players=tuple(map(new, self.players)),
            loser=self.loser and new(self.loser),
            halves=tuple(
                LostHalf(new(half.loser), tuple(tuple(map(new, place)) for place in half.out))
                for half in self.halves
            ),
            tallies=tuple(replace(one, player=new(one.player)) for one in self.tallies),
        )

    def says_the_same(self, other: "SheetGame") -> bool:
        return self._in_order() == other._in_order()

    def _in_order(self) -> "SheetGame":
        """A sheet says nothing of the order of seats, and its final comes last."""
        tallies = sorted(self.tallies, key=lambda one: one.final)
        return replace(self, players=tuple(sorted(self.players)), tallies=tuple(tallies))


def entries_of(row: SheetGame, rules: HouseRules) -> list[Play]:
    """Turn a row into the entries of its whole game. The referee may refuse them."""
    if row.loser is None:
        raise AgainstTheRules("no_loser", _("Mark who lost this game."), "loser")
    entries: list[Play] = [*_tallies(row, final=False)]
    state = referee.start(rules, row.players)
    for half in row.halves:
        if state.status != "playing" or state.half.final:
            raise AgainstTheRules("too_many_halves", _("This game has fewer halves."), "halves")
        entries.append(HalfEntry(half.loser, out=half.out))
        state = referee.apply(state, entries[-1])[0]
    if in_the_final := _tallies(row, final=True):
        if not state.half.final:
            detail = _("A hand in the final needs two halves with different losers.")
            raise AgainstTheRules("no_final", detail, "tallies")
        if any(tally.player not in state.half.players for tally in in_the_final):
            detail = _("Only the losers of the halves throw in the final.")
            raise AgainstTheRules("not_playing", detail, "tallies")
    if state.status == "playing":
        return [*entries, *in_the_final, Result(row.loser)]
    if state.loser != row.loser:
        raise AgainstTheRules("wrong_loser", _("The halves name another loser."), "loser")
    return entries


def _tallies(row: SheetGame, *, final: bool) -> list[Tally]:
    return [Tally(one.player, one.dice, one.throws) for one in row.tallies if one.final == final]


def row_of(game: Game, log: Log) -> SheetGame:
    orders: dict[int, Order] = {}
    tallies: list[Stroke] = []
    for index, step in enumerate(log.steps):
        entry, running = step.entry, log.state_before(index).half
        if isinstance(entry, Tally):
            tallies.append(Stroke(entry.player, entry.dice, entry.throws, running.final))
        if isinstance(entry, HalfEntry):
            tallies += [Stroke(one, SCHOCK_AUS, None, running.final) for one in entry.schock_aus]
            orders[running.number] = entry.out
    halves = [
        LostHalf(half.loser, orders.get(half.number, ()))
        for half in log.state.halves
        if half.loser and not half.final
    ]
    return SheetGame(
        game.id,
        log.state.players,
        log.state.loser,
        tuple(halves),
        tuple(tallies),
        void=log.state.status == "void",
        number=game.number,
        editable=_editable(log),
        format=log.state.rules.format,
    )


def _editable(log: Log) -> Editable:
    """Dice, rounds, joining and leaving do not fit into a row, so writing it would lose them."""
    entries = [step.entry for step in log.steps]
    if all(isinstance(entry, HalfEntry | Result | Tally) for entry in entries):
        return "all"
    on_the_tables_word = any(isinstance(entry, Result) for entry in entries)
    return "loser" if on_the_tables_word or log.state.status == "playing" else "nothing"

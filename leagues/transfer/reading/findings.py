"""What a file turns out to hold."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from django.utils.translation import gettext as _

from leagues.transfer.reading.mapping import Mapping

PLACES_NAMED = 5


@dataclass(frozen=True, slots=True)
class Place:
    line: int
    sheet: str = ""


@dataclass(frozen=True, slots=True)
class Remark:
    """A problem, which stops the import, or a note, which does not."""

    place: Place
    code: str
    message: str
    # Of a cause that stands for many rows: how many, and the next few of them.
    count: int = 1
    others: tuple[Place, ...] = ()

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def sheet(self) -> str:
        return self.place.sheet

    @property
    def lines(self) -> list[int]:
        return [place.line for place in (self.place, *self.others)]

    @property
    def detail(self) -> str:
        text = _("Line %(line)s: %(message)s")
        if self.sheet:
            text = _("Sheet “%(sheet)s”, line %(line)s: %(message)s")
        if self.others:
            text += " " + _("The same goes for %(count)s rows in all: lines %(lines)s, …")
        lines = ", ".join(map(str, self.lines))
        values = {"message": self.message, "count": self.count, "lines": lines}
        return text % {"sheet": self.sheet, "line": self.line, **values}


def by_cause(remarks: Iterable[Remark]) -> list[Remark]:
    """In the file's order. A cause with many places in a sheet is told once, with their count."""
    causes = defaultdict(list)
    for remark in sorted(dict.fromkeys(remarks), key=lambda remark: remark.line):
        causes[remark.sheet, remark.code].append(remark)
    told = []
    for same in causes.values():
        others = tuple(remark.place for remark in same[1:PLACES_NAMED])
        is_many = len(same) > PLACES_NAMED
        told += [replace(same[0], count=len(same), others=others)] if is_many else same
    return sorted(told, key=lambda remark: (remark.sheet, remark.line))


@dataclass(frozen=True)
class Question:
    """A doubt. It stops the import until the mapping says something at `path`."""

    remark: Remark
    path: tuple[str, ...]
    proposed: object
    # Empty where the answer is a name, a year or a date.
    choices: Sequence[str] = ()


class Unreadable(Exception):
    """A cell, row or file that cannot be understood. Whoever catches it knows the place."""

    def __init__(self, code: str, message: str, line: int = 1, **values: object) -> None:
        shortened = {key: shorten(str(value)) for key, value in values.items()}
        super().__init__(message % shortened if values else message)
        self.code = code
        self.line = line

    def at(self, place: Place) -> Remark:
        return Remark(place, self.code, str(self))


def shorten(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 80 else text[:79] + "…"


@dataclass(frozen=True, slots=True)
class GameRow:
    """A game by the names in the file. `players` includes the loser."""

    place: Place
    day: date
    loser: str
    players: tuple[str, ...]
    halves: tuple[str, ...] = ()
    guests: tuple[str, ...] = ()
    venue: str = ""
    format: str = ""
    play: str = ""
    loser_listed: bool = True


@dataclass(frozen=True, slots=True)
class BalanceRow:
    """An opening balance. None stands for the kitty."""

    place: Place
    day: date | None
    debtor: str | None
    creditor: str | None
    unit: str
    amount: int


@dataclass(frozen=True)
class Hints:
    """What the person or the club knows that the file does not say."""

    mapping: Mapping = field(default_factory=Mapping)
    # The only sheet to read.
    sheet: str = ""
    is_player: Callable[[str], bool] = lambda name: False
    today: date = date.max
    # The club's earlier answers, each under the `digest` of what was asked.
    remembered: dict[str, str] = field(default_factory=dict)
    digest: Callable[[str], str] = str
    # The club's name, which a title may repeat.
    club: str = ""


@dataclass
class Findings:
    games: list[GameRow] = field(default_factory=list)
    balances: list[BalanceRow] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)

    def add(self, other: "Findings") -> None:
        self.games += other.games
        self.balances += other.balances
        self.problems += other.problems
        self.notes += other.notes

    def note(self, place: Place, code: str, message: str, **values: object) -> None:
        self.notes.append(Unreadable(code, message, place.line, **values).at(place))

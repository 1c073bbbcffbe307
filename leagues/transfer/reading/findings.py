"""What a file turns out to hold."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date

from django.utils.translation import gettext as _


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

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def sheet(self) -> str:
        return self.place.sheet

    @property
    def detail(self) -> str:
        text = _("Line %(line)s: %(message)s")
        if self.sheet:
            text = _("Sheet “%(sheet)s”, line %(line)s: %(message)s")
        return text % {"sheet": self.sheet, "line": self.line, "message": self.message}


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

    date_order: str = ""
    encoding: str = ""
    sheet: str = ""
    is_player: Callable[[str], bool] = lambda name: False


@dataclass
class Findings:
    shapes: list[str] = field(default_factory=list)
    games: list[GameRow] = field(default_factory=list)
    balances: list[BalanceRow] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)

    def note(self, place: Place, code: str, message: str, **values: object) -> None:
        self.notes.append(Unreadable(code, message, place.line, **values).at(place))

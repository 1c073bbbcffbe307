"""What a file turns out to hold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date

from clubs.sheets.remarks import Place, Remark, Unreadable
from leagues.transfer.reading.mapping import Mapping


@dataclass(frozen=True)
class Question:
    """A doubt. It stops the import until the mapping says something at `path`."""

    remark: Remark
    path: tuple[str, ...]
    proposed: object
    # Empty where the answer is a name, a year or a date.
    choices: Sequence[str] = ()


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

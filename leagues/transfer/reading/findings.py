"""What a file turns out to hold."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date

from clubs.names import name_key
from clubs.sheets.questions import Question
from clubs.sheets.remarks import Place, Remark, Unreadable
from clubs.sheets.rows import Row
from leagues.transfer.reading.mapping import Mapping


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
    """An opening balance, which may be zero. None stands for the kitty."""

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
    # Equal for all spellings of one person.
    identity: Callable[[str], str] = name_key
    # For each of the club's evenings, the games that each identity lost.
    losses_by_day: Callable[[], dict[date, Counter[str]]] = dict


@dataclass
class Findings:
    games: list[GameRow] = field(default_factory=list)
    balances: list[BalanceRow] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    # The first row of each evening, also of one without a game.
    days: dict[date, Row] = field(default_factory=dict)

    def add(self, other: "Findings") -> None:
        self.games += other.games
        self.balances += other.balances
        self.problems += other.problems
        self.notes += other.notes
        self.questions += other.questions
        self.days = other.days | self.days

    def note(self, place: Place, code: str, message: str, **values: object) -> None:
        self.notes.append(Unreadable(code, message, place.line, **values).at(place))

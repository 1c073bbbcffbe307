"""What is shared. Its picture and its text are made from the same poster, so they agree."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from leagues.money.models import CENT
from leagues.money.services.units import format_amount

# A picture grows with its names, and so does the memory that draws it.
MOST_NAMES = 50


@dataclass
class PosterLine:
    """One person. The picture shows `cells` under the poster's columns, and the text `words`."""

    rank: int | None
    name: str
    cells: list[str]
    words: list[str]
    move: int | None = None

    @property
    def text(self) -> str:
        rank = f"{self.rank}. " if self.rank else ""
        return f"{rank}{self.name}{arrow(self.move)}: {' · '.join(self.words)}"


@dataclass
class PodiumStep:
    """A step of the podium. Players who share a rank share it."""

    rank: int
    names: list[str]
    points: str


@dataclass
class Note:
    label: str
    text: str


@dataclass
class Poster:
    club: str
    title: str
    subtitle: str = ""
    headline: Note | None = None
    podium: list[PodiumStep] = field(default_factory=list)
    # The rank after each evening, drawn as a line between the first and the `last_rank`.
    ranks: list[int | None] = field(default_factory=list)
    last_rank: int = 1
    columns: list[str] = field(default_factory=list)
    lines: list[PosterLine] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    up_to_date: bool = True

    def __post_init__(self) -> None:
        self.podium = [replace(step, names=shortened(step.names)) for step in self.podium]
        if len(self.lines) > MOST_NAMES:
            self.sentences = [*self.sentences, f"+ {_more(len(self.lines))}"]
            self.lines = self.lines[:MOST_NAMES]
        if not self.up_to_date:
            self.notes.insert(
                0, Note(_("Not final"), _("The latest games are still being counted."))
            )

    @property
    def text(self) -> str:
        head = [f"🎲 {self.club} · {self.title}", self.subtitle]
        if self.headline:
            head.append(f"{self.headline.label}: {self.headline.text}")
        paragraphs = [
            head,
            [f"{step.rank}. {', '.join(step.names)} ({step.points})" for step in self.podium],
            [line.text for line in self.lines],
            self.sentences,
            [f"{note.label}: {note.text}" for note in self.notes],
        ]
        return "\n\n".join("\n".join(filter(None, lines)) for lines in paragraphs if lines)


def arrow(move: int | None) -> str:
    return f"\N{NO-BREAK SPACE}{'▲' if move > 0 else '▼'}{abs(move)}" if move else ""


def shortened(names: list[str]) -> list[str]:
    return [*names[:MOST_NAMES], _more(len(names))] if len(names) > MOST_NAMES else names


def _more(names: int) -> str:
    return _("%(count)d more") % {"count": names - MOST_NAMES}


def listed(names: Iterable[str]) -> str:
    *others, last = shortened(list(names))
    if not others:
        return last
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last}


def long_date(day: date) -> str:
    return f"{date_format(day, 'l')}, {date_format(day)}"


def euros(cents: int) -> str:
    return format_amount(cents, CENT)

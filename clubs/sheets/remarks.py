"""What is said about a place in a file: a problem or a note."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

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
    """Keep the file's order, and tell a cause with many places in a sheet once, with a count."""
    causes = defaultdict(list)
    for remark in sorted(dict.fromkeys(remarks), key=lambda remark: remark.line):
        causes[remark.sheet, remark.code].append(remark)
    told = []
    for same in causes.values():
        others = tuple(remark.place for remark in same[1:PLACES_NAMED])
        is_many = len(same) > PLACES_NAMED
        told += [replace(same[0], count=len(same), others=others)] if is_many else same
    return sorted(told, key=lambda remark: (remark.sheet, remark.line))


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

"""The geometry of the charts. Templates draw it, so names are escaped like any other text.

Coordinates are whole numbers or text, because a template writes a German float with a comma.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from django.utils.text import Truncator

from leagues.seasons.pages.points import Writer
from leagues.seasons.services.tables import Course, CourseLine

# Keeps a page's cost the same however long the club has played.
EVENINGS_DRAWN = 53
MOST_LINES, COLOURS, NAME_LETTERS = 12, 6, 12
WIDTH, LEFT, RIGHT, TOP = 320, 46, 212, 10
LEAST_HEIGHT, NAME_HEIGHT, DATE_HEIGHT = 170, 16, 26


@dataclass
class Curve:
    name: str
    look: str
    path: str
    end_y: int
    name_y: int = 0


@dataclass(frozen=True)
class CourseChart:
    bottom: int
    grid: list[tuple[int, str]]
    strokes: list[Curve]
    names: list[str]
    rows: list[tuple[date, list[str]]]  # the chart as a table, oldest first

    width, left, right = WIDTH, LEFT, RIGHT

    @property
    def height(self) -> int:
        return self.bottom + DATE_HEIGHT

    @property
    def first(self) -> date:
        return self.rows[0][0]

    @property
    def last(self) -> date:
        return self.rows[-1][0]

    @property
    def cut_short(self) -> bool:
        return len(self.rows) == EVENINGS_DRAWN


def course_chart(course: Course, write: Writer, own: UUID | None = None) -> CourseChart | None:
    """The leaders' points and one's own, the best on top. One evening is no course yet."""
    lines = [line for n, line in enumerate(course.results) if n < MOST_LINES or line.player == own]
    if len(course.dates) < 2 or not lines:
        return None
    ticks = _ticks([points for line in lines for points in line.points if points is not None])
    best, worst = (ticks[0], ticks[-1]) if course.lowest_first else (ticks[-1], ticks[0])
    bottom = TOP + max(LEAST_HEIGHT, len(lines) * NAME_HEIGHT)

    def y(points: float) -> int:
        return round(TOP + (bottom - TOP) * (best - points) / (best - worst))

    step = (RIGHT - LEFT) / (len(course.dates) - 1)
    strokes, names = [], short_names([line.name for line in lines])
    for number, line in enumerate(lines):
        corners = [(LEFT + n * step, y(p)) for n, p in enumerate(line.points) if p is not None]
        look = f"colour-{number % COLOURS}" + " dashed" * (number >= COLOURS)
        strokes.append(
            Curve(
                name=names[number],
                look=look + " own" * (line.player == own),
                path=" ".join(f"{x:.0f},{height}" for x, height in corners),
                end_y=corners[-1][1],
            )
        )
    spread_names(strokes, bottom)
    return CourseChart(
        bottom=bottom,
        grid=[(y(tick), write(tick)) for tick in ticks],
        strokes=strokes,
        names=[line.name for line in course.results],
        rows=[
            (day, [_cell(line, n, write) for line in course.results])
            for n, day in enumerate(course.dates)
        ],
    )


def short_names(names: Sequence[str]) -> list[str]:
    """Shorten each name to fit beside its line, in the first way that tells it from the others."""
    ways = [_shortenings(name) for name in names]
    taken = Counter(way for own in ways for way in set(own))
    return [
        name if len(name) <= NAME_LETTERS else next((w for w in own if taken[w] == 1), own[0])
        for name, own in zip(names, ways, strict=True)
    ]


def _shortenings(name: str) -> list[str]:
    """Offer “Hans-Jürgen”, “H. Meier” and “Hans-J…Meier”."""
    first, *rest = name.split() or [name]
    ways = [first, f"{first[:1]}. {rest[-1]}"] if rest else [first]
    half = NAME_LETTERS // 2
    ends = f"{name[:half]}…{name[1 - half :]}"
    return [*(Truncator(way).chars(NAME_LETTERS) for way in ways), ends]


def _cell(line: CourseLine, evening: int, write: Writer) -> str:
    points, rank = line.points[evening], line.ranks[evening]
    if points is None:
        return "–"
    return f"{write(points)} ({rank}.)" if rank else write(points)


def _ticks(values: Sequence[float]) -> list[float]:
    """Choose two to six round values, ascending, that enclose the given ones."""
    low, high = min(values), max(values)
    span = max(high - low, 0.04)
    unit = 10.0 ** math.floor(math.log10(span / 4))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor * 4 >= span)
    first = math.floor(low / step)
    return [n * step for n in range(first, max(math.ceil(high / step), first + 1) + 1)]


def spread_names(strokes: list[Curve], bottom: int) -> None:
    """Put each name as near the end of its line as the others allow."""
    downwards = sorted(strokes, key=lambda stroke: stroke.end_y)
    free = TOP
    for stroke in downwards:
        stroke.name_y = max(stroke.end_y, free)
        free = stroke.name_y + NAME_HEIGHT
    free = bottom
    for stroke in reversed(downwards):
        stroke.name_y = min(stroke.name_y, free)
        free = stroke.name_y - NAME_HEIGHT


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    length: str
    mark: str | None


def bars(counts: Sequence[tuple[str, int]], mark: float | None = None) -> list[Bar]:
    """Scale bars so that the longest fills its row. `mark` is a count to compare each with."""
    most = max([1, mark or 0, *(count for _label, count in counts)])

    def share(count: float) -> str:
        return f"{99 * count / most:.1f}%"

    marked = share(mark) if mark else None
    return [Bar(label, count, share(count), marked) for label, count in counts]

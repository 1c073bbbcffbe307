"""Dates as people and spreadsheets write them."""

import contextlib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from django.utils.translation import gettext as _

from leagues.transfer.reading.findings import Unreadable

DAY_FIRST, MONTH_FIRST = "day_first", "month_first"
YEARS = range(1950, 2100)
SERIAL_ZERO = date(1899, 12, 30)


def _numbered(names: str, start: int) -> dict[str, int]:
    groups = enumerate(names.split(","), start)
    return {name: number for number, group in groups for name in group.split()}


MONTHS = _numbered(
    "januar january jan jänner jän, februar february feb febr, märz maerz march mär mrz mar,"
    "april apr, mai may, juni june jun, juli july jul, august aug, september sep sept,"
    "oktober october okt oct, november nov, dezember december dez dec",
    start=1,
)
WEEKDAYS = _numbered(
    "montag monday mo mon, dienstag tuesday di die tu tue tues, mittwoch wednesday mi mit we wed,"
    "donnerstag thursday do don th thu thur thurs, freitag friday fr fre fri,"
    "samstag sonnabend saturday sa sam sat, sonntag sunday so son su sun",
    start=0,
)
FILLERS = {"den", "der", "am", "um", "ab", "the", "of", "at", "st", "nd", "rd", "th", "uhr", "h"}
TIME = re.compile(
    r"(?:(?<=\d)t|\b)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\b\.?)?"
    r"(?: ?(?:z|utc|gmt|mes?z|ces?t)\b)?(?: ?[+-]\d\d:?\d\d)?"
    r"|(?<= )\d{1,2}(?:\.\d\d)? ?(?:uhr|h|[ap]m)\b"
)


@dataclass(frozen=True)
class Written:
    """A date before it is known to exist. If `swappable`, day and month may be the other way."""

    year: int
    month: int
    day: int
    weekday: int | None = None
    swappable: bool = False

    def readings(self) -> dict[str, date]:
        orders = {DAY_FIRST: (self.month, self.day)}
        if self.swappable:
            orders[MONTH_FIRST] = (self.day, self.month)
        found = {}
        for order, (month, day) in orders.items():
            with contextlib.suppress(ValueError):
                found[order] = date(self.year, month, day)
        on_weekday = {order: day for order, day in found.items() if day.weekday() == self.weekday}
        return on_weekday or found


def looks_like_date(text: str) -> bool:
    return _parse(text) is not None


def _parse(text: str) -> Written | None:
    return _parse_short(text) if 0 < len(text) <= 60 else None


@lru_cache(maxsize=1024)
def _parse_short(text: str) -> Written | None:
    text = TIME.sub(" ", unicodedata.normalize("NFKC", text).lower()).strip()
    text = re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text)
    if re.fullmatch(r"[0-9]{2}([., ])[0-9]{3}\1[0-9]{3}|[0-9][.,][0-9]{7}e\+0?7", text):
        # 20260109, which a spreadsheet took for a number and formatted as one.
        text = re.sub(r"[., ]|e.*", "", text)
    if compact := re.fullmatch(r"([0-9]{4})([0-9]{2})([0-9]{2})(?:[.,]0+)?", text):
        return Written(int(compact[1]), int(compact[2]), int(compact[3]))
    if serial := re.fullmatch(r"([2-6][0-9]{4})(?:[.,][0-9]+)?", text):
        day = SERIAL_ZERO + timedelta(int(serial[1]))
        return Written(day.year, day.month, day.day)
    words = re.findall(r"[^\W0-9_]+", text)
    months = [MONTHS[word] for word in words if word in MONTHS]
    weekday = next((WEEKDAYS[word] for word in words if word in WEEKDAYS), None)
    numbers = re.findall(r"[0-9]+", text)
    if any(word not in MONTHS and word not in WEEKDAYS and word not in FILLERS for word in words):
        return None
    if len(numbers) + len(months) != 3 or len(months) > 1 or max(map(len, numbers)) > 4:
        return None
    year_first = len(numbers[0]) == 4
    year, *rest = numbers if year_first else reversed(numbers)
    if len(year) not in (2, 4):
        return None
    full_year = int(year) if len(year) == 4 else int(year) + (2000 if int(year) < 70 else 1900)
    # Points are the German way, with the day first; slashes and dashes are written both ways.
    swappable = not months and not year_first and not re.search(r"[0-9]\.", text)
    return Written(full_year, (months or [int(rest[0])])[0], int(rest[-1]), weekday, swappable)


class Calendar:
    """Reads the dates of one table, where one clear date settles the order of day and month."""

    def __init__(self, cells: Iterable[str], order: str = "") -> None:
        written = (_parse(cell) for cell in set(cells))
        readings = (each.readings() for each in written if each and each.swappable)
        proven = {next(iter(reading)) for reading in readings if len(reading) == 1}
        self.order = order or (proven.pop() if len(proven) == 1 else "")

    def read(self, text: str) -> date:
        written = _parse(text)
        if written is None:
            message = _("“%(text)s” is not a date. Write day, month and year, like 09.01.2026.")
            raise Unreadable("bad_date", message, text=text)
        readings = written.readings()
        if written.swappable and self.order:
            readings = {order: day for order, day in readings.items() if order == self.order}
        days = set(readings.values())
        if len(days) > 1:
            message = _(
                "“%(text)s” can be read with the day or the month first. Choose the order of "
                "dates (date_order: day_first or month_first), or write it like 2026-04-03."
            )
            raise Unreadable("ambiguous_date", message, text=text)
        if not days or written.year not in YEARS:
            message = _("There is no date “%(text)s” between 1950 and 2099. Correct it.")
            raise Unreadable("bad_date", message, text=text)
        return days.pop()


def names_another_weekday(text: str, day: date) -> bool:
    written = _parse(text)
    return written is not None and written.weekday not in (None, day.weekday())

"""Dates as people and spreadsheets write them."""

import contextlib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from functools import lru_cache
from itertools import pairwise

from django.utils.translation import gettext as _

from clubs.sheets.remarks import Unreadable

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
IN_A_TITLE = re.compile(
    r"(?<![\d.])(?:\d{4}-\d\d-\d\d|\d\d?([-/_])\d\d?\1\d{2,4}|\d\d?\. ?\d\d?\.(?:\d{2}| ?\d{4})?"
    rf"|\d\d?\.? ?(?:{'|'.join(MONTHS)})\b\.?(?: \d{{4}})?)(?!\d)",
    re.IGNORECASE,
)
# Stands for a year that is not written. A leap year, so that 29 February is a date.
NO_YEAR = 4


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
        if self.year == NO_YEAR:
            return found
        on_weekday = {order: day for order, day in found.items() if day.weekday() == self.weekday}
        return on_weekday or found


def looks_like_date(text: str) -> bool:
    return _parse(text) is not None


def lacks_year(text: str) -> bool:
    written = _parse(text)
    return written is not None and written.year == NO_YEAR


def time_in(text: str) -> time | None:
    """Return the time of day that a cell holds, alone or beside a date."""
    if serial := re.fullmatch(r"[2-6][0-9]{4}[.,]([0-9]{1,20})", text):
        return time(*divmod(min(round(float(f"0.{serial[1]}") * 1440), 1439), 60))
    found = TIME.search(f" {text[:60].lower()}")
    if not found:
        return None
    hour, minute, *_rest = map(int, [*re.findall(r"\d+", re.split("[+-]", found[0])[0]), "0"])
    if half := re.search(r"([ap])\.?m", found[0]):
        hour = hour % 12 + 12 * (half[1] == "p")
    return time(hour, minute) if hour < 24 and minute < 60 else None


def date_in(title: str) -> str:
    """The one date in a title such as "Abend am 9.1.2026", or nothing."""
    if looks_like_date(title) and not re.fullmatch(r"[0-9]{5}", title):
        return title
    found = [each[0] for each in IN_A_TITLE.finditer(title[:200])]
    return found[0] if len(found) == 1 else ""


def years_in(title: str) -> list[int]:
    """Both years of a season such as "2025/26"."""
    found = re.findall(r"(?<!\d)((?:19[5-9]|20\d)\d)(?:[/–-](\d\d)(?![\d/-]))?(?!\d)", title[:200])
    seasons = {int(year) + 1 for year, end in found if end == str(int(year) + 1)[2:]}
    return sorted({int(year) for year, _end in found} | seasons)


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
    if len(numbers) + len(months) == 2 and numbers and max(map(len, numbers)) <= 2:
        return _without_year(text, numbers, months, weekday)
    if len(numbers) + len(months) != 3 or len(months) > 1 or max(map(len, numbers)) > 4:
        return None
    year_first = len(numbers[0]) == 4
    year, *rest = numbers if year_first else reversed(numbers)
    if len(year) not in (2, 4) or max(map(len, rest)) > 2 or "€" in text:
        return None
    full_year = int(year) if len(year) == 4 else int(year) + (2000 if int(year) < 70 else 1900)
    # Points are the German way, with the day first; slashes and dashes are written both ways.
    swappable = not months and not year_first and not re.search(r"[0-9]\.", text)
    return Written(full_year, (months or [int(rest[0])])[0], int(rest[-1]), weekday, swappable)


def _without_year(
    text: str, numbers: list[str], months: list[int], weekday: int | None
) -> Written | None:
    """Read a day and a month, but not "9.1" or "12.05", which may as well be numbers."""
    if months:
        return Written(NO_YEAR, months[0], int(numbers[0]), weekday)
    found = re.search(r"[0-9]\. ?[0-9]+\.|[0-9](/)[0-9]", text)
    return found and Written(NO_YEAR, int(numbers[1]), int(numbers[0]), weekday, bool(found[1]))


class Calendar:
    """Reads the dates of one table from top to bottom. One clear date decides their order."""

    def __init__(self, cells: Iterable[str], order: str = "", year: int | None = None) -> None:
        written = [each for cell in dict.fromkeys(cells) if (each := _parse(cell))]
        readings = (each.readings() for each in written if each.swappable)
        proven = {next(iter(reading)) for reading in readings if len(reading) == 1}
        self.order = order or (proven.pop() if len(proven) == 1 else "")
        days = [days[0] for each in written if (days := self._days(replace(each, year=NO_YEAR)))]
        steps = [(later - earlier).days for earlier, later in pairwise(days)]
        # How often the dates leap by months against their direction, as at a new year.
        self.direction = -1 if sum(-90 < step < 0 for step in steps) > len(steps) / 2 else 1
        self.new_years = sum(step * self.direction < -90 for step in steps)
        self.begin_year(year)

    def begin_year(self, year: int | None) -> None:
        self._year = year
        self._last: date | None = None

    def is_ambiguous(self, text: str) -> bool:
        written = _parse(text)
        return written is not None and len(self._days(written)) > 1

    def read(self, text: str) -> date:
        written = _parse(text)
        if written is None or (written.year == NO_YEAR and not self._year):
            message = _("“%(text)s” is not a date. Write day, month and year, like 09.01.2026.")
            raise Unreadable("bad_date", message, text=text)
        if written.year == NO_YEAR:
            written = replace(written, year=self._year_of(written))
        days = self._days(written)
        if len(days) > 1:
            raise ambiguous_date(text)
        if not days or written.year not in YEARS:
            message = _("There is no date “%(text)s” between 1950 and 2099. Correct it.")
            raise Unreadable("bad_date", message, text=text)
        self._year, self._last = days[0].year, days[0].replace(year=NO_YEAR)
        return days[0]

    def _days(self, written: Written) -> list[date]:
        readings = written.readings()
        if written.swappable and self.order:
            readings = {order: day for order, day in readings.items() if order == self.order}
        return sorted(set(readings.values()))

    def _year_of(self, written: Written) -> int:
        steps = [(day - self._last).days for day in self._days(written) if self._last]
        is_new = any(step * self.direction < -90 for step in steps)
        return (self._year or 0) + self.direction * is_new


def ambiguous_date(text: str) -> Unreadable:
    message = _("Does “%(text)s” have the day or the month first?")
    return Unreadable("ambiguous_date", message, text=text)


def names_another_weekday(text: str, day: date) -> bool:
    written = _parse(text)
    return written is not None and written.weekday not in (None, day.weekday())

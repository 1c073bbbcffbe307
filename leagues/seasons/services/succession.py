"""The season that a club would expect next: after its latest, and under the same rules."""

from calendar import monthrange
from datetime import date, timedelta
from itertools import chain, count

from clubs.models import Club
from clubs.names import name_key
from leagues.seasons.models import Season
from leagues.seasons.services.seasons import RULES, this_year

DAY = timedelta(days=1)


def latest_season(club: Club) -> Season | None:
    """Find the season that ends last, so that a year goes before a cup within it."""
    return club.seasons.defer("frozen").order_by("-ends_on", "starts_on", "id").first()


def next_season(club: Club) -> Season:
    """Propose an unsaved season. After a long break it is the one that runs today."""
    latest = latest_season(club)
    if latest is None:
        return this_year(club)
    first, last = _following(latest.starts_on, latest.ends_on)
    while last < club.today():
        first, last = _following(first, last)
    rules = {rule: getattr(latest, rule) for rule in RULES}
    name = _free_name(club, first, last)
    return Season(club=club, name=name, starts_on=first, ends_on=last, **rules)


def _following(first: date, last: date) -> tuple[date, date]:
    """Return the next span of the same length, in whole months if this one has them."""
    start = last + DAY
    if start.day != first.day:
        return start, start + (last - first)
    months = (start.year - first.year) * 12 + start.month - first.month
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    return start, date(year, month + 1, min(start.day, monthrange(year, month + 1)[1])) - DAY


def _free_name(club: Club, first: date, last: date) -> str:
    years = str(first.year) if first.year == last.year else f"{first.year}/{last:%y}"
    taken = set(map(name_key, club.seasons.values_list("name", flat=True)))
    names = chain([years], (f"{years} ({number})" for number in count(2)))
    return next(name for name in names if name_key(name) not in taken)

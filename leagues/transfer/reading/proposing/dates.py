"""Which column holds the dates, and what they leave unsaid."""

from contextlib import suppress
from datetime import date
from itertools import pairwise

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from clubs.sheets import dates
from clubs.sheets.dates import Calendar, date_in, looks_like_date, years_in
from clubs.sheets.remarks import Unreadable
from clubs.sheets.rows import Row
from leagues.transfer.reading.findings import Question
from leagues.transfer.reading.mapping import Column, Layout, RowKind
from leagues.transfer.reading.proposing.headings import Heading, heading_of
from leagues.transfer.reading.proposing.proposal import Guess, Proposal, filled, mostly
from leagues.transfer.reading.proposing.topics import NOT_ON_A_DAY, ON_A_DAY
from leagues.transfer.reading.values.words import DITTO

# An older year in a title is more likely the club's founding.
RECENT_YEARS = 10
# In days. A date this far from its neighbours may have a slip in its year.
LEAP = 300


def date_column(proposal: Proposal) -> int | None:
    table = proposal.table
    if table.places and proposal.mapping.layout == Layout.GRID:
        return None if mostly(_is_nth_game, filled(table.rows, 0)) else 0
    headed = proposal.headed(Heading.DATE) + proposal.headed(Heading.DAY)
    # Beside debts, a date of another name may be a birthday or a payment's.
    others = [] if proposal.mapping.layout == Layout.DEBTS else range(len(table.keys))
    top = [row for row in table.rows[:200] if DITTO.isdisjoint(map(str.lower, row.filled[:1]))]
    top = [row for row in top if len(row.filled) > 1 or looks_like_date(" ".join(row.filled))]
    dated = (c for c in (*headed, *others) if mostly(looks_like_date, filled(top, c)))
    return next(dated, next(iter(proposal.headed(Heading.DATE)), None))


def _is_nth_game(heading: str) -> bool:
    return heading_of(heading) is Heading.NTH_GAME


def settle_dates(proposal: Proposal) -> None:
    sheet = proposal.sheet()
    places = {row[sheet.date]: row.place for row in reversed(sheet.data)}
    cells = [row[sheet.date] for row in sheet.data]
    needs_title = sheet.date is None or not any(cells[:1])
    title = (
        _dated_title(proposal) if needs_title and proposal.mapping.layout != Layout.DEBTS else ""
    )
    if title:
        cells.insert(0, date_in(title))
    order = proposal.hints.mapping.date_order
    calendar = Calendar(cells, order)
    texts = list(dict.fromkeys(cells))
    if unclear := next(filter(calendar.is_ambiguous, texts), None):
        remark = dates.ambiguous_date(unclear).at(places.get(unclear, proposal.table.header.place))
        orders = [dates.DAY_FIRST, dates.MONTH_FIRST]
        proposal.questions.append(Question(remark, ("date_order",), dates.DAY_FIRST, orders))
    first = next(filter(looks_like_date, texts), "")
    year, is_sure = _year(proposal, calendar) if dates.lacks_year(first) else (None, True)
    doubt = Unreadable("bad_date", _("Which year is “%(text)s” in?"), text=first)
    year = proposal.settle("year", year, None if is_sure else doubt, place=places.get(first))

    day = None
    with suppress(Unreadable):
        day = Calendar([], order or dates.DAY_FIRST, year).read(date_in(title))
    is_evening = ON_A_DAY.found_in(title) or title in (date_in(title), proposal.name)
    is_sure = bool(day and is_evening and not NOT_ON_A_DAY.found_in(title))
    # The date may also stand in titles further down, one for each evening.
    below = [" ".join(row.filled) for row, kind in sheet.kinds[:1] if kind == RowKind.IGNORE]
    if proposal.mapping.layout == Layout.DEBTS or any(map(date_in, below)):
        is_sure = True
    elif sheet.date is not None:
        day, is_sure = day if is_sure else None, True
    message = _("No column holds the date. On which day were these games played?")
    proposal.settle("date", day, None if is_sure else Unreadable("missing_column", message))


def _dated_title(proposal: Proposal) -> str:
    titles = [title for title in reversed(proposal.titles()) if date_in(title)]
    return min(titles, key=NOT_ON_A_DAY.found_in, default="")


def _year(proposal: Proposal, calendar: Calendar) -> tuple[int | None, bool]:
    """The year of the first row by the titles, and whether that is certain."""
    sheet = proposal.sheet()
    above = [" ".join(row.filled) for row, kind in sheet.kinds[:1] if kind == RowKind.IGNORE]
    titles = [*proposal.titles(), proposal.table.header[sheet.date], *above]
    years = sorted(
        {y for title in titles if not NOT_ON_A_DAY.found_in(title) for y in years_in(title)}
    )
    today = proposal.hints.today
    recent = [year for year in years if today == date.max or year >= today.year - RECENT_YEARS]
    if not recent:
        return years[-1] if years else None, False
    later = [row for row, kind in sheet.kinds[1:] if kind == RowKind.IGNORE]
    new_years = 0 if any(years_in(" ".join(row.filled)) for row in later) else calendar.new_years
    is_sure = recent == list(range(recent[0], recent[0] + new_years + 1)) and new_years < 2
    return recent[0 if calendar.direction > 0 else -1], is_sure


def doubt_stray_dates(proposal: Proposal) -> None:
    """A date far from the others, or far out of their order."""
    places = {game.day: game.place for game in reversed(proposal.found.games)}
    days = list(dict.fromkeys(game.day for game in proposal.found.games))
    gaps = [abs((later - earlier).days) for earlier, later in pairwise(days)]
    if len(days) < 4 or sum(gap > LEAP for gap in gaps) > max(2, len(gaps) // 10):
        return
    usual = max((gap for gap in gaps if gap <= LEAP), default=LEAP)
    strays = [
        day for day, gap in ((days[0], gaps[0]), (days[-1], gaps[-1])) if gap > max(LEAP, 3 * usual)
    ]
    strays += [
        day
        for before, day, after in zip(days, days[1:], days[2:], strict=False)
        if min(abs((day - before).days), abs((day - after).days))
        > max(200, abs((after - before).days))
    ]
    sheet = proposal.sheet()
    for day in strays:
        rows = [row for row in sheet.data if row.place == places[day]]
        row = next((row for row in rows if day.year in years_in(row[sheet.date])), rows[0])
        message = _("%(date)s is far from the other dates. Is its year right?")
        proposal.doubt_row(
            row, RowKind.DATA, Unreadable("bad_date", message, date=date_format(day))
        )


def dated_rows(proposal: Proposal) -> tuple[dict[int, Guess], list[Row]]:
    """The columns of date and venue, and the rows that are no titles or sums."""
    guesses: dict[int, Guess] = dict.fromkeys(proposal.headed(Heading.VENUE), (Column.VENUE, None))
    if (date := date_column(proposal)) is not None:
        guesses[date] = Column.DATE, None
    proposal.settle_columns(guesses)
    return guesses, proposal.sheet().data

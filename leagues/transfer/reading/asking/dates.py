"""What a sheet's dates leave unsaid: their order, their year, or the day itself."""

from contextlib import suppress

from django.utils.translation import gettext as _

from clubs.sheets import dates
from clubs.sheets.dates import Calendar, date_in, looks_like_date, years_in
from clubs.sheets.questions import Question, samples_of
from clubs.sheets.remarks import Unreadable
from leagues.transfer.reading.asking.interview import Interview
from leagues.transfer.reading.findings import Findings
from leagues.transfer.reading.mapping import DateOrder, Layout, RowKind
from leagues.transfer.reading.records.days import date_cell
from leagues.transfer.reading.records.sheets import MappedSheet
from leagues.transfer.reading.vocabulary import is_of_the_calendar

# In days. A date this far from its neighbours may have a slip in its year.
LEAP = 300


def ask_dates(interview: Interview, sheet: MappedSheet) -> None:
    mapping, order = interview.mapping, interview.hints.mapping.date_order
    titles = [title for title in interview.titles() if is_of_the_calendar(title)]
    first_data = next((n for n, (_row, kind) in enumerate(sheet.kinds) if kind == RowKind.DATA), 0)
    top = [row for row, _kind in sheet.kinds[: first_data + 1]]
    needs_day = mapping.layout != Layout.DEBTS and mapping.date is None and bool(sheet.data)
    needs_day = needs_day and not any(date_cell(sheet, row) for row in top)
    days = {date_in(title) for title in titles} - {""} if needs_day else set()
    rows = {date_cell(sheet, row): row for row, _kind in reversed(sheet.kinds)}
    cells = [*days, *(date_cell(sheet, row) for row, _kind in sheet.kinds)]
    calendar = Calendar(cells, order)
    if unclear := next(filter(calendar.is_ambiguous, dict.fromkeys(cells)), None):
        remark = dates.ambiguous_date(unclear).at(rows.get(unclear, sheet.table.header).place)
        interview.found.questions.append(Question(remark, ("date_order",), list(DateOrder)))
        return

    first = next(filter(looks_like_date, cells), "")
    if dates.lacks_year(first) and mapping.year is None:
        lone = [row.filled[0] for row in top if len(row.filled) == 1]
        about = [*titles, *filter(is_of_the_calendar, [sheet.table.header[sheet.date], *lone])]
        years = {year for title in about for year in years_in(title)}
        later = (row.filled[0] for row, _kind in sheet.kinds[first_data:] if len(row.filled) == 1)
        if len(years) == 1 and (not calendar.new_years or any(map(years_in, later))):
            mapping.year = years.pop()
        else:
            doubt = Unreadable("no_year", _("Which year is this date in?"))
            interview.ask(doubt, "year", samples=[first, *samples_of(interview.titles())])
            return
    if len(days) == 1:
        with suppress(Unreadable):
            mapping.date = Calendar(cells, order, mapping.year).read(days.pop())
    if needs_day and mapping.date is None and sheet.date is None:
        message = _("No column holds the date. On which day were these games played?")
        doubt = Unreadable("no_date", message)
        interview.ask(doubt, "date", samples=samples_of(interview.titles()))


def ask_second_year(sheet: MappedSheet, found: Findings) -> None:
    """Without years, an evening that was written down late looks like one of the next year."""
    if any(len(row.filled) == 1 and years_in(row.filled[0]) for row in sheet.table.rows):
        return
    days = [(day, row) for day, row in found.days.items() if dates.lacks_year(row[sheet.date])]
    for day, row in days:
        if abs((day - days[0][0]).days) > 365:
            message = _("Is this date in %(year)s? If not, write its year in the file.")
            found.questions += sheet.doubt(row, Unreadable("stray_date", message, year=day.year))
            return


def ask_stray_dates(sheet: MappedSheet, found: Findings) -> None:
    """Asks about a date that is far from its neighbours, while those are close to each other."""
    days = list(found.days)
    doubt = Unreadable("stray_date", _("This date is far from the others. Is its year right?"))
    for index, day in enumerate(days if len(days) > 2 else ()):
        start = min(max(index - 1, 0), len(days) - 3)
        one, other = (each for each in days[start : start + 3] if each != day)
        apart = min(abs((day - one).days), abs((day - other).days))
        if apart > max(LEAP, 2 * abs((one - other).days)):
            found.questions += sheet.doubt(found.days[day], doubt)

"""Reading a whole file: its cells, a mapping for them, and the records that follow."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date

import msgspec
from django.utils.translation import gettext as _

from clubs.sheets import limits
from clubs.sheets.files import read_sheets
from clubs.sheets.questions import merged
from clubs.sheets.remarks import Place, Unreadable
from clubs.sheets.workbooks import no_such_sheet
from leagues.transfer.reading.asking import conduct
from leagues.transfer.reading.asking.dates import ask_second_year, ask_stray_dates
from leagues.transfer.reading.asking.frames import recognise
from leagues.transfer.reading.asking.interview import Interview, SaidOfHeadings
from leagues.transfer.reading.asking.names import ask_lone_losers, ask_names, ask_new_names
from leagues.transfer.reading.asking.sheets import ask_rivals, ask_start, first_day
from leagues.transfer.reading.findings import Findings, Hints
from leagues.transfer.reading.mapping import Layout, Mapping, Numbers, SheetMapping
from leagues.transfer.reading.records import read_records
from leagues.transfer.reading.records.sheets import MappedSheet

COUNTED = (Layout.GRID, Layout.PLAYERS)


@dataclass
class Reading(Findings):
    """What the file holds by `mapping`. While there are questions, it has no records."""

    mapping: Mapping = field(default_factory=Mapping)
    sheets: dict[str, MappedSheet] = field(default_factory=dict)
    to_remember: dict[str, str] = field(default_factory=dict)


def read_file(data: bytes, hints: Hints) -> Reading:
    """Raises TooLarge past the limits; whatever else is wrong is a problem or a question."""
    reading = Reading(mapping=msgspec.structs.replace(hints.mapping, sheets={}))
    try:
        interviews = _interviews(data, hints)
    except Unreadable as fault:
        reading.problems.append(fault.at(Place(fault.line)))
        return reading
    for interview in interviews:
        conduct(interview)
    ask_new_names(interviews)
    for interview in interviews:
        reading.sheets[interview.name] = interview.sheet()
        if interview.is_left_out:
            message = _("This sheet is left out.")
            interview.found.note(interview.rows[0].place, "sheet_left_out", message)
    ready = [each for each in interviews if not (each.is_open or each.is_left_out)]
    _read_records(ready, reading.sheets, hints)
    ask_rivals(ready)
    for interview in interviews:
        reading.add(interview.found)
        reading.to_remember |= interview.to_remember
    reading.questions = merged(reading.questions + ask_names(reading, hints))
    is_final = not (reading.questions or reading.problems)
    for each in interviews:
        mapping = each.certain_mapping(is_final, len(interviews) == 1)
        reading.mapping.sheets[each.name] = mapping
    if reading.questions:
        reading.games, reading.balances, reading.days = [], [], {}
    elif not (reading.games or reading.balances or reading.problems):
        nothing = Unreadable("nothing_found", _("The file holds no games or balances."))
        reading.problems.append(nothing.at(Place(1)))
    return reading


def _interviews(data: bytes, hints: Hints) -> list[Interview]:
    given = hints.mapping.sheets
    sheets = read_sheets(
        data, lambda head: bool(recognise(head)), hints.mapping.encoding, hints.sheet
    )
    if len(sheets) == 1 and "" in given:
        # A file's only sheet need not be named.
        given = {name: given.get(name, given[""]) for name in sheets}
    if unknown := [name for name in given if name not in sheets and not hints.sheet]:
        raise no_such_sheet(unknown[0], sheets)
    said: SaidOfHeadings = {}
    return [
        Interview(name, rows, given.get(name, SheetMapping()), hints, said)
        for name, rows in sheets.items()
        if rows
    ]


def _read_records(ready: list[Interview], sheets: dict[str, MappedSheet], hints: Hints) -> None:
    """Running totals come last and by date, because they may count on from any other sheet."""

    def is_running(each: Interview) -> bool:
        mapping = each.mapping
        return mapping.numbers == Numbers.RUNNING_TOTALS and mapping.layout in COUNTED

    running = sorted(filter(is_running, ready), key=lambda each: first_day(sheets[each.name]))
    of_the_club = hints.losses_by_day() if running else {}
    of_the_file: dict[date, Counter[str]] = defaultdict(Counter)
    totals: Counter[str] | None = None
    records = 0
    for interview in [*(each for each in ready if not is_running(each)), *running]:
        sheet = sheets[interview.name]
        if is_running(interview):
            start = ask_start(interview, sheet, of_the_club | of_the_file, totals)
            sheet.totals = totals = start or Counter()
            if start is None:
                continue
        found = read_records(sheet)
        ask_stray_dates(sheet, found)
        ask_second_year(sheet, found)
        if sheet.mapping.layout == Layout.GAMES:
            ask_lone_losers(sheet, found)
        interview.found.add(found)
        for game in found.games if running else ():
            of_the_file[game.day][hints.identity(game.loser)] += 1
        records += len(found.games) + len(found.balances)
        if records > limits.MAX_ROWS:
            raise limits.too_many_rows()

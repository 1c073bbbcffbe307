"""What a sheet has to do with the file's other sheets, and with the club's earlier games."""

from collections import Counter
from collections.abc import Hashable
from datetime import date
from functools import cache

from django.utils.translation import gettext as _

from clubs.sheets.headings import fold
from clubs.sheets.questions import samples_of
from clubs.sheets.remarks import Unreadable
from leagues.transfer.reading.asking.interview import Interview
from leagues.transfer.reading.findings import Findings
from leagues.transfer.reading.mapping import Column, Layout, RowKind, Start
from leagues.transfer.reading.records.days import Days
from leagues.transfer.reading.records.sheets import MappedSheet
from leagues.transfer.reading.vocabulary import subject_of


def first_day(sheet: MappedSheet) -> date:
    found = Findings()
    days = Days(sheet, found)
    for row, kind in sheet.kinds:
        if kind == RowKind.DATA:
            days.of(row)
        elif kind == RowKind.IGNORE:
            days.pass_over(row)
    return min(found.days, default=date.min)


def ask_start(
    interview: Interview,
    sheet: MappedSheet,
    losses: dict[date, Counter[str]],
    sheet_before: Counter[str] | None,
) -> Counter[str] | None:
    """Return what the running totals stood at before this sheet, or None while that is asked."""
    first = first_day(sheet)
    starts = {start: Counter[str]() for start in Start}
    for day, lost in losses.items():
        if day < first:
            starts[Start.EARLIER_GAMES].update(lost)
            starts[Start.THIS_YEAR].update(lost if day.year == first.year else ())
    starts[Start.SHEET_BEFORE].update(sheet_before or ())
    if interview.mapping.start:
        return starts[interview.mapping.start]
    is_written = any(kind == RowKind.CARRIED for _row, kind in sheet.kinds[:1])
    if is_written or not (starts[Start.EARLIER_GAMES] or sheet_before is not None):
        return starts[Start.ZERO]
    choices = [Start.ZERO, Start.EARLIER_GAMES]
    if starts[Start.THIS_YEAR] and starts[Start.THIS_YEAR] != starts[Start.EARLIER_GAMES]:
        choices.append(Start.THIS_YEAR)
    if sheet_before is not None:
        choices.append(Start.SHEET_BEFORE)
    doubt = Unreadable("ambiguous_start", _("Where do these running totals start?"))
    samples = samples_of(" · ".join(row.cells) for row in [sheet.table.header, *sheet.data[:2]])
    names = [*map(sheet.player_of, sheet.all(Column.PLAYER)), *map(sheet.name_in, sheet.data)]
    so_far = starts[Start.EARLIER_GAMES]
    told = (f"{name} {so_far[sheet.hints.identity(name)]}" for name in dict.fromkeys(names) if name)
    samples.append(_("Lost in all earlier games: %(losses)s") % {"losses": ", ".join(told)})
    interview.ask(doubt, "start", choices, samples)
    return None


def ask_rivals(interviews: list[Interview]) -> None:
    """Sheets about the same debts or the same evenings may add up, or repeat each other."""
    claims = [_claims(each) for each in interviews] if len(interviews) > 1 else []
    sheets = Counter(claim for each in claims for claim in each)
    message = _("Another sheet tells of the same evenings or debts. Does this one count?")
    # "Spiele" and "Probespiele" may not count alike, as "Januar" and "Februar" do.
    subjects = {fold("".join(subject_of(each.name))) for each in interviews if each.found.games}
    unlike = _("The sheets with games have different names. Does this one count?")
    for interview, own in zip(interviews, claims, strict=False):
        is_rival = any(sheets[claim] > 1 for claim in own)
        is_unlike = len(subjects) > 1 and interview.found.games and not interview.mapping.numbers
        if interview.given.layout is None and (is_rival or is_unlike):
            assert interview.mapping.layout
            samples = samples_of(" · ".join(row.filled) for row in interview.rows)
            choices = [interview.mapping.layout, Layout.IGNORE]
            doubt = Unreadable("ambiguous_sheet", message if is_rival else unlike)
            interview.ask(doubt, "layout", choices, samples)


def _claims(interview: Interview) -> set[Hashable]:
    found, identity = interview.found, cache(interview.hints.identity)
    claims: set[Hashable] = {(g.day, identity(name)) for g in found.games for name in g.players}
    # Whoever is missing from a later list may have paid, so two lists are rivals as wholes.
    return claims | {balance.unit for balance in found.balances}

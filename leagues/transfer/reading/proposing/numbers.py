"""Whether a table's numbers are lost games at all: they may be totals, ranks or euros."""

import re
from collections import Counter
from itertools import pairwise
from math import gcd
from statistics import median

from django.utils.translation import gettext as _

from clubs.sheets.numbers import looks_like_money
from clubs.sheets.remarks import Unreadable
from leagues.transfer.reading.findings import Findings
from leagues.transfer.reading.mapping import Column, Layout, Numbers, RowKind
from leagues.transfer.reading.proposing.proposal import Proposal, filled
from leagues.transfer.reading.proposing.topics import (
    HALVES,
    LOSING,
    STATISTICS,
    names_other_figures,
)
from leagues.transfer.reading.records.rows import Sheet
from leagues.transfer.reading.records.tallies import Tallies, Tally

# A long evening has some 50 games.
MOST_GAMES, MOST_LOSSES, USUAL_LOSSES = 80, 30, 10
IN_EUROS = re.compile(r"\bin (?:€|euro|cent)", re.IGNORECASE)


def settle_numbers(proposal: Proposal) -> None:
    guess, reason = _guess(proposal, proposal.sheet())
    message = _("%(reason)s Are these the games that each player lost?") % {"reason": reason}
    doubt = Unreadable("ambiguous_numbers", message) if reason else None
    # Only this answer holds for the next file too, and only if that looks the same.
    about = "totals" if guess == Numbers.RUNNING_TOTALS else None
    proposal.settle("numbers", guess, doubt, list(Numbers), about=about)


def _guess(proposal: Proposal, sheet: Sheet) -> tuple[Numbers, str]:
    columns = sheet.all(Column.PLAYER, Column.LOST)
    cells = [cell for column in columns for cell in filled(sheet.data, column)]
    if _are_amounts(cells):
        return Numbers.OTHER, _("The numbers look like money.")
    if title := _other_title(proposal, sheet):
        return Numbers.OTHER, _("The table stands under “%(title)s”.") % {"title": title[:80]}
    try:
        every = Tallies(sheet, Findings()).all
    except Unreadable:
        return Numbers.COUNTS, ""
    # A row of a grid that has several games and no date is a sum, or a fault.
    needs_date = sheet.date is not None and sheet.mapping.layout == Layout.GRID
    dated = (t for t in every if not needs_date or t.row[sheet.date] or t.games < 2)
    tallies = [tally for tally in dated if tally.day and tally.lost]
    if not tallies or sum(tally.games == 1 for tally in tallies) > 0.9 * len(tallies):
        return Numbers.COUNTS, ""
    is_grid = sheet.mapping.layout == Layout.GRID
    if is_grid and _are_ranks(tallies):
        return Numbers.OTHER, _("The numbers look like places.")
    if _rise(tallies) and (len(tallies) > 3 or not _are_summed(every, tallies)):
        return Numbers.RUNNING_TOTALS, _("The numbers rise from row to row, like running totals.")
    counts = [count for tally in tallies for count in tally.lost.values()]
    if not is_grid and len(counts) >= 6 and min(counts) > 0 and median(counts) <= 2:
        return Numbers.OTHER, _("Only losers seem to be listed, and not who else played.")
    if reason := _why_implausible(tallies, counts):
        return Numbers.OTHER, reason
    if _repeat_evenings(tallies):
        return Numbers.COUNTS, _("The same players have several rows of numbers on one date.")
    return Numbers.COUNTS, ""


def _why_implausible(tallies: list[Tally], counts: list[int]) -> str:
    if len(counts) >= 8 and max(counts) == 1 and sum(counts) > 0.6 * len(counts):
        return _("The marks look like a list of who was there.")
    if sum(map(bool, counts)) >= 6 and gcd(*counts) > 1:
        return _("All numbers are multiples of %(step)s.") % {"step": gcd(*counts)}
    a_day: Counter[object] = Counter()
    for tally in tallies:
        a_day[tally.day] += tally.games
    most = max(a_day.values())
    has_peak = max(counts) > MOST_LOSSES or most > 2 * MOST_GAMES
    is_high = len(counts) >= 6 and median(counts) > USUAL_LOSSES
    if has_peak or is_high or median(a_day.values()) > MOST_GAMES:
        return _("That makes %(games)s games in one evening.") % {"games": most}
    return ""


def _are_amounts(cells: list[str]) -> bool:
    """One odd cell is a slip, and is named as a fault."""
    odd = re.compile(r"[-−]\d.*|\d*[.,]\d\d|\d*[.,]\d*[1-9]\d*|.*%")
    count = sum(bool(looks_like_money(cell) or odd.fullmatch(cell)) for cell in cells)
    return count > 1 and count * 10 > len(cells)


def _other_title(proposal: Proposal, sheet: Sheet) -> str:
    """A title, or a note below the table, that speaks of something else than losing."""
    if sheet.mapping.layout == Layout.PLAYERS:
        # The column's own heading says "lost", which leaves open only what was lost.
        return next(filter(HALVES.found_in, proposal.titles()), "")
    titles = [*proposal.titles(), proposal.table.header[sheet.date]]
    titles += (
        row.filled[0]
        for (row, kind), (_next, after) in pairwise(sheet.kinds)
        if kind == RowKind.IGNORE and after == RowKind.DATA and len(row.filled) == 1
    )
    notes = [row.filled[0] for row in proposal.rows[-10:] if len(row.filled) == 1]
    if not any(map(LOSING.found_in, [*titles, *notes])):
        titles += (note for note in notes if STATISTICS.found_in(note) or IN_EUROS.search(note))
    return next(filter(names_other_figures, titles), "")


def _are_ranks(tallies: list[Tally]) -> bool:
    def is_ranking(tally: Tally) -> bool:
        places = sorted(tally.lost.values())
        return places[0] == 1 < places[-1] and all(n <= i for i, n in enumerate(places, 1))

    rows = [sorted(tally.lost.values()) for tally in tallies]
    if sum(map(len, rows)) > 9 and all(row == list(range(len(row))) for row in rows):
        return True
    ranked = [tally for tally in tallies if is_ranking(tally)]
    return len(ranked) >= 0.8 * len(tallies) and sum(len(tally.lost) for tally in ranked) > 2


def _rise(tallies: list[Tally]) -> bool:
    """Counts rise as often as they fall. Totals fall only where they begin anew."""
    before: dict[str, int] = {}
    rises = falls = 0
    for tally in sorted(tallies, key=lambda tally: str(tally.day)):
        steps = [count - before[name] for name, count in tally.lost.items() if name in before]
        up, down = sum(step > 0 for step in steps), sum(step < 0 for step in steps)
        is_anew = len(tallies) > 4 and down > 1 and not up
        rises, falls = rises + up, falls + (1 if is_anew else down)
        before |= tally.lost
    return rises > max(4 * falls, 2 if len(tallies) == 2 else 0)


def _are_summed(every: list[Tally], tallies: list[Tally]) -> bool:
    """A few evenings may rise by chance, and few people add up running totals."""
    total: Counter[str] = Counter()
    for tally in tallies:
        total.update(tally.lost)
    return any(tally.is_sum and Counter(tally.lost) == total for tally in every)


def _repeat_evenings(tallies: list[Tally]) -> bool:
    evenings = Counter((tally.day, frozenset(tally.lost)) for tally in tallies if tally.games > 1)
    return any(count > 1 for count in evenings.values())

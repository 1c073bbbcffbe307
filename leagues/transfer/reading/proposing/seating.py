"""Cells that say who played without naming them: ticks, "dito" and "alle"."""

from itertools import pairwise

from django.utils.translation import gettext as _

from clubs.names import name_key
from clubs.sheets.remarks import Unreadable
from clubs.sheets.rows import Row
from leagues.transfer.reading.mapping import OF_LISTS, OF_TICKS, Column, Mark
from leagues.transfer.reading.proposing import marks
from leagues.transfer.reading.proposing.headings import Heading, heading_of
from leagues.transfer.reading.proposing.proposal import Proposal
from leagues.transfer.reading.values.names import all_but, split_names, with_times
from leagues.transfer.reading.values.words import (
    ABSENT,
    DITTO,
    LOST,
    NO,
    PLAYED,
    YES,
    Words,
    mark_of,
)

H = Heading
EVERYONE = Words(
    "alle(?:da|dabei|anwesend)?|all|everyone|everybody|komplett|vollzahlig|rest|alleanderen"
)


def settle_ticks(proposal: Proposal, rows: list[Row], columns: list[int]) -> None:
    counts, first = marks.marks_in(rows, columns)
    for mark in [*marks.worth_asking(counts), *(m for m in ("1", "0", "", "-") if counts[m])]:
        played = mark in YES | {"1"} or mark in PLAYED or mark in LOST
        absent = mark in NO - {"o"} | {"0", "", "-"} or mark in ABSENT
        doubt = None if played or absent else marks.unclear_mark(mark)
        proposal.settle_mark(
            mark, Mark.ABSENT if absent else Mark.PLAYED, doubt, OF_TICKS, first[mark]
        )


def settle_lists(proposal: Proposal, rows: list[Row]) -> None:
    """Cells that stand for a list of players: "dito", "alle", or nothing at all."""
    sheet = proposal.sheet()
    columns = sheet.all(Column.PLAYERS, Column.SEAT)
    losers = sheet.all(Column.LOSER, Column.LOSERS) or sheet.all(Column.FIRST_HALF, Column.FINAL)
    rows = [row for row in rows if any(row[c] for c in losers)]
    cells = ((row[column], row.place) for row in reversed(rows) for column in columns)
    firsts = {all_but(cell)[0]: place for cell, place in dict(cells).items()}
    for cell, place in firsts.items():
        if cell.lower() in DITTO:
            proposal.settle_mark(mark_of(cell), Mark.ABOVE, None, OF_LISTS, place)
        elif cell in EVERYONE and not proposal.hints.is_player(cell):
            proposal.settle("marks", Mark.EVERYONE, key=mark_of(cell))
    later = [row for above, row in pairwise(rows) if row[sheet.date] in ("", above[sheet.date])]
    unlisted = [row for row in later if not any(row[column] for column in columns)]
    if not columns and rows:
        proposal.settle("marks", Mark.EVERYONE, key="")
    elif (
        unlisted
        and len(unlisted) * 2 > len(later)
        and (len(unlisted) > 1 or not unlisted[0][sheet.date])
    ):
        proposal.settle_mark("", Mark.ABOVE, None, OF_LISTS, unlisted[0].place)
    if Mark.EVERYONE in proposal.mapping.marks.values():
        _settle_everyone(proposal, rows, has_lists=bool(columns))


def _settle_everyone(proposal: Proposal, rows: list[Row], has_lists: bool) -> None:
    sheet, is_player = proposal.sheet(), proposal.hints.is_player
    listed = [row.filled for row in proposal.table.titles]
    for label, *names in ([*cells[0].split(":", 1), *cells[1:]] for cells in listed):
        if (
            heading_of(label) is H.PLAYERS
            and len(everyone := split_names(", ".join(filter(None, names)), is_player)) > 1
        ):
            proposal.settle("everyone", everyone)
            return
    columns = sheet.all(Column.LOSER, Column.LOSERS, Column.PLAYERS, Column.SEAT, Column.ABSENT)
    cells = dict.fromkeys(row[column] for row in rows for column in columns)
    lists = (all_but(cell)[1] if sheet.mark(all_but(cell)[0]) else cell for cell in cells)
    named = (with_times(name)[0] for cell in lists for name in split_names(cell, is_player))
    everyone = list({name_key(name): name for name in named if "(" not in name}.values())[:100]
    doubt = Unreadable("bad_name", _("Who is meant by “everyone”?"))
    if not has_lists:
        doubt = Unreadable(
            "missing_column", _("No column names the players. Who played every game?")
        )
    proposal.settle("everyone", everyone if len(everyone) > 1 else None, doubt)

"""The columns of a table that has a row for each player of an evening or a game."""

from collections import Counter
from itertools import pairwise

from clubs.sheets.dates import looks_like_date
from clubs.sheets.numbers import count_in
from clubs.sheets.rows import Row
from leagues.transfer.reading.mapping import Column
from leagues.transfer.reading.proposing import marks
from leagues.transfer.reading.proposing.dates import dated_rows
from leagues.transfer.reading.proposing.headings import Heading, heading_of
from leagues.transfer.reading.proposing.proposal import Guess, Proposal, filled, mostly
from leagues.transfer.reading.records.tallies import is_present
from leagues.transfer.reading.values.words import ABSENT, LOST, NO, PLAYED, YES, fold

H = Heading


def name_columns(proposal: Proposal, rows: list[Row]) -> dict[int, Guess]:
    def texts(*headings: Heading) -> list[int]:
        columns = (column for heading in headings for column in proposal.headed(heading))
        return [column for column in columns if not mostly(marks.is_figure, filled(rows, column))]

    names = texts(H.DEBTOR, H.FIRST_NAME, H.NAME, H.PLAYERS, H.FAMILY_NAME)
    if proposal.table.places:
        names = [0]
    elif not names:
        columns = proposal.headed(H.UNKNOWN, H.NONE) or range(len(proposal.table.keys))
        names = [c for c in columns if mostly(_is_wordy, filled(rows, c))]
    family = [c for c in texts(H.FAMILY_NAME, H.NAME) if c not in names[:1]]
    family = [c for c in family if c in texts(H.FAMILY_NAME) or texts(H.FIRST_NAME)]
    guesses: dict[int, Guess] = dict.fromkeys(family[:1], (Column.FAMILY_NAME, None))
    return guesses | dict.fromkeys(names[:1], (Column.NAME, None))


def _is_wordy(cell: str) -> bool:
    return cell[0].isalpha() and not looks_like_date(cell)


def propose_players(proposal: Proposal) -> None:
    guesses, rows = dated_rows(proposal)
    guesses |= name_columns(proposal, rows)
    rest = [column for column in range(len(proposal.table.keys)) if column not in guesses]
    counting = proposal.headed(H.LOSER, H.LOSSES) + proposal.headed(H.RESULT)
    lost = next((c for c in counting if c in rest and _counts_losses(proposal, rows, c)), None)
    for column in rest:
        guesses[column] = _beside_names(proposal, rows, column, lost)
    proposal.settle_columns(guesses)
    sheet = proposal.sheet()
    listed = (row for row in sheet.data if sheet.name_in(row) or row[lost])
    rows = [row for row in listed if is_present(sheet, row)]
    are_present = bool(sheet.all(Column.PRESENT, Column.ABSENT))
    marks.settle_counted(proposal, rows, sheet.all(Column.LOST), are_present)


def _counts_losses(proposal: Proposal, rows: list[Row], column: int) -> bool:
    cells = filled(rows, column)
    if column in proposal.headed(H.RESULT):
        return any(cell in LOST for cell in cells)
    return mostly(marks.is_figure, cells)


def _beside_names(proposal: Proposal, rows: list[Row], column: int, lost: int | None) -> Guess:
    text, cells = proposal.table.header[column], filled(rows, column)
    heading, unclear = heading_of(text), proposal.unclear_column(column)
    words = {cell.lower() for cell in cells}
    if column == lost:
        return Column.LOST, None
    if heading is H.NUMBER:
        return Column.IGNORE if _changes_with_every_row(rows, column) else Column.GAME, None
    if heading is H.GAMES and any((count_in(word) or 0) > 1 for word in words):
        return Column.SUM, None
    says_yes = any(word in YES | {"1"} or word in PLAYED for word in words)
    is_ticked = all(word in YES | NO | {"0", "1"} or marks.is_mark(word) for word in words)
    if heading is H.PLAYERS and cells:
        if is_ticked:
            return Column.PRESENT, None
        is_count = fold(text) in ("gespielt", "played")
        return (Column.SUM, None) if is_count else (Column.IGNORE, unclear)
    if heading is H.ABSENT or any(word in ABSENT for word in words):
        is_listed = says_yes and is_ticked and heading is not H.ABSENT
        return Column.PRESENT if is_listed else Column.ABSENT, None
    if heading is H.UNKNOWN and _divides_evenings(proposal, rows, column):
        return Column.GAME, unclear
    is_rival = heading in (H.LOSER, H.LOSSES) or (lost is None and mostly(marks.is_figure, cells))
    # It may count the games that each one played, which need not be all of the evening's.
    is_rival = is_rival or (heading in (H.UNKNOWN, H.NONE) and mostly(count_in, cells))
    may_be_present = heading in (H.UNKNOWN, H.NONE, H.RESULT, H.GAMES) and says_yes and is_ticked
    return Column.IGNORE, unclear if cells and (is_rival or may_be_present) else None


def _divides_evenings(proposal: Proposal, rows: list[Row], column: int) -> bool:
    """Whether its words sort the rows of an evening into groups, as the names of tables do."""
    date = proposal.sheet().date
    groups = Counter((row[date], row[column]) for row in rows)
    has_several = len(groups) > len({day for day, _word in groups})
    are_words = all(word[:1].isalpha() for _day, word in groups)
    return has_several and are_words and min(groups.values()) > 1


def _changes_with_every_row(rows: list[Row], column: int) -> bool:
    """As the number of a row, a member or a seat does, and a game's does not."""
    cells = [row[column] for row in rows]
    return all(cells) and sum(a == b for a, b in pairwise(cells)) * 4 < len(cells) - 1

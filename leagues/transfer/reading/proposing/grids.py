"""The columns of a table that has one for each player."""

from itertools import pairwise
from statistics import mean, median

from django.utils.translation import gettext as _

from clubs.names import name_key
from clubs.sheets.numbers import count_in
from clubs.sheets.rows import Row, is_blank
from leagues.transfer.reading.mapping import OF_COUNTS, Column, Mark, RowKind
from leagues.transfer.reading.proposing import marks
from leagues.transfer.reading.proposing.dates import dated_rows
from leagues.transfer.reading.proposing.headings import Heading, heading_of, player_in
from leagues.transfer.reading.proposing.proposal import Guess, Proposal, filled, mostly
from leagues.transfer.reading.proposing.topics import LOSING, is_unlike_a_name
from leagues.transfer.reading.values.words import ABSENT, LOST, fold, is_error

H = Heading


def propose_grid(proposal: Proposal) -> None:
    table, is_player = proposal.table, proposal.hints.is_player
    guesses, rows = dated_rows(proposal)
    rows = _without_other_rows(proposal, rows)
    names: dict[int, str] = {}
    for column, text in enumerate(table.header.cells):
        cells = filled(rows, column)
        name = text if is_player(text) else player_in(text)
        is_counted = not cells or any(marks.is_figure(cell) or is_error(cell) for cell in cells)
        if (
            name
            and guesses.get(column, "") != (Column.DATE, None)
            and (is_counted or is_player(text))
        ):
            names[column] = name
    if table.subheader:
        guesses |= _by_subheadings(proposal, names)
    else:
        guesses |= _of_players(proposal, rows, names)
    players = [column for column, guess in guesses.items() if guess[0] == Column.PLAYER]
    for column in (c for c in range(len(table.keys)) if c not in guesses):
        guesses[column] = _beside_players(proposal, rows, column, players)
    if sum(guess[0] == Column.SUM for guess in guesses.values()) > 1:
        sums = [column for column, guess in guesses.items() if guess[0] == Column.SUM]
        sums.sort(key=lambda column: not _is_sum(rows, column, players))
        guesses |= dict.fromkeys(sums[1:], (Column.IGNORE, None))
    proposal.settle_columns(guesses)
    sheet = proposal.sheet()
    for column in sheet.all(Column.PLAYER):
        if (name := names.get(column, table.header[column])) != table.header[column]:
            proposal.settle("players", name, key=table.keys[column])
    for column in sheet.all(Column.IGNORE):
        heading = heading_of(table.header[column])
        if heading in (H.UNKNOWN, H.STATISTIC) and not table.subheader and filled(rows, column):
            message = _("“%(name)s” is not taken for a player, and is left out.")
            place = table.place_of(table.header, column)
            proposal.found.note(place, "column_left_out", message, name=table.header[column])
    players = sheet.all(Column.PLAYER)
    rows = [row for row in sheet.data if any(row[column] for column in players)]
    marks.settle_counted(proposal, rows, players)
    _check_heads(proposal, rows, players)


def _check_heads(proposal: Proposal, rows: list[Row], players: list[int]) -> None:
    """Where fewer were present than have a number, 0 may stand for someone absent."""
    for column in proposal.headed(H.PLAYERS):
        for row in rows:
            numbers = [count_in(row[player]) for player in players]
            if 0 in numbers and 0 < (count_in(row[column]) or 0) < len(numbers) - numbers.count(
                None
            ):
                proposal.settle_mark(
                    "0", Mark.PLAYED, marks.unclear_mark("0"), OF_COUNTS, row.place
                )
                return


def _without_other_rows(proposal: Proposal, rows: list[Row]) -> list[Row]:
    """Leaves out an evening that was called off, and rows labelled as another statistic."""
    date = proposal.sheet().date
    others = [row for row in rows if date is not None and _is_called_off(row, date)]
    if proposal.table.places and date is not None:
        others += (row for row in rows if heading_of(row[date]) not in (H.NONE, H.UNKNOWN, H.DAY))
    for column in range(min(len(proposal.table.keys), 4)):
        labels = {row[column] for row in rows}
        losing = {label for label in labels if heading_of(label) in (H.LOSER, H.LOSSES)}
        if len(losing) == 1 and not player_in(proposal.table.header[column]):
            others += (row for row in rows if row[column] not in losing and row[column])
    for row in others:
        proposal.settle("rows", RowKind.IGNORE, key=row.key)
    return proposal.sheet().data if others else rows


def _is_called_off(row: Row, date: int) -> bool:
    """A date with a word such as "Karfreitag", and no figure but 0."""
    cells = [cell for column, cell in enumerate(row.cells) if column != date and cell.strip("-0")]
    return (
        len(cells) == 1
        and len(cells[0]) > 4
        and cells[0][0].isalpha()
        and not marks.is_figure(cells[0])
    )


def _by_subheadings(proposal: Proposal, names: dict[int, str]) -> dict[int, Guess]:
    """Of each player's columns, the one about losing. Only the first doubt of a kind is told."""
    subheader = proposal.table.subheader
    assert subheader
    losing = {c for c in names if LOSING.found_in(subheader[c]) or subheader[c] in LOST}
    is_sure = len(losing) == len({*names.values()})
    guesses: dict[int, Guess] = {}
    for column in names:
        is_other = heading_of(subheader[column]) in (H.STATISTIC, H.AMOUNT, H.ASIDE, H.PAID)
        is_clear = is_sure and (column in losing or is_other)
        doubt = None if is_clear else proposal.unclear_column(column)
        guesses[column] = Column.PLAYER if column in losing else Column.IGNORE, doubt
    return guesses


def _of_players(proposal: Proposal, rows: list[Row], names: dict[int, str]) -> dict[int, Guess]:
    """A heading that may be a name is a player's, unless its numbers are unlike the others'."""
    guesses: dict[int, Guess] = dict.fromkeys(names, (Column.PLAYER, None))
    sums = proposal.headed(H.SUM, H.GAMES, H.COUNT)
    if any(_is_sum(rows, column, list(names)) for column in sums):
        return guesses
    counts = {
        c: [n for cell in filled(rows, c) if (n := count_in(cell)) is not None] for c in names
    }
    usual = median([mean(each) for each in counts.values() if each] or [0])
    known = [column for column in names if proposal.hints.is_player(names[column])]
    seen: set[str] = set()
    for column, name in names.items():
        is_twice = name_key(name) in seen and not proposal.table.places
        seen.add(name_key(name))
        if (column in known and not is_twice) or not filled(rows, column):
            continue
        others = {c: other for c, other in names.items() if c != column}
        is_behind = any(min(names) < each < column for each in sums)
        is_large = len(counts[column]) > 1 and mean(counts[column]) > 2.5 * usual + 1
        is_text = mostly(_is_text, filled(rows, column))
        is_extra = column in (min(names), max(names)) and _follows_from(rows, column, [*others])
        if column == max(names) and not is_extra:
            is_odd = is_unlike_a_name(name, [*others.values()])
            is_extra = is_odd or _alone_never_absent(rows, column, [*others])
        if is_twice or is_behind or is_large or is_text or is_extra:
            guesses[column] = Column.IGNORE, proposal.unclear_column(column)
    return guesses


def _alone_never_absent(rows: list[Row], column: int, players: list[int]) -> bool:
    """What is counted for the whole table has a number on every evening."""

    def misses(column: int) -> bool:
        return any(is_blank(row[column]) or row[column] in ABSENT for row in rows)

    return len(rows) > 5 and len(players) > 2 and not misses(column) and all(map(misses, players))


def _is_text(cell: str) -> bool:
    return len(cell) > 2 and not (marks.is_figure(cell) or is_error(cell))


def _follows_from(rows: list[Row], column: int, players: list[int]) -> bool:
    """Whether it numbers the rows, or counts the players' games or heads."""
    numbers = [count_in(row[column]) for row in rows]
    heads = [sum(not is_blank(row[c]) and row[c] not in ABSENT for c in players) for row in rows]
    rises = all(a is not None and b == a + 1 for a, b in pairwise(numbers))
    is_sum = _is_sum(rows, column, players) and (len(rows) > 3 or len(players) > 2)
    return (len(rows) > 2 and (is_sum or numbers == heads)) or (len(rows) > 3 and rises)


def _is_sum(rows: list[Row], column: int, players: list[int]) -> bool:
    stated = [(count_in(row[column]), row) for row in rows if row[column]]
    return bool(stated) and all(
        n == sum(count_in(row[c]) or 0 for c in players) for n, row in stated
    )


def _beside_players(proposal: Proposal, rows: list[Row], column: int, players: list[int]) -> Guess:
    text, cells = proposal.table.header[column], filled(rows, column)
    heading = heading_of(text)
    are_losses = heading in (H.LOSER, H.LOSSES) and mostly(count_in, cells)
    if heading in (H.SUM, H.GAMES, H.COUNT) or are_losses:
        is_money = any("€" in cell for cell in cells) or proposal.table.subheader
        return Column.IGNORE if is_money else Column.SUM, None
    if not mostly(marks.is_figure, cells) or (_is_sum(rows, column, players) and len(rows) > 1):
        return Column.IGNORE, None
    is_inside = bool(players) and min(players) < column < max(players)
    if heading is H.GUESTS or (heading is H.NONE and players and column > min(players)):
        is_guest = fold(text).rstrip("0123456789") in ("gast", "gust")
        return Column.PLAYER if is_guest else Column.IGNORE, proposal.unclear_column(column)
    # Between two players' columns, "Bier" or "Kurze" may well be a nickname.
    words = [word for cell in proposal.table.header.cells for word in cell.split()]
    is_once = bool(text) and words.count(text.split()[-1]) == 1
    is_odd = heading is H.UNKNOWN or (is_inside and is_once and heading is not H.NONE)
    return Column.IGNORE, proposal.unclear_column(column) if is_odd else None

"""The columns of tables that count lost games: a column for each player, or a row."""

from collections import Counter
from itertools import pairwise
from statistics import mean, median

from django.utils.translation import gettext as _

from clubs.names import name_key
from leagues.transfer.reading.mapping import Column
from leagues.transfer.reading.proposing import marks
from leagues.transfer.reading.proposing.dates import date_column
from leagues.transfer.reading.proposing.headings import LOSING, Heading, heading_of, player_in
from leagues.transfer.reading.proposing.proposal import Guess, Proposal, filled, mostly
from leagues.transfer.reading.rows import Row
from leagues.transfer.reading.values.numbers import count_in
from leagues.transfer.reading.values.words import YES, fold, is_error

H = Heading


def _dated(proposal: Proposal) -> tuple[dict[int, Guess], list[Row]]:
    """The columns of date and venue, and the rows that are no titles or sums."""
    guesses: dict[int, Guess] = dict.fromkeys(proposal.headed(H.VENUE), (Column.VENUE, None))
    if (date := date_column(proposal)) is not None:
        guesses[date] = Column.DATE, None
    proposal.settle_columns(guesses)
    return guesses, proposal.sheet().data


def propose_grid(proposal: Proposal) -> None:
    table, is_player = proposal.table, proposal.hints.is_player
    guesses, rows = _dated(proposal)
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
    marks.settle_counted(proposal, [r for r in sheet.data if any(r[c] for c in players)], players)


def _by_subheadings(proposal: Proposal, names: dict[int, str]) -> dict[int, Guess]:
    """Of each player's columns, the one about losing. Only the first doubt of a kind is told."""
    subheader = proposal.table.subheader
    assert subheader
    losing = {c for c in names if LOSING.found_in(subheader[c]) or subheader[c] in marks.LOST}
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
        numbers, is_edge = counts[column], column in (min(names), max(names))
        is_twice = name_key(name) in seen and not proposal.table.places
        seen.add(name_key(name))
        if column in known and not is_twice:
            continue
        is_behind = any(min(names) < each < column for each in sums)
        is_large = len(numbers) > 1 and mean(numbers) > 2.5 * usual + 1
        rises = len(numbers) > 3 and all(b == a + 1 for a, b in pairwise(numbers))
        cells = [cell for cell in filled(rows, column) if not is_error(cell)]
        is_text = not mostly(marks.is_figure, cells or ["0"])
        is_sum = (
            is_edge and len(rows) > 3 and _is_sum(rows, column, [c for c in names if c != column])
        )
        is_heads = (
            is_edge
            and len(rows) > 3
            and all(
                count_in(row[column]) == sum(bool(filled([row], c)) for c in names) - 1
                for row in rows
            )
        )
        if (
            is_twice
            or is_behind
            or is_large
            or is_text
            or is_sum
            or is_heads
            or (rises and is_edge)
        ):
            guesses[column] = Column.IGNORE, proposal.unclear_column(column)
    return guesses


def _is_sum(rows: list[Row], column: int, players: list[int]) -> bool:
    stated = [(count_in(row[column]), row) for row in rows if row[column]]
    return bool(stated) and all(
        n == sum(count_in(row[c]) or 0 for c in players) for n, row in stated
    )


def _beside_players(proposal: Proposal, rows: list[Row], column: int, players: list[int]) -> Guess:
    text, cells = proposal.table.header[column], filled(rows, column)
    heading = heading_of(text)
    if heading in (H.SUM, H.GAMES, H.COUNT):
        is_money = any("€" in cell for cell in cells) or proposal.table.subheader
        return Column.IGNORE if is_money else Column.SUM, None
    if not mostly(marks.is_figure, cells) or (_is_sum(rows, column, players) and len(rows) > 1):
        return Column.IGNORE, None
    is_inside = bool(players) and min(players) < column < max(players)
    if heading is H.GUESTS or (heading is H.NONE and players and column > min(players)):
        is_guest = fold(text).rstrip("0123456789") in ("gast", "gust")
        return Column.PLAYER if is_guest else Column.IGNORE, proposal.unclear_column(column)
    # Between two players' columns, "Bier" or "Kurze" may well be a nickname.
    is_once = (
        Counter(word for cell in proposal.table.header.cells for word in cell.split())[
            text.split()[-1] if text else ""
        ]
        == 1
    )
    is_odd = heading is H.UNKNOWN or (is_inside and is_once and heading is not H.NONE)
    return Column.IGNORE, proposal.unclear_column(column) if is_odd else None


def name_columns(proposal: Proposal, rows: list[Row]) -> dict[int, Guess]:
    def texts(*headings: Heading) -> list[int]:
        columns = (column for heading in headings for column in proposal.headed(heading))
        return [column for column in columns if not mostly(marks.is_figure, filled(rows, column))]

    names = texts(H.DEBTOR, H.FIRST_NAME, H.NAME, H.PLAYERS, H.FAMILY_NAME)
    if proposal.table.places:
        names = [0]
    family = [c for c in texts(H.FAMILY_NAME, H.NAME) if c not in names[:1]]
    family = [c for c in family if c in texts(H.FAMILY_NAME) or texts(H.FIRST_NAME)]
    guesses: dict[int, Guess] = dict.fromkeys(family[:1], (Column.FAMILY_NAME, None))
    return guesses | dict.fromkeys(names[:1], (Column.NAME, None))


def propose_players(proposal: Proposal) -> None:
    guesses, rows = _dated(proposal)
    guesses |= name_columns(proposal, rows)
    figures = [c for c in range(len(proposal.table.keys)) if c not in guesses]
    figures = [column for column in figures if mostly(marks.is_figure, filled(rows, column))]
    lost = [
        c for c in proposal.headed(H.LOSER, H.LOSSES) + proposal.headed(H.RESULT) if c in figures
    ]
    for column in figures:
        heading = heading_of(proposal.table.header[column])
        if column in lost[:1]:
            guesses[column] = Column.LOST, None
        elif heading is H.NUMBER and not _changes_with_every_row(rows, column):
            guesses[column] = Column.GAME, None
        elif heading is H.PLAYERS:
            guesses[column] = Column.PRESENT, None
        elif heading is H.GAMES or fold(proposal.table.header[column]) in ("gespielt", "played"):
            guesses[column] = Column.SUM, None
        elif column in lost or heading is H.ABSENT or (not lost and heading is not H.NUMBER):
            guesses[column] = Column.IGNORE, proposal.unclear_column(column)
    for column in [c for c, guess in guesses.items() if guess[0] == Column.PRESENT]:
        if any((count_in(cell) or 0) > 1 for cell in filled(rows, column)):
            guesses[column] = Column.IGNORE, proposal.unclear_column(column)
    tables = [
        c
        for c in proposal.headed(H.NUMBER)
        if c not in figures and len({*filled(rows, c)}) * 2 <= len(rows)
    ]
    proposal.settle_columns(guesses | dict.fromkeys(tables, (Column.GAME, None)))
    sheet = proposal.sheet()
    rows = [row for row in sheet.data if sheet.name_in(row)]
    if (present := sheet.first(Column.PRESENT)) is not None:
        rows = [r for r in rows if count_in(r[present]) or r[present].lower() in YES]
    marks.settle_counted(proposal, rows, sheet.all(Column.LOST), are_present=present is not None)


def _changes_with_every_row(rows: list[Row], column: int) -> bool:
    """As the number of a row, a member or a seat does, and a game's does not."""
    cells = [row[column] for row in rows]
    return all(cells) and sum(a == b for a, b in pairwise(cells)) * 4 < len(cells) - 1

"""The columns of a table whose rows name a loser."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate, pairwise

from django.utils.translation import gettext as _

from clubs.names import name_key
from clubs.sheets.dates import looks_like_date
from clubs.sheets.numbers import count_in, is_number
from clubs.sheets.remarks import Unreadable
from clubs.sheets.rows import Row
from leagues.transfer.reading.mapping import Column, Layout
from leagues.transfer.reading.proposing import marks
from leagues.transfer.reading.proposing.dates import date_column
from leagues.transfer.reading.proposing.headings import Heading, heading_of, number_in, player_in
from leagues.transfer.reading.proposing.proposal import Guess, Proposal, filled, mostly
from leagues.transfer.reading.proposing.seating import settle_lists, settle_ticks
from leagues.transfer.reading.proposing.topics import HALVES
from leagues.transfer.reading.values.formats import format_in
from leagues.transfer.reading.values.names import split_names, with_times
from leagues.transfer.reading.values.words import fold

H = Heading
BY_HEADING = {
    H.LOSER: Column.LOSER,
    H.NTH_GAME: Column.LOSER,
    H.PLAYERS: Column.PLAYERS,
    H.NAME: Column.PLAYERS,
    H.SEAT: Column.SEAT,
    H.GUESTS: Column.GUESTS,
    H.ABSENT: Column.ABSENT,
    H.FINAL: Column.FINAL,
    H.VENUE: Column.VENUE,
}
OF_PEOPLE = (Column.LOSER, Column.LOSERS, Column.PLAYERS, Column.SEAT, Column.GUESTS)


def propose_games(proposal: Proposal) -> None:
    table = proposal.table
    guesses = _by_headings(proposal) if table.header.cells else _by_position(proposal)
    proposal.settle_columns(guesses)
    rows = proposal.sheet().data
    for column in proposal.sheet().all(Column.IGNORE):
        guesses.setdefault(column, _other_column(proposal, rows, column))
    proposal.questions = [each for each in proposal.questions if each.path[2] != "columns"]
    proposal.settle_columns(guesses)
    sheet = proposal.sheet()
    if ticks := sheet.all(Column.PLAYER):
        settle_ticks(proposal, sheet.data, ticks)
    else:
        settle_lists(proposal, sheet.data)
    ignored = sheet.all(Column.IGNORE)
    titles = [*proposal.titles(), *(table.header[c] for c in ignored if table.header[c] in HALVES)]
    if not sheet.all(Column.FIRST_HALF) and (title := next(filter(HALVES.found_in, titles), "")):
        message = _("The sheet speaks of “%(text)s”. Is each row a whole game?")
        doubt = Unreadable("ambiguous_row", message, text=title)
        proposal.settle("layout", Layout.GAMES, doubt, [Layout.GAMES, Layout.IGNORE])


def _by_position(proposal: Proposal) -> dict[int, Guess]:
    """Without a header: the date, the loser, the others."""
    rows = [row for row in proposal.table.rows if len(row.filled) > 1]
    first = min((row.cells.index(row.filled[0]) for row in rows[:30]), default=0)
    others = range(first + 2, len(proposal.table.keys))
    days, losers = filled(rows, first), filled(rows, first + 1)
    # A list of who came looks much the same, but has a date only once or in a fixed order.
    is_list = len(rows) > 3 and (len({*days}) == len(rows) or len({*losers}) * 2 < 3)
    is_export = mostly(lambda cell: re.fullmatch(r"\d{8}", cell), days)
    doubt = Unreadable(
        "ambiguous_column", _("There is no header. Does this column name the loser?")
    )
    meaning = Column.PLAYERS if len(others) == 1 else Column.SEAT
    return dict.fromkeys(others, (meaning, None)) | {
        first: (Column.DATE, None),
        first + 1: (Column.LOSER, doubt if is_list and not is_export else None),
    }


def _by_headings(proposal: Proposal) -> dict[int, Guess]:
    table, is_player = proposal.table, proposal.hints.is_player
    date = date_column(proposal)
    guesses: dict[int, Guess] = {} if date is None else {date: (Column.DATE, None)}
    for column, text in enumerate(table.header.cells):
        heading, cells = heading_of(text), filled(table.rows, column)
        if not text and not cells and _ends_the_table(proposal, guesses, column):
            return guesses | dict.fromkeys(range(column, len(table.keys)), (Column.IGNORE, None))
        are_figures = mostly(lambda cell: marks.is_figure(cell) and not is_player(cell), cells)
        if heading is H.HALF:
            halves = {1: Column.FIRST_HALF, 2: Column.SECOND_HALF}
            guesses[column] = halves.get(number_in(text), Column.LATER_HALF), None
        elif heading is H.FORMAT and any(map(format_in, cells)):
            # In a club's own sheet these two headings stand over remarks.
            guesses[column] = Column.FORMAT, None
            guesses |= dict.fromkeys(proposal.headed(H.PLAY), (Column.PLAY, None))
        elif heading is H.SEAT or (heading in BY_HEADING and not are_figures):
            guesses[column] = BY_HEADING[heading], None
    if len(losers := [c for c in proposal.headed(H.LOSER) if c in guesses]) > 1:
        message = _("Several columns name a loser. Is “%(heading)s” a game of its own?")
        for column in losers[1:]:
            doubt = Unreadable("ambiguous_column", message, heading=table.header[column])
            guesses[column] = Column.IGNORE, doubt
    elif losers:
        # Beside the loser, "Runde 1" is a part of the game.
        guesses |= {
            c: (Column.IGNORE, proposal.unclear_column(c))
            for c in proposal.headed(H.NTH_GAME)
            if c in guesses
        }
    if len(losers) == 1:
        guesses[losers[0]] = _loser_or_losers(proposal, losers[0], date)
    elif not proposal.headed(H.LOSER, H.NTH_GAME, H.FINAL):
        guesses |= _likeliest_loser(proposal, guesses)
    lists = [column for column, guess in guesses.items() if guess[0] == Column.PLAYERS]
    if len(lists) == 1:
        guesses |= dict.fromkeys(_overflow(proposal, lists[0]), (Column.SEAT, None))
    if not lists and not proposal.headed(H.SEAT):
        for column, text in enumerate(table.header.cells):
            cells = filled(table.rows, column)
            if (player_in(text) or is_player(text)) and mostly(marks.is_figure, cells):
                guesses[column] = Column.PLAYER, _never_loses(proposal, column, losers)
    return guesses


def _loser_or_losers(proposal: Proposal, column: int, date: int | None) -> Guess:
    """A row may be a whole evening, as in "Uwe 2x, Moni". Two or three names may be halves."""
    rows, is_player = proposal.table.rows[:200], proposal.hints.is_player
    lists = [split_names(cell, is_player) for cell in filled(rows, column)]
    names = {name for names in lists for name in names if not is_player(name)}
    has_times = any(with_times(name)[1] > 1 for name in names)
    if not has_times and sum(len(names) > 1 for names in lists) < max(2, len(lists) / 3):
        return Column.LOSER, None
    is_an_evening = len({*filled(rows, date)}) >= len(lists) and max(map(len, lists)) > 3
    return Column.LOSERS, None if has_times or is_an_evening else proposal.unclear_column(column)


def _likeliest_loser(proposal: Proposal, guesses: dict[int, Guess]) -> dict[int, Guess]:
    """The first column of single names. They may as well be the winners."""
    for column in (c for c in range(len(proposal.table.keys)) if c not in guesses):
        if mostly(str.isalpha, filled(proposal.table.rows, column)):
            return {column: (Column.LOSER, proposal.unclear_column(column))}
    return {}


def _ends_the_table(proposal: Proposal, guesses: dict[int, Guess], gap: int) -> bool:
    """Whether a table of standings stands beside the games, beyond an empty column."""
    meanings = {meaning for meaning, _doubt in guesses.values()}
    names = [c for c in proposal.headed(H.NAME, H.PLAYERS) if c > gap]
    counted = names and mostly(is_number, filled(proposal.table.rows, names[0] + 1))
    return Column.LOSER in meanings and bool(meanings & {Column.PLAYERS, Column.SEAT} and counted)


def _overflow(proposal: Proposal, first: int) -> range:
    """Columns without a heading that carry on from "Players", one name to a cell."""
    table = proposal.table
    following = range(first + 1, len(table.keys))
    end = next((column for column in following if table.header[column]), following.stop)
    cells = {*filled(table.rows, first)} if end > first + 1 else ()
    is_list = any(len(split_names(cell, proposal.hints.is_player)) > 1 for cell in cells)
    return range(0) if is_list else range(first + 1, end)


def _never_loses(proposal: Proposal, column: int, losers: list[int]) -> Unreadable | None:
    rows, name = proposal.table.rows, proposal.table.header[column]
    lost = {name_key(cell) for loser in losers for cell in {*filled(rows, loser)}}
    is_known = name_key(name) in lost or proposal.hints.is_player(name)
    return None if is_known or len(filled(rows, column)) < 10 else proposal.unclear_column(column)


def _other_column(proposal: Proposal, rows: list[Row], column: int) -> Guess:
    """It is passed over, unless it may say how often a row counts, or who else played."""
    sheet, cells = proposal.sheet(), filled(rows, column)
    heading = heading_of(proposal.table.header[column])
    if not cells or heading in (H.ASIDE, H.NUMBER, H.DAY, H.DATE) or mostly(looks_like_date, cells):
        return Column.IGNORE, None
    if mostly(count_in, cells):
        return _other_numbers(proposal, rows, column)
    unclear, people = proposal.unclear_column(column), sheet.all(*OF_PEOPLE)
    word = fold(proposal.table.header[column])
    if word in ("gewertet", "gultig", "zahlt", "valid"):
        return Column.IGNORE, unclear
    sample = [row for row in rows[:: len(rows) // 200 + 1] if row[column]]
    losers = sheet.all(Column.LOSER)
    lost = {cell for loser in losers for cell in filled(rows, loser)}
    lists = [(row, split_names(row[column], lambda name: name in lost)) for row in sample]
    if sum(not lost.isdisjoint(names) for _row, names in lists) * 2 <= len(lists):
        # Under an unknown heading, a tick may void a game, and a name may be a guest's.
        is_short = mostly(lambda cell: marks.is_mark(cell) or _may_be_names(cell), cells)
        is_unknown = heading in (H.UNKNOWN, H.NONE, H.RESULT)
        return Column.IGNORE, unclear if is_unknown and is_short else None
    tables = (" ".join(row[c] for c in people).lower() for row, _names in lists)
    if all(
        name.lower() in at
        for (_row, names), at in zip(lists, tables, strict=True)
        for name in names
    ):
        return Column.IGNORE, None
    has_losers = all(row[losers[0]] in names and len(names) > 1 for row, names in lists)
    is_sure = people == losers and (has_losers or word in ("gewinner", "sieger", "winners"))
    is_sure = is_sure and any(len(names) > 1 for _row, names in lists)
    return Column.PLAYERS, None if is_sure else unclear


def _may_be_names(cell: str) -> bool:
    names = split_names(cell, lambda name: False)
    return all(name.istitle() and name.isalpha() and len(name) < 11 for name in names)


def _other_numbers(proposal: Proposal, rows: list[Row], column: int) -> Guess:
    sheet, cells, text = proposal.sheet(), filled(rows, column), proposal.table.header[column]
    heading, unclear, people = (
        heading_of(text),
        proposal.unclear_column(column),
        sheet.all(*OF_PEOPLE),
    )
    counts = [count_in(cell) or 0 for cell in cells]
    written = [row[sheet.date] for row in rows]
    days: Iterable[str] = accumulate(written, lambda above, cell: cell or above)
    same = Counter((day, *(row[c] for c in people)) for day, row in zip(days, rows, strict=True))
    # Where equal games have a row each, nobody counts them in a column.
    is_gathered = max(same.values()) == 1
    are_rounds = fold(text) in ("runden", "rounds") and is_gathered and min(counts) == 1
    if heading in (H.LOSSES, H.LOSER, H.COUNT, H.GAMES) or are_rounds:
        seats = [
            len({n for c in people for n in split_names(row[c], sheet.hints.is_player)})
            for row in rows[:50]
        ]
        if counts[:50] == seats and len(seats) > 2 and heading is H.COUNT:
            return Column.IGNORE, None
        is_sure = is_gathered and heading is not H.GAMES and len(cells) * 2 > len(rows)
        is_sure = is_sure and (heading is not H.COUNT or min(counts) == 1)
        return Column.LOST, None if is_sure else unclear
    is_numbering = max(counts) > 2 and all(n in (1, last + 1) for last, n in pairwise(counts))
    may_count = is_gathered and len(cells) == len(rows) > 3 and min(counts) == 1 < max(counts)
    may_count = may_count or (heading in (H.UNKNOWN, H.NONE) and max(counts) < 10)
    return Column.IGNORE, unclear if may_count and not is_numbering else None

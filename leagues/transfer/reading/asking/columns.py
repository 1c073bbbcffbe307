"""What each column holds: known by its heading, or asked."""

import re
from collections import Counter
from itertools import dropwhile, pairwise

from django.utils.translation import gettext as _

from clubs.sheets import limits
from clubs.sheets.dates import looks_like_date
from clubs.sheets.headings import NUMBERING, WordList, fold
from clubs.sheets.numbers import count_in, is_number
from clubs.sheets.questions import Subject, samples_of
from clubs.sheets.remarks import Unreadable
from clubs.sheets.rows import is_blank
from leagues.transfer.reading import vocabulary as words
from leagues.transfer.reading.asking.frames import is_figure
from leagues.transfer.reading.asking.interview import Interview
from leagues.transfer.reading.formats import format_in
from leagues.transfer.reading.mapping import COLUMNS, Column, Layout, Mark
from leagues.transfer.reading.names import GUEST_MARK, split_names, with_times

NUMBERS = WordList(NUMBERING)
REPEATABLE = (Column.IGNORE, Column.SEAT, Column.LATER_HALF, Column.GAME)

# A question about a column, and its choices.
Doubt = tuple[Unreadable, list[Column]]


def ask_columns(interview: Interview, layout: Layout) -> None:
    table = interview.table
    rows = [row for row in table.rows if len(row.filled) > 1 or looks_like_date(row.filled[0])]
    if not table.header.filled and layout == Layout.GAMES:
        rows = list(dropwhile(lambda row: not looks_like_date(row.filled[0]), rows)) or rows
    cells = [[row[c] for row in rows if not is_blank(row[c])] for c in range(len(table.keys))]
    known = _known(interview, layout, cells)
    headings = Counter(fold(table.heading(column)) for column in range(len(cells)))
    # What amounts are under one title says nothing about those under another.
    titles = interview.titles() if layout == Layout.DEBTS else []
    topic = "".join(fold(word) for title in titles for word in words.subject_of(title))
    for column, key in enumerate(table.keys):
        heading = fold(table.heading(column))
        is_unique = bool(heading) and headings[heading] == 1
        doubt = _doubt(interview, known[column], column, cells[column])
        meaning = None if doubt else known[column]
        interview.needs_answers |= meaning is None
        is_shared = is_unique and meaning is None and not doubt and not table.subheader
        if is_shared and key not in interview.given.columns:
            meaning = interview.said_of_headings.get((layout, heading))
        # A member's column, an empty one, and one whose numbers become games are judged afresh.
        is_lasting = cells[column] and known[column] != Column.PLAYER and not doubt
        about = (heading if is_unique else key) + topic
        about = about if is_lasting and table.header.filled else ""
        meaning = interview.resolve("columns", key, meaning, Column, about)
        is_empty = layout == Layout.GRID and not (cells[column] or re.search(r"\d", heading))
        if meaning is None and is_empty:
            interview.empty_columns.append(column)
            continue
        if meaning is None:
            if layout == Layout.GRID and any(map(is_figure, cells[column])):
                interview.maybe_players.append(key)
            if is_shared and (layout, heading) in interview.said_of_headings:
                interview.waits = True
            else:
                _ask(interview, layout, column, cells[column], doubt)
        elif meaning == Column.PLAYER and not (
            table.header[column] or key in interview.mapping.players
        ):
            doubt_whose = Unreadable("ambiguous_column", _("Whose column is this?"))
            subject = Subject(key, key, samples_of(cells[column]))
            interview.ask(doubt_whose, "players", subject=subject)
        elif meaning == Column.IGNORE and cells[column]:
            has_remarks = known[column] == Column.IGNORE and any(
                words.is_remark(cell, table.heading(column)) for cell in cells[column]
            )
            if has_remarks and key not in interview.given.columns:
                interview.remark_columns.append(key)
            message = _("The column “%(heading)s” is left out.")
            place = table.place_of(table.header, column)
            interview.found.note(
                place, "column_left_out", message, heading=table.heading(column) or key
            )
        if is_shared and (cells[column] or meaning != Column.IGNORE):
            interview.said_of_headings[layout, heading] = meaning


def ask_empty_columns(interview: Interview) -> None:
    """Where a blank cell means "played along", a blank column may be a player who never lost."""
    marks = interview.mapping.marks
    if Mark.PLAYED in (marks.get(""), marks.get("-")):
        for column in interview.empty_columns:
            _ask(interview, Layout.GRID, column, [], None)


def _ask(
    interview: Interview,
    layout: Layout,
    column: int,
    cells: list[str],
    doubt: Doubt | None,
) -> None:
    table = interview.table
    is_documented = words.meaning_of(table.heading(column), layout) not in (None, Column.IGNORE)
    has_dates = any(map(_is_written_date, cells[:3]))
    has_ticks = layout == Layout.GAMES and all(map(words.is_mark, cells))
    if doubt:
        question, choices = doubt
    elif (layout == Layout.GRID or has_ticks) and not (is_documented or has_dates):
        message = _("Which of these are players?")
        if table.subheader:
            message = _("Which of these columns hold the games that a player lost?")
        question, choices = Unreadable("which_players", message), [Column.PLAYER, Column.IGNORE]
    else:
        question = Unreadable("ambiguous_column", _("What does this column hold?"))
        choices = COLUMNS[layout]
    key = table.keys[column]
    subject = Subject(key, table.heading(column) or key, samples_of(cells))
    interview.ask(question, "columns", choices, subject=subject)


def _is_written_date(cell: str) -> bool:
    """Five digits are a date only under a heading that says so."""
    return looks_like_date(cell) and not re.fullmatch(r"\d{5}([.,]\d+)?", cell)


def _known(interview: Interview, layout: Layout, cells: list[list[str]]) -> list[Column | None]:
    table, given = interview.table, interview.given.columns
    known = [_by_heading(interview, layout, column, each) for column, each in enumerate(cells)]
    if Column.DATE not in (*known, *given.values()) and layout != Layout.DEBTS:
        for column, each in enumerate(cells):
            if known[column] is None and any(map(_is_written_date, each[:3])):
                known[column] = Column.DATE
    if layout == Layout.GAMES and not table.header.filled:
        names = [column for column, meaning in enumerate(known) if meaning is None]
        for column in names:
            known[column] = Column.LOSER if column == names[0] else Column.SEAT
    if Column.FORMAT not in known:
        known = [None if meaning == Column.PLAY else meaning for meaning in known]

    def claim(column: int) -> tuple[Column | None, str]:
        """Each player may have a column, and euros and drinks may each have one of amounts."""
        meaning = given.get(table.keys[column], known[column])
        if meaning == Column.PLAYER:
            return meaning, fold(table.heading(column))
        is_of_drinks = meaning == Column.AMOUNT and words.unit_in(table.heading(column)) == "drink"
        return meaning, "drink" if is_of_drinks else ""

    claims = Counter(map(claim, range(len(known))))
    return [
        meaning if meaning in REPEATABLE or claims[claim(column)] == 1 else None
        for column, meaning in enumerate(known)
    ]


def _by_heading(
    interview: Interview, layout: Layout, column: int, cells: list[str]
) -> Column | None:
    table, heading = interview.table, interview.table.heading(column)
    meaning = words.meaning_of(heading, layout)
    is_player = interview.hints.is_player(GUEST_MARK.sub("", heading))
    if is_player and (layout == Layout.GRID or (layout == Layout.GAMES and meaning is None)):
        return None if meaning else Column.PLAYER
    if meaning is None:
        return None if cells or (heading and layout == Layout.GRID) else Column.IGNORE
    if meaning == Column.DATE and cells and not any(map(looks_like_date, cells)):
        if all(count_in(cell.rstrip(".")) is not None for cell in cells[:3]):
            return Column.IGNORE
        return None if not any(map(str.isdigit, cells[0])) else meaning
    if meaning == Column.NAME and any(cell in words.FIRST_NAMES for cell in table.header.filled):
        return meaning if heading in words.FIRST_NAMES else Column.FAMILY_NAME
    if layout == Layout.PLAYERS and heading in NUMBERS and any(a == b for a, b in pairwise(cells)):
        return None  # It may number the games, and not the rows.
    if meaning == Column.FORMAT and not all(map(format_in, set(cells))):
        return None
    return meaning


def _doubt(
    interview: Interview, known: Column | None, column: int, cells: list[str]
) -> Doubt | None:
    """Return what has to be asked even under a documented heading."""
    if interview.mapping.layout == Layout.GAMES:
        return _doubt_about_games(interview, known, cells)
    if known == Column.AMOUNT and (title := _title_of_amounts(interview, column)):
        message = _("These amounts stand under “%(title)s”. What are they?")
        choices = [Column.AMOUNT, Column.CREDIT, Column.IGNORE]
        return Unreadable("ambiguous_column", message, title=title), choices
    return None


def _title_of_amounts(interview: Interview, column: int) -> str:
    """Under the title "Guthaben", a "Betrag" is not owed. Any other title changes nothing."""
    if words.OWED.found_in(interview.table.heading(column)):
        return ""
    return next(filter(words.PAID_OR_CREDIT.is_part_of, interview.titles()), "")


def _doubt_about_games(
    interview: Interview, known: Column | None, cells: list[str]
) -> Doubt | None:
    """A row becomes several games only when the owner says so."""
    is_player, table = interview.hints.is_player, interview.table
    if known == Column.LOST and cells:
        message = _("Is this the number of games that the row's loser lost?")
        return Unreadable("ambiguous_numbers", message), [Column.LOST, Column.IGNORE]
    if known != Column.LOSER:
        return None
    if not table.header.filled and not any(
        is_number(row.filled[0]) for row in table.rows[: limits.HEAD_ROWS]
    ):
        message = _("There are no headings. Is the first name in each row the loser?")
        return Unreadable("ambiguous_column", message), [Column.LOSER, Column.SEAT, Column.IGNORE]
    is_export = any(words.meaning_of(c, Layout.GAMES) == Column.PLAY for c in table.header.filled)
    others = () if is_export else (cell for cell in set(cells) if not is_player(cell))
    if any(with_times(cell)[0] != cell or len(split_names(cell, is_player)) > 1 for cell in others):
        message = _("Does this column name one loser, or the losers of several games?")
        return Unreadable("several_losers", message), [Column.LOSER, Column.LOSERS]
    return None

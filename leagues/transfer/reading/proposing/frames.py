"""Where a sheet's table begins, and which layout it has."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from clubs.sheets import limits
from clubs.sheets.dates import date_in, looks_like_date
from clubs.sheets.numbers import is_number, looks_like_money
from clubs.sheets.remarks import Unreadable
from clubs.sheets.rows import Row
from clubs.sheets.tables import is_subheader, letter, table_of
from leagues.transfer.reading.mapping import Layout
from leagues.transfer.reading.proposing.headings import Heading, heading_of, player_in
from leagues.transfer.reading.proposing.marks import is_figure
from leagues.transfer.reading.proposing.proposal import Proposal, filled, mostly
from leagues.transfer.reading.values.words import LOST, Words

H = Heading
WHO = (H.DEBTOR, H.FIRST_NAME, H.NAME, H.PLAYERS, H.FAMILY_NAME)
HOW_MUCH = (H.AMOUNT, H.DEBT, H.OPEN, H.CREDIT, H.BALANCE)
ABOVE_DATES = (H.SUM, H.BALANCE, H.STATISTIC)
# Dates under these are no evenings.
OF_MEMBERS = Words(r"geb\w*|birth\w*|born|dob|eintritt\w*|beitritt\w*|seit|since|joined")


@dataclass(frozen=True)
class Frame:
    layout: Layout
    header: int
    names_down: str = ""


def settle_frame(proposal: Proposal, is_alone: bool) -> None:
    """Settles layout and header, and with them the table."""
    head, given = proposal.rows[: limits.HEAD_ROWS], proposal.given
    if given.header:
        head = [row for row in proposal.rows if row.place.line >= given.header][: limits.HEAD_ROWS]
    frame = _remembered(proposal, head) or recognise(head, proposal.name)
    guess = frame or _widest(head or proposal.rows[:1])
    header = proposal.settle("header", guess.header)
    is_turned = given.layout in (None, guess.layout)
    names_down = proposal.settle("names_down", guess.names_down if is_turned else "")
    proposal.table = table_of(proposal.rows, header, proposal.settle("last_line", None), names_down)
    headings = " | ".join(proposal.table.header.filled)
    is_other = guess.layout == Layout.IGNORE and not _has_dates(proposal)
    if frame is None and not is_alone and given.layout is None and is_other:
        message = _("This sheet holds no games or balances, and is left out.")
        proposal.found.note(proposal.rows[0].place, "sheet_left_out", message)
        proposal.settle("layout", Layout.IGNORE)
        return
    doubt = None if frame else _unknown(proposal, headings)
    layout = proposal.settle("layout", guess.layout, doubt, list(Layout))
    if layout != Layout.IGNORE and (
        (given.layout and (doubt or layout != guess.layout)) or _remembered(proposal, head)
    ):
        proposal.to_remember[_memory_key(proposal, proposal.table.header)] = layout.value


def _remembered(proposal: Proposal, head: list[Row]) -> Frame | None:
    for row in head:
        if layout := proposal.hints.remembered.get(_memory_key(proposal, row)):
            return Frame(Layout(layout), row.place.line)
    return None


def _memory_key(proposal: Proposal, header: Row) -> str:
    return proposal.memory_key("layout", " | ".join(sorted(header.filled)))


def _widest(head: list[Row]) -> Frame:
    """Of a table that is not understood: the fullest row of words is its likeliest header."""
    wordy = [row for row in head if not any(cell[0].isdigit() for cell in row.filled)]
    header = max(wordy, key=lambda row: len(row.filled), default=None)
    line = header.place.line if header and len(header.filled) > 1 else 0
    return Frame(_likeliest([row for row in head if row.place.line > line]), line)


def _likeliest(rows: list[Row]) -> Layout:
    """By the cells alone: dates beside lists of names are games, and names beside money debts."""
    columns = [filled(rows, column) for column in range(20)]
    if any(mostly(looks_like_date, cells) for cells in columns):
        lists = (mostly(lambda cell: ", " in cell, cells) for cells in columns)
        return Layout.GAMES if any(lists) else Layout.IGNORE
    is_pair = [*map(bool, columns)].count(True) == 2
    has_money = any(mostly(looks_like_money, cells) for cells in columns)
    return Layout.DEBTS if is_pair and has_money else Layout.IGNORE


def _has_dates(proposal: Proposal) -> bool:
    if any(map(OF_MEMBERS.found_in, proposal.table.header.filled)):
        return False
    cells = (cell for row in proposal.rows[: limits.HEAD_ROWS] for cell in row.filled[:40])
    return bool(date_in(proposal.name)) or sum(map(looks_like_date, cells)) > 1


def _unknown(proposal: Proposal, headings: str) -> Unreadable:
    if proposal.headed(H.DATE) and proposal.headed(H.PLAYERS, H.SEAT):
        return Unreadable(
            "missing_column", _("No column names the loser. What does the sheet hold?")
        )
    message = _("“%(text)s” is not a header that is understood. What does the sheet hold?")
    return Unreadable(
        "unknown_shape", message, text=headings or " | ".join(proposal.rows[0].filled)
    )


def recognise(head: list[Row], name: str = "") -> Frame | None:
    has_date = bool(date_in(name))
    for index, row in enumerate(head):
        below = [each for each in head[index + 1 :] if len(each.filled) > 1]
        if len(row.filled) > 1 and (frame := _frame_under(row, below, has_date)):
            return frame
        has_date = has_date or (len(row.filled) < 3 and bool(date_in(" ".join(row.filled))))
    return _headerless(head)


def _frame_under(row: Row, below: list[Row], has_date: bool) -> Frame | None:
    headings = [heading_of(cell) for cell in row.cells]

    def headed(*wanted: Heading) -> list[int]:
        return [c for each in wanted for c, heading in enumerate(headings) if heading is each]

    def holds_figures(column: int) -> bool:
        return mostly(is_figure, filled(below, column))

    line, who = row.place.line, [c for c in headed(*WHO) if not holds_figures(c)]
    if below and is_subheader(row, below[0]):
        below = below[1:]
    # Sums or last year's figures may stand between the header and the first date.
    first = below[1] if len(below) > 1 and heading_of(below[0].filled[0]) in ABOVE_DATES else None
    first = first or next(iter(below), row)
    dated = [c for c, cell in enumerate(first.cells if below else ()) if looks_like_date(cell)]
    has_date = has_date or bool(dated or headed(H.DATE))
    losers = [c for c in headed(H.LOSER, H.NTH_GAME) if not holds_figures(c)]
    losers += headed(H.FINAL) if len(headed(H.HALF)) == 2 and who else []
    if losers and (has_date or who or headed(H.DAY, H.SEAT)) and not _is_sentence(row, below):
        return Frame(Layout.GAMES, line)
    results = [c for c in headed(H.RESULT) if any(cell in LOST for cell in filled(below, c))]
    across = [c for c, cell in enumerate(row.cells) if looks_like_date(cell)]
    counts_losses = results or any(map(holds_figures, headed(H.LOSER, H.LOSSES)))
    texts = [c for c in headed(H.UNKNOWN) if c not in dated and not holds_figures(c)]
    if (
        (who or (len(texts) == 1 and headed(H.LOSSES)))
        and has_date
        and counts_losses
        and not across
    ):
        return Frame(Layout.PLAYERS, line)
    if (who or len(across) > 1) and any(map(holds_figures, across)):
        texts = [c for c in range(across[0]) if filled(below, c) and not holds_figures(c)]
        names = [c for c in (*who, *texts) if c < across[0]]
        return Frame(Layout.GRID, line, letter(names[0])) if names else None
    if who and has_date and sum(map(holds_figures, headed(H.NTH_GAME))) > 1:
        return Frame(Layout.GRID, line, letter(who[0]))
    amounts = (
        headed(*HOW_MUCH)
        or (headed(H.PAID) if headed(H.STATISTIC) else [])
        or (headed(H.SUM) if headed(H.DEBTOR, H.STATISTIC) else [])
    )
    if who and amounts and not headed(H.LOSER, H.LOSSES):
        return Frame(Layout.DEBTS, line)
    players = [c for c, cell in enumerate(row.cells) if player_in(cell) and c not in dated]
    if len(players) > 1 and not across:
        labels = [heading_of(each[0]) for each in below]
        if any(label in HOW_MUCH for label in labels[:1]) and not dated:
            return Frame(Layout.DEBTS, line, "A")
        is_next = not below or any(map(is_figure, below[0].filled)) or bool(dated)
        counted = sum(any(map(is_figure, filled(below, c))) for c in players)
        if has_date and is_next and (counted > 1 or not below or (counted and len(below) < 5)):
            return Frame(Layout.GRID, line)
    return None


def _is_sentence(row: Row, below: list[Row]) -> bool:
    """Such as "Verlierer: Anna" above the real header."""
    is_next_header = below and sum(heading_of(c) is not H.UNKNOWN for c in below[0].filled) > 1
    return (
        len(row.filled) == 2 and bool(is_next_header) and not any(map(is_figure, below[0].filled))
    )


def _headerless(head: list[Row]) -> Frame | None:
    """Tele-Schocken's export: the date, the loser, the others."""

    def is_game(row: Row) -> bool:
        first, *names = row.filled
        return bool(names) and looks_like_date(first) and not any(map(is_number, names))

    names = {name for row in head if is_game(row) for name in row.filled[1:]}
    for row in head:
        # The first game may have a faulty date; its names give it away.
        if len(row.filled) > 1 and names.intersection(row.filled):
            is_named = row.filled[0] in names or is_game(row) or len(names & {*row.cells}) > 1
            return Frame(Layout.GAMES, 0) if is_named else None
        if len(row.filled) > 2 or (heading_of(row.filled[0]) is H.DATE and len(row.filled) > 1):
            break  # A header in words that we do not know: its columns could mean anything.
    return None

"""The columns of a list of debts."""

import re
from decimal import Decimal
from itertools import permutations
from operator import sub

from django.utils.translation import gettext as _

from clubs.sheets.numbers import is_number, looks_like_money, read_amount
from clubs.sheets.remarks import Unreadable
from clubs.sheets.rows import Row, is_blank
from leagues.transfer.reading.mapping import OF_PAYING, Column, Mark
from leagues.transfer.reading.proposing import marks
from leagues.transfer.reading.proposing.dates import date_column
from leagues.transfer.reading.proposing.debt_doubts import PAID, doubt_footers, doubt_meaning
from leagues.transfer.reading.proposing.headings import UNITS, Heading, heading_of
from leagues.transfer.reading.proposing.players import name_columns
from leagues.transfer.reading.proposing.proposal import Guess, Proposal, filled, mostly
from leagues.transfer.reading.proposing.topics import MONEY
from leagues.transfer.reading.records.debts import OWED
from leagues.transfer.reading.values.words import NO, YES, Words, fold

H = Heading
UNPAID = Words(
    "offen|nochoffen|(?:nicht|un)bezahlt|ausstehend|fehlt|open|unpaid|notpaid"
    "|(?:over)?due|outstanding|owed|owes|pending|fallig|uberfallig|gemahnt"
)
CHARGES = Words(r"\w*(?:strafen?|beitrage?)|fines?|dues|fees?")


def propose_debts(proposal: Proposal) -> None:
    table = proposal.table
    guesses = name_columns(proposal, table.rows)
    if (date := date_column(proposal)) is not None:
        guesses[date] = Column.DATE, None
    proposal.settle_columns(guesses)
    rows = proposal.sheet().data
    for column in (c for c in range(len(table.keys)) if c not in guesses):
        guesses[column] = _guess(proposal, rows, column)
    proposal.settle_columns(guesses | _by_arithmetic(proposal, rows, guesses))
    doubt_footers(proposal)
    rows = proposal.sheet().data
    _settle_paid(proposal, rows)
    _settle_units(proposal, rows)
    doubt_meaning(proposal, rows)


def _by_arithmetic(
    proposal: Proposal, rows: list[Row], guesses: dict[int, Guess]
) -> dict[int, Guess]:
    """Whatever their headings, two columns that differ by what is paid are charged and open."""
    paid = [column for column, guess in guesses.items() if guess[0] == Column.PAID]
    open_to_it = (Column.IGNORE, Column.AMOUNT, Column.OPEN, Column.PAID)
    numbers = {
        column: values
        for column, guess in list(guesses.items())[:20]
        if guess[0] in open_to_it and (values := _numbers(rows[:200], column))
    }
    if len(paid) != 1 or not any(payments := numbers.pop(paid[0], [])):
        return {}
    for charged, left in permutations(numbers, 2):
        if list(map(sub, numbers[charged], payments)) == numbers[left]:
            others = (c for c in numbers if not _names_drinks(proposal, c))
            rest: dict[int, Guess] = dict.fromkeys(others, (Column.IGNORE, None))
            return rest | {charged: (Column.AMOUNT, None), left: (Column.OPEN, None)}
    return {}


def _numbers(rows: list[Row], column: int) -> list[Decimal]:
    try:
        return [
            Decimal(0) if is_blank(row[column]) else read_amount(row[column])[0] for row in rows
        ]
    except Unreadable:
        return []


def _is_paid_or_not(cell: str) -> bool:
    return cell.lower() in YES | NO or cell in PAID or cell in UNPAID


def _guess(proposal: Proposal, rows: list[Row], column: int) -> Guess:
    text, cells = proposal.table.header[column], filled(rows, column)
    heading, unclear = heading_of(text), proposal.unclear_column(column)
    others = [c for c in proposal.headed(H.AMOUNT, H.DEBT, H.OPEN, H.CREDIT) if c != column]
    if heading is H.PAID or mostly(lambda cell: cell in PAID or cell in UNPAID, cells):
        return Column.PAID, None
    if mostly(_is_paid_or_not, cells):
        is_aside = heading is H.ASIDE or fold(text) in ("aktiv", "active", "gast", "mitglied")
        if heading is H.OPEN:
            return Column.PAID, None
        return Column.IGNORE, None if is_aside else unclear
    if heading is H.OPEN:
        paid = [cell for c in proposal.headed(H.PAID) for cell in filled(rows, c)]
        owed = [c for c in proposal.headed(H.AMOUNT, H.DEBT) if not _names_drinks(proposal, c)]
        has_payments = mostly(marks.is_figure, paid) and not mostly(_is_paid_or_not, paid)
        is_second = column != proposal.headed(H.OPEN)[0] and not _names_drinks(proposal, column)
        return (
            Column.OPEN if owed or has_payments else Column.AMOUNT,
            unclear if is_second else None,
        )
    if heading is H.BALANCE:
        message = _("Is a positive amount under “%(heading)s” owed, or in hand?")
        doubt = Unreadable("ambiguous_column", message, heading=text)
        is_owed = proposal.headed(H.DEBTOR)
        return Column.OPEN if others else Column.AMOUNT, None if is_owed and not others else doubt
    if heading is H.SUM and not others:
        return Column.AMOUNT, None if proposal.headed(H.DEBTOR) else unclear
    if heading in (H.AMOUNT, H.DEBT):
        # "Bier" may be what the euros beside it were charged for.
        is_second = any(
            c < column and not _names_drinks(proposal, c) for c in proposal.headed(H.AMOUNT, H.DEBT)
        )
        return Column.AMOUNT, unclear if is_second and not _names_drinks(proposal, column) else None
    known = {H.CREDIT: Column.CREDIT, H.CREDITOR: Column.CREDITOR, H.UNIT: Column.UNIT}
    if heading in known:
        return known[heading], None
    is_money = MONEY.found_in(text) or any(
        looks_like_money(c) or re.fullmatch(r"-?\d+[.,]\d\d?", c) for c in cells
    )
    has_sum = bool(proposal.headed(H.SUM))
    is_settled = proposal.headed(H.OPEN) or (has_sum and not others) or heading is H.SUM
    may_count = (is_money or heading in (H.UNKNOWN, H.NONE, H.COUNT)) and not is_settled
    if not (may_count and mostly(marks.is_figure, cells)):
        return Column.IGNORE, None
    if CHARGES.found_in(text) and proposal.headed(H.PAID) and not others:
        return Column.AMOUNT, None
    return Column.AMOUNT if is_money and not others else Column.IGNORE, unclear


def _unit_in(heading: str) -> str:
    named = re.search(f"{UNITS}$", fold(heading))
    return named[0].removeprefix("in") if named else ""


def _names_drinks(proposal: Proposal, column: int) -> bool:
    return _unit_in(proposal.table.header[column])[:1] in ("g", "d", "b")


def _settle_paid(proposal: Proposal, rows: list[Row]) -> None:
    for column in proposal.sheet().all(Column.PAID):
        counts, first = marks.marks_in(rows, [column])
        is_reversed = heading_of(proposal.table.header[column]) is H.OPEN
        for mark in marks.worth_asking(counts):
            is_paid = mark in PAID or (mark in (NO if is_reversed else YES))
            doubt = None if _is_paid_or_not(mark) else marks.unclear_mark(mark)
            proposal.settle_mark(
                mark, Mark.PAID if is_paid else Mark.UNPAID, doubt, OF_PAYING, first[mark]
            )
        if counts["1"] and counts.keys() <= {"1", "0", "", "-"}:
            proposal.settle_mark("1", Mark.PAID, marks.unclear_mark("1"), OF_PAYING, first["1"])
        if is_reversed and counts[""]:
            proposal.settle_mark("", Mark.PAID, marks.unclear_mark(""), OF_PAYING, first[""])


def _settle_units(proposal: Proposal, rows: list[Row]) -> None:
    sheet, header = proposal.sheet(), proposal.table.header
    columns, unit_column = sheet.all(*OWED, Column.PAID), sheet.first(Column.UNIT)
    cells = {cell for column in columns for cell in filled(rows, column)}
    texts = [*proposal.titles(), *(header[column] for column in columns)]
    is_money = any(looks_like_money(cell) or re.search(r"[.,][0-9]", cell) for cell in cells)
    is_money = is_money or any(
        re.search(r"(?i)€|\beuro?\b|betrag|^amount$", text) for text in texts
    )
    first = ""
    for column in sorted(columns, key=lambda column: column not in sheet.all(Column.AMOUNT)):
        follows = "" if column in sheet.all(Column.AMOUNT) else first
        unit = _unit_in(header[column]) or follows or ("euro" if is_money else "")
        bare = (r for r in rows if is_number(r[column]) and r[column] != "0" and not r[unit_column])
        row = None if unit else next(bare, None)
        message = _("Is “%(heading)s” money or drinks?")
        doubt = Unreadable("ambiguous_unit", message, heading=header[column]) if row else None
        key, place = proposal.table.keys[column], row.place if row else None
        unit = proposal.settle(
            "units",
            unit or "euro",
            doubt,
            ["euro", "drink"],
            key=key,
            about=header[column],
            place=place,
        )
        first = first or unit

"""A bank's CSV, also after a spreadsheet has saved it again."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from django.utils.translation import gettext as _
from more_itertools import first_true, map_reduce, partition

from clubs.base.refusals import AgainstTheRules
from clubs.sheets.dates import Calendar, date_in, looks_like_date
from clubs.sheets.headings import WordList
from clubs.sheets.remarks import Unreadable
from clubs.sheets.rows import Row
from leagues.bank.reading.columns import Column, Layout, UnreadableLine
from leagues.bank.reading.statements import ReadLine, ReadStatement, cents_of, check_count, iban_in

PENDING = WordList("Umsatz vorgemerkt, Vorgemerkt, offen, Pending")
BOOKED = WordList("Umsatz gebucht, Gebucht, Abgeschlossen, Booked, Completed, Settled")
NOT_YET = WordList("Vorgemerkt")
YES = WordList("J, Ja, Y, Yes, True, X")
PENDING_BELOW = WordList("Vorgemerkte Umsätze, Umsätze in den nächsten N Tagen")
BOOKED_BELOW = WordList("Gebuchte Umsätze")
STARS_ARE_PENDING = "* noch nicht ausgeführte Umsätze"
MONEY_OUT = WordList("S, Soll, Ausgang, Belastung, Debit, D, DBIT")
MONEY_IN = WordList("H, Haben, Eingang, Gutschrift, Credit, C, CRDT")
OPENING = WordList("Alter Kontostand, Letzter Kontostand, Anfangssaldo")
CLOSING = WordList("Neuer Kontostand, Kontostand, Endsaldo")
RETURN = re.compile(
    r"\b(?:retoure|storno|r(?:ü|ue)ck(?:(?:ü|ue)berweisung|lastschrift|buchung))", re.I
)
# Euros never have three decimals, so "1.450" is fourteen hundred and fifty.
AMOUNT = re.compile(
    r"(?P<sign>[-+]?) ?€? ?(?P<whole>[0-9]{1,9}|[1-9][0-9]{0,2}(?:[.,' ][0-9]{3}){1,2})"
    r"(?:[.,](?P<cents>[0-9]{1,2}))? ?(?:€|EUR)? ?(?P<after>[-+SH]?)"
)
# comdirect writes name, account and purpose into one cell.
IN_ONE_CELL = re.compile(
    r"(?:(?:Auftraggeber|Empfänger): (?P<name>.*?)(?:Kto/IBAN: (?P<iban>\w+) BLZ/BIC: \w+)? )?"
    r"Buchungstext: (?P<purpose>.*?)(?: Ref\. \S+)?"
)
SEPA_FIELD = re.compile(r"(?:ABWA|ABWE|EREF|KREF|MREF|CRED|IBAN|BIC)\+")


def read(layout: Layout) -> ReadStatement:
    check_count(len(layout.rows))
    day = layout.column(Column.DATE)
    calendar = Calendar(row[day] for row in layout.rows)
    rows, footers = map(list, partition(lambda row: _is_note(layout, row), _booked(layout)))
    account = _account(layout, rows, footers)
    signs = _column_of_signs(layout, rows)
    lines, balances = [], []
    for row in rows:
        try:
            lines.append(_line(layout, row, _day(calendar, row[day]), signs))
            if balance := row[layout.column(Column.BALANCE)]:
                balances.append(_cents(balance))
        except Unreadable as error:
            raise UnreadableLine("unreadable_line", error.at(row.place).detail, layout) from None
    currencies = {row[layout.column(Column.CURRENCY)].upper().replace("€", "EUR") for row in rows}
    statement = ReadStatement(account, currencies, lines, layout=layout)
    if lines and len(balances) == len(lines):
        _follow_balances(statement, balances)
    else:
        _read_notes(statement, [*layout.above, *footers])
    if lines and lines[0].date > lines[-1].date:
        lines.reverse()
    return statement


def _booked(layout: Layout) -> Iterator[Row]:
    """Leave out what is pending: by its own cells, under a title that says so, or by a footnote."""
    is_booked = not (layout.above and layout.above[-1][0] in PENDING_BELOW)
    has_stars = any(row[0] == STARS_ARE_PENDING for row in layout.rows[-3:])
    for row in layout.rows:
        if len(row.cells) == 1 and (row[0] in PENDING_BELOW or row[0] in BOOKED_BELOW):
            is_booked = row[0] in BOOKED_BELOW
            continue
        is_pending = _is_pending(layout, row) or (has_stars and row.cells[-1] == "*")
        if (is_booked and not is_pending) or _is_note(layout, row):
            yield row


def _account(layout: Layout, rows: list[Row], footers: list[Row]) -> str:
    accounts = {row[layout.column(Column.ACCOUNT)] for row in rows} - {""}
    # comdirect puts one account below the other, each with its own balances.
    closings = [row for row in (*layout.above, *footers) if row[0] == "Neuer Kontostand"]
    if len(accounts) > 1 or len(closings) > 1:
        detail = _("This file holds several accounts. Download the club's account alone.")
        raise AgainstTheRules("other_account", detail, "file")
    parts = (part for row in layout.above for cell in row.cells for part in re.split("[/:]", cell))
    return first_true([*accounts, *map(iban_in, parts)], "")


def _is_note(layout: Layout, row: Row) -> bool:
    """Tell a balance, or a footer's sentence, from a line, whose purpose may be any word."""
    if len(row.filled) == 1:
        return not row[layout.column(Column.AMOUNT)]
    if not any(cell in OPENING or cell in CLOSING for cell in (row.filled[0], *row.filled[-4:])):
        return False
    return sum(not _is_figure(cell) for cell in row.filled) == 1


def _is_figure(cell: str) -> bool:
    return cell in ("EUR", "€", "S", "H") or _amount_in(cell) is not None or looks_like_date(cell)


def _is_pending(layout: Layout, row: Row) -> bool:
    """Consorsbank says so where the value date would stand."""
    said = (row[layout.column(Column.DATE)], row[layout.column(Column.STATUS)])
    return (
        any(cell in PENDING for cell in said)
        or any(cell in YES for cell in layout.cells(row, Column.IS_PENDING))
        or any(cell in NOT_YET for cell in layout.cells(row, Column.IGNORE))
    )


def _column_of_signs(layout: Layout, rows: list[Row]) -> int | None:
    """Some banks write every amount as positive, and S or H in a column without a heading."""
    amounts = (_amount_in(row[layout.column(Column.AMOUNT)]) for row in rows)
    if Column.AMOUNT not in layout.meanings or any(cents and cents < 0 for cents in amounts):
        return None
    for column, meaning in enumerate(layout.meanings):
        said = [row[column] for row in rows] if meaning == Column.IGNORE else []
        out, came = (sum(cell in words for cell in said) for words in (MONEY_OUT, MONEY_IN))
        if out and (out + came) * 2 >= len(said):
            return column
    return None


def _day(calendar: Calendar, text: str) -> date:
    if not text:
        message = _("This line has no day of booking. Download only booked lines.")
        raise Unreadable("bad_date", message)
    if calendar.is_ambiguous(text):
        message = _(
            "“%(text)s” may have the day or the month first. Download a span with a line from "
            "after the 12th of a month."
        )
        raise Unreadable("ambiguous_date", message, text=text)
    return calendar.read(text)


def _amount_in(text: str) -> int | None:
    if not (found := AMOUNT.fullmatch(text.replace("−", "-"))):
        return None
    cents = cents_of(Decimal(f"{re.sub(r'[^0-9]', '', found['whole'])}.{found['cents'] or 0}"))
    return -cents if {found["sign"], found["after"]} & {"-", "S"} else cents


def _cents(text: str) -> int:
    if (cents := _amount_in(text)) is None:
        message = _("“%(text)s” is not an amount in euros.")
        raise Unreadable("bad_amount", message, text=text)
    return cents


def _line(layout: Layout, row: Row, day: date, signs: int | None) -> ReadLine:
    def cell(meaning: Column) -> str:
        return row[layout.column(meaning)]

    if (status := cell(Column.STATUS)) and status not in BOOKED:
        message = _("“%(text)s” says neither booked nor pending. Download only booked lines.")
        raise Unreadable("unknown_status", message, text=status)
    if cell(Column.AMOUNT) or not (cell(Column.MONEY_IN) or cell(Column.MONEY_OUT)):
        amount = _cents(cell(Column.AMOUNT))
    else:
        amount = _cents(cell(Column.MONEY_IN) or "0") - abs(_cents(cell(Column.MONEY_OUT) or "0"))
    if row[signs] in MONEY_OUT:
        amount = -amount
    elif amount and signs is not None and row[signs] not in MONEY_IN:
        raise Unreadable("no_sign", _("This line does not say whether money came or went."))
    _check_not_cut(layout, row)
    # A bank with only one of these two columns puts the other party there, whoever paid.
    parties = (Column.PAYER, Column.PAYEE) if amount > 0 else (Column.PAYEE, Column.PAYER)
    party = next((each for each in (Column.NAME, *parties) if each in layout.meanings), Column.NAME)
    name = " ".join(layout.cells(row, party))
    number = first_true(map(iban_in, layout.cells(row, Column.IBAN)), "")
    text = Column.PURPOSE if Column.PURPOSE in layout.meanings else Column.KIND
    purpose = " ".join(layout.cells(row, text))
    purpose = " ".join(purpose[:1000].split())
    if not name and (parts := IN_ONE_CELL.fullmatch(purpose)):
        name, number, purpose = parts["name"] or "", iban_in(parts["iban"]), parts["purpose"]
    if "SVWZ+" in purpose:
        before, after = (SEPA_FIELD.split(part)[0] for part in purpose.split("SVWZ+", 1))
        # Without a column of its own, the name stands before the purpose.
        purpose = after if party in layout.meanings else before + after
    is_return = any(RETURN.search(text[:200]) for text in row.cells)
    return ReadLine(day, amount, name, number, purpose, is_return=is_return)


def _check_not_cut(layout: Layout, row: Row) -> None:
    """Between commas and without quotation marks, 25,50 falls into two cells."""
    column = layout.column(Column.AMOUNT)
    if column is None or not 0 < len(layout.header.cells) < len(row.cells):
        return
    if re.fullmatch(r"[-+]?[0-9.]+,[0-9]{1,2}", text := f"{row[column]},{row[column + 1]}"):
        message = _("“%(text)s” stands in two cells. Save the file with semicolons.")
        raise Unreadable("cut_amount", message, text=text)


def _follow_balances(statement: ReadStatement, balances: list[int]) -> None:
    """Find the opening and closing balance, in whatever order the lines of a day stand."""
    days = map_reduce(zip(statement.lines, balances, strict=True), lambda pair: pair[0].date)
    total = sum(line.amount for line in statement.lines)
    openings = [balance - line.amount for line, balance in days[min(days)]]
    closings = [balance for _line, balance in days[max(days)]]
    # A balance that one line ends with and another begins with lies inside the day.
    inner = {balance for _line, balance in days[min(days)]}
    openings.sort(key=lambda opening: opening in inner)
    fitting = {closing - total for closing in closings}
    statement.opening = next((each for each in openings if each in fitting), openings[0])
    begun = {balance - line.amount for line, balance in days[max(days)]}
    last = min(closings, key=lambda closing: closing in begun)
    statement.closing = statement.opening + total if statement.opening in fitting else last


def _read_notes(statement: ReadStatement, notes: list[Row]) -> None:
    for row in notes:
        amounts = [cents for cell in row.cells if (cents := _amount_in(cell)) is not None]
        if not amounts:
            continue
        amount = -amounts[-1] if row.filled[-1] in MONEY_OUT else amounts[-1]
        if any(cell in OPENING for cell in row.cells):
            statement.opening = amount
        elif any(cell in CLOSING for cell in row.cells):
            statement.closing = amount
        elif row[0].startswith("Kontostand vom") and (day := date_in(row[0].rstrip(":"))):
            statement.dated[Calendar([day]).read(day)] = amount

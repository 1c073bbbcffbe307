"""The columns of a list of debts."""

import re
from collections import Counter

from django.utils.translation import gettext as _

from leagues.transfer.reading.findings import Unreadable
from leagues.transfer.reading.mapping import OF_PAYING, Column, Layout, Mark, Numbers, RowKind
from leagues.transfer.reading.proposing import marks
from leagues.transfer.reading.proposing.counts import name_columns
from leagues.transfer.reading.proposing.dates import date_column
from leagues.transfer.reading.proposing.headings import MONEY, UNITS, Heading, heading_of
from leagues.transfer.reading.proposing.proposal import Guess, Proposal, filled, mostly
from leagues.transfer.reading.records.debts import KITTY, OWED
from leagues.transfer.reading.rows import Row
from leagues.transfer.reading.values.numbers import is_number, looks_like_money
from leagues.transfer.reading.values.words import NO, YES, Words, fold

H = Heading
PAID = Words("bezahlt|gezahlt|beglichen|erledigt|ok|bar|uberwiesen|paypal|paid|settled|done")
UNPAID = Words("offen|nochoffen|(?:nicht|un)bezahlt|ausstehend|fehlt|open|unpaid|due|outstanding")
# A cash book or a list of expenses has names and amounts too.
PAYMENTS = Words(
    r"\w*zahlung(?:en)?|eingezahlt|ausgaben?|auslagen?|ausgelegt|einnahmen?|kassenbuch|gewinne?"
    "|spenden?|bezahltvon|paidby|payer|payments?|expenses?|kategorie|category|furwen|forwhom"
)
NO_DEBTORS = Words(
    r"\w*(?:kassen?|konto|bar|end|anfangs)(?:be)?stand|bestand|saldo|ubertrag|bargeld|guthaben"
    r"|ausgaben|einnahmen|differenz|offen|bezahlt|inder|cash|balance|inhand"
)


def propose_debts(proposal: Proposal) -> None:
    table = proposal.table
    guesses = name_columns(proposal, table.rows)
    if (date := date_column(proposal)) is not None:
        guesses[date] = Column.DATE, None
    proposal.settle_columns(guesses)
    rows = proposal.sheet().data
    for column in (c for c in range(len(table.keys)) if c not in guesses):
        guesses[column] = _guess(proposal, rows, column)
    proposal.settle_columns(guesses)
    _doubt_footers(proposal)
    rows = proposal.sheet().data
    _settle_paid(proposal, rows)
    _settle_units(proposal, rows)
    _doubt_meaning(proposal, rows)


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
        return (
            (Column.PAID, None)
            if heading is H.OPEN
            else (Column.IGNORE, None if is_aside else unclear)
        )
    if heading is H.OPEN:
        paid = [cell for c in proposal.headed(H.PAID) for cell in filled(rows, c)]
        owed = [c for c in proposal.headed(H.AMOUNT, H.DEBT) if not _names_drinks(proposal, c)]
        return Column.OPEN if owed or (
            mostly(marks.is_figure, paid) and not mostly(_is_paid_or_not, paid)
        ) else Column.AMOUNT, None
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
    is_settled = (
        proposal.headed(H.OPEN) or (proposal.headed(H.SUM) and not others) or heading is H.SUM
    )
    return Column.IGNORE, unclear if is_money and mostly(
        marks.is_figure, cells
    ) and not is_settled else None


def _unit_in(heading: str) -> str:
    named = re.search(f"{UNITS}$", fold(heading))
    return named[0].removeprefix("in") if named else ""


def _names_drinks(proposal: Proposal, column: int) -> bool:
    return _unit_in(proposal.table.header[column])[:1] in ("g", "d", "b")


def _doubt_footers(proposal: Proposal) -> None:
    """Under a list stand its sum, the cash in the box, and other things that nobody owes."""
    sheet = proposal.sheet()
    name, owed = sheet.first(Column.NAME), sheet.all(*OWED)
    kinds = [
        (row, kind)
        for row, kind in sheet.kinds
        if kind == RowKind.SUM or (kind == RowKind.DATA and any(row[c] for c in owed))
    ]
    gaps = [
        i for i in range(1, len(kinds)) if kinds[i][0].place.line > kinds[i - 1][0].place.line + 1
    ]
    sums = [index for index, (_row, kind) in enumerate(kinds) if kind == RowKind.SUM]
    end = sums[-1] if sums else gaps[0] if len(gaps) == 1 and gaps[0] > 2 else len(kinds)
    has_creditors = bool(sheet.all(Column.CREDITOR))
    for index, (row, kind) in enumerate(kinds):
        text = row[name]
        if (
            kind == RowKind.SUM
            or proposal.hints.is_player(text)
            or (has_creditors and (text in KITTY or not text))
        ):
            continue
        if not text and index == len(kinds) - 1 > 0:
            proposal.settle("rows", RowKind.SUM, key=row.key)
        elif NO_DEBTORS.found_in(text) or text in KITTY:
            proposal.settle("rows", RowKind.IGNORE, key=row.key)
        elif index >= end and len(kinds) - end < 5:
            message = _("“%(name)s” stands apart from the list. Is it a player's balance?")
            proposal.doubt_row(row, RowKind.IGNORE, Unreadable("ambiguous_row", message, name=text))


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


def _doubt_meaning(proposal: Proposal, rows: list[Row]) -> None:
    sheet, header = proposal.sheet(), proposal.table.header
    amounts = sheet.all(Column.AMOUNT)
    is_bare = all(heading_of(header[column]) is H.AMOUNT for column in sheet.all(*OWED))
    remarks = {cell for column in sheet.all(Column.IGNORE) for cell in filled(rows, column)}
    words = [*proposal.titles(), *(header[c] for c in sheet.all(Column.IGNORE))] if is_bare else []
    words += sorted(cell for cell in remarks if not sheet.all(Column.PAID, Column.OPEN))
    word = next(
        (
            text
            for text in words
            if PAYMENTS.found_in(text)
            or PAID.found_in(text)
            or (is_bare and fold(text) == "guthaben")
        ),
        "",
    )
    if word and proposal.given.layout is None:
        message = _("The sheet speaks of “%(text)s”. Does it list what is still owed?")
        doubt = Unreadable("ambiguous_numbers", message, text=word)
        proposal.settle("layout", Layout.DEBTS, doubt, [Layout.DEBTS, Layout.IGNORE])
    for column in amounts:
        cells = [cell for cell in filled(rows, column) if cell.strip("0,. €")]
        if len(cells) > 2 and mostly(lambda cell: "-" in cell[:2] or "−" in cell, cells):
            message = _("Is a positive amount under “%(heading)s” owed, or in hand?")
            doubt = Unreadable("ambiguous_column", message, heading=header[column])
            key, choices = proposal.table.keys[column], [Column.AMOUNT, Column.CREDIT]
            proposal.settle("columns", Column.CREDIT, doubt, choices, key=key, about=header[column])
    who = sheet.all(Column.NAME, Column.FAMILY_NAME, Column.CREDITOR, Column.UNIT)
    accounts = Counter(
        (*(row[c] for c in who), *(re.sub(r"[\d., -]", "", row[c]) for c in amounts))
        for row in rows
    )
    is_itemised = (
        is_bare or remarks or sheet.all(Column.PAID, Column.CREDITOR)
    ) and proposal.table.blocks == 1
    message = _("A name has several rows. Do they add up, or is the last one what is owed now?")
    repeats = max(accounts.values(), default=0) > 1 and not is_itemised
    doubt = Unreadable("ambiguous_numbers", message)
    proposal.settle("numbers", Numbers.COUNTS, doubt if repeats else None, list(Numbers))

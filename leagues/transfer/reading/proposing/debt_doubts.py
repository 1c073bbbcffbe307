"""Rows and lists that look like debts, and may be something else."""

import re
from collections import Counter

from django.utils.translation import gettext as _

from clubs.sheets.remarks import Unreadable
from clubs.sheets.rows import Row
from leagues.transfer.reading.mapping import Column, Layout, Numbers, RowKind
from leagues.transfer.reading.proposing.headings import Heading, heading_of
from leagues.transfer.reading.proposing.proposal import Proposal, filled, mostly
from leagues.transfer.reading.records.debts import KITTY, OWED
from leagues.transfer.reading.values.words import Words

H = Heading
PAID = Words("bezahlt|gezahlt|beglichen|erledigt|ok|bar|uberwiesen|paypal|paid|settled|done")
# A cash book or a list of expenses has names and amounts too.
PAYMENTS = Words(
    r"\w*zahlung(?:en)?|eingezahlt|ausgaben?|auslagen?|ausgelegt|einnahmen?|kassenbuch|eingange?|\w*konto|gewinne?"
    "|spenden?|bezahltvon|paidby|payer|payments?|expenses?|kategorie|category|furwen|forwhom"
    r"|\w*zweck|buchung\w*|beleg\w*|receipt|einkauf\w*|purchases?"
)
CREDIT = Words("guthaben|credit")
NO_DEBTORS = Words(
    r"\w*(?:kassen?|konto|bar|end|anfangs)(?:be)?stand|bestand|saldo|ubertrag|bargeld|guthaben"
    r"|ausgaben|einnahmen|differenz|offen|bezahlt|inder|cash|balance|inhand"
    "|sparbuch|sparschwein|(?:giro|bank)?konto|bank|savings"
)


def doubt_footers(proposal: Proposal) -> None:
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
    has_gap = len(gaps) == 1 and gaps[0] > 2 and proposal.table.blocks == 1
    end = sums[-1] if sums else gaps[0] if has_gap else len(kinds)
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


def doubt_meaning(proposal: Proposal, rows: list[Row]) -> None:
    sheet, header = proposal.sheet(), proposal.table.header
    amounts = sheet.all(Column.AMOUNT)
    is_bare = all(heading_of(header[column]) is H.AMOUNT for column in sheet.all(*OWED))
    remarks = {cell for column in sheet.all(Column.IGNORE) for cell in filled(rows, column)}
    words = [*proposal.titles(), *(header[c] for c in sheet.all(Column.IGNORE))] if is_bare else []
    words += sorted(cell for cell in remarks if not sheet.all(Column.PAID, Column.OPEN))
    of_paying = (text for text in words if PAYMENTS.found_in(text) or PAID.found_in(text))
    word = next(of_paying, "") or next((t for t in words if is_bare and CREDIT.found_in(t)), "")
    if word and not sheet.all(Column.PAID) and proposal.given.layout is None:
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

"""What the columns of a bank's CSV are: known by their headings, or said by the treasurer."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from clubs.base.refusals import AgainstTheRules, Refused
from clubs.sheets.dates import looks_like_date
from clubs.sheets.headings import Headings, WordList
from clubs.sheets.limits import HEAD_ROWS
from clubs.sheets.rows import Row
from clubs.sheets.tables import letter


class Column(TextChoices):
    IGNORE = "ignore", _("Leave out")
    DATE = "date", _("Day of booking")
    AMOUNT = "amount", _("Amount, with its sign")
    MONEY_IN = "in", _("Money in")
    MONEY_OUT = "out", _("Money out")
    NAME = "name", _("Payer or payee")
    PAYER = "payer", _("Payer")
    PAYEE = "payee", _("Payee")
    IBAN = "iban", _("Their IBAN")
    PURPOSE = "purpose", _("Purpose")
    KIND = "kind", _("Kind of booking")
    STATUS = "status", _("Booked or pending")
    IS_PENDING = "is_pending", _("Pending: yes or no")
    BALANCE = "balance", _("Balance afterwards")
    CURRENCY = "currency", _("Currency")
    ACCOUNT = "account", _("Our own IBAN")


HEADINGS = Headings(
    {
        Column.DATE: "Buchungstag, Buchungsdatum, Buchung, Datum, Date, Booking date, "
        "Completed date, Settlement date (local)",
        Column.AMOUNT: "Betrag, Betrag (€), Betrag (EUR), Betrag in EUR, Umsatz, Umsatz in EUR, "
        "Zahlungsbetrag, Amount, Amount (EUR), Payment amount",
        Column.MONEY_IN: "Haben, Eingang, Gutschrift, Credit",
        Column.MONEY_OUT: "Soll, Ausgang, Belastung, Debit",
        Column.NAME: "Name, Name Zahlungsbeteiligter, Beguenstigter/Zahlungspflichtiger, "
        "Begünstigter / Auftraggeber, Auftraggeber / Begünstigter, Auftraggeber/Empfänger, "
        "Empfänger/Zahlungspflichtiger, Sender / Empfänger, Partner Name, Empfänger N, "
        "Empfänger/Auftraggeber, Gegenkonto Inhaber, Counterparty name, Sender or recipient",
        Column.PAYER: "Zahlungspflichtige*r, Zahlungspflichtiger, Auftraggeber, Sender",
        Column.PAYEE: "Zahlungsempfänger*in, Zahlungsempfänger, Empfänger, Payee",
        Column.IBAN: "IBAN, IBAN Zahlungsbeteiligter, Kontonummer/IBAN, IBAN / Kontonummer, "
        "Kontonummer, Partner IBAN, IBAN / Konto-Nr., ZahlungsempfängerIBAN, Account number, "
        "Gegenkonto, Counterparty IBAN",
        Column.PURPOSE: "Verwendungszweck, Verwendungszweck N, Vorgang/Verwendungszweck, Purpose, "
        "Weitere Verwendungszwecke, Buchungsdetails, Payment reference, Reference, Description",
        Column.KIND: "Buchungstext",
        Column.STATUS: "Status, Info, State",
        Column.IS_PENDING: "Vormerkbuchung",
        Column.BALANCE: "Saldo, Saldo (€), Saldo nach Buchung, Kontostand, Balance",
        Column.CURRENCY: "Währung, Zahlungswährung, Currency, Payment currency",
        Column.ACCOUNT: "Auftragskonto, IBAN Auftragskonto, IBAN Kontoinhaber, "
        "IBAN Auftraggeberkonto, Inhaberkonto, Wallet-IBAN",
    }
)
# No bank has both of these, and each of PayPal's downloads does.
PAYPALS = WordList("Zeitzone, Time zone"), WordList("Brutto, Gross, Empfangsnummer, Receipt ID")


@dataclass(frozen=True)
class Layout:
    header: Row
    above: list[Row]
    rows: list[Row]
    meanings: list[Column]

    def column(self, meaning: Column) -> int | None:
        return self.meanings.index(meaning) if meaning in self.meanings else None

    def cells(self, row: Row, meaning: Column) -> list[str]:
        return [row[n] for n, each in enumerate(self.meanings) if each == meaning and row[n]]

    @property
    def is_paypals(self) -> bool:
        return all(any(cell in words for cell in self.header.cells) for words in PAYPALS)

    @property
    def is_complete(self) -> bool:
        known = set(self.meanings)
        has_amount = Column.AMOUNT in known or known >= {Column.MONEY_IN, Column.MONEY_OUT}
        texts = {Column.PURPOSE, Column.KIND, Column.NAME, Column.PAYER, Column.PAYEE}
        return Column.DATE in known and has_amount and bool(known & texts)


class UnknownColumns(AgainstTheRules):
    def __init__(self, layout: Layout) -> None:
        cells = layout.header.cells or layout.rows[0].cells
        named = (f"{letter(n)} “{cell[:40]}”" for n, cell in enumerate(cells[:30]))
        detail = _(
            "Say which columns hold the day, the amount, and the name or purpose: %(columns)s."
        )
        super().__init__("unknown_columns", detail % {"columns": ", ".join(named)}, "mapping")
        self.layout = layout


class UnreadableLine(Refused):
    """Brings the layout along, because a column may have been taken for the wrong thing."""

    status = AgainstTheRules.status

    def __init__(self, code: str, detail: str, layout: Layout) -> None:
        super().__init__(code, detail, "file")
        self.layout = layout


def is_header(row: Row) -> bool:
    known = set(map(HEADINGS.meaning_of, row.cells))
    return Column.DATE in known and bool(known & {Column.AMOUNT, Column.MONEY_IN})


def layout_of(rows: list[Row], said: Mapping[str, str]) -> Layout | None:
    """`said` gives meanings by the columns' letters. None means that no row could be a line."""
    head = rows[:HEAD_ROWS]
    start = next((n + 1 for n, row in enumerate(head) if is_header(row)), None)
    if start is None:
        widest = max((len(row.cells) for row in head), default=0)
        is_line = [
            len(row.cells) >= max(3, widest // 2) and any(map(looks_like_date, row.cells))
            for row in head
        ]
        if True not in is_line:
            return None
        start = is_line.index(True)
    header = rows[start - 1] if start else Row(rows[0].place, ())
    width = max(len(row.cells) for row in rows[max(start - 1, 0) : start + HEAD_ROWS])
    meanings = [
        Column(said.get(letter(n)) or HEADINGS.meaning_of(header[n]) or Column.IGNORE)
        for n in range(width)
    ]
    # What a person has said replaces a heading of the same meaning.
    meanings = [
        Column.IGNORE if meaning in said.values() and letter(n) not in said else meaning
        for n, meaning in enumerate(meanings)
    ]
    body = [row for row in rows[start:] if row.cells != header.cells]
    return Layout(header, rows[: max(start - 1, 0)], body, meanings)

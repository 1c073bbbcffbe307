"""What every format is read into, and how much a file may hold."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal

from django.utils.translation import gettext as _
from more_itertools import map_reduce
from stdnum import iban

from clubs.base.refusals import AgainstTheRules, TooLarge
from leagues.bank.reading.columns import Layout

MOST_LINES = 10_000
MOST_CENTS = 10**11


@dataclass(frozen=True)
class ReadLine:
    date: date
    amount: int
    name: str = ""
    iban: str = ""
    purpose: str = ""
    # The format's name, a blank, and the bank's own number for this line.
    reference: str = ""
    is_return: bool = False


@dataclass
class ReadStatement:
    """Holds one account's booked lines, and its balances as far as the file tells them."""

    account: str
    currencies: set[str]
    lines: list[ReadLine]
    opening: int | None = None
    closing: int | None = None
    # Balances at the end of a day that need not follow from these lines.
    dated: dict[date, int] = field(default_factory=dict)
    # How a table's columns were understood.
    layout: Layout | None = None

    @property
    def missing(self) -> int:
        if self.opening is None or self.closing is None:
            return 0
        return self.closing - self.opening - sum(line.amount for line in self.lines)

    def balances(self) -> dict[date, int]:
        """Give the balance at the end of each day, beginning with the day before the first line."""
        if self.opening is None or not self.lines:
            return self.dated
        days = map_reduce(self.lines, lambda line: line.date, lambda line: line.amount, sum)
        balance = self.opening
        found = {min(days) - timedelta(1): balance}
        for day in sorted(days):
            found[day] = balance = balance + days[day]
        return self.dated | found


def cents_of(euros: Decimal) -> int:
    cents = euros * 100
    if not cents.is_finite() or abs(cents) > MOST_CENTS or cents != int(cents):
        raise ValueError(f"{euros} is no amount in cents")
    return int(cents)


def iban_in(text: str | None) -> str:
    """Older formats have a bare account number in the IBAN's place, which is left out."""
    number: str = iban.compact(text or "")
    return number if number.isascii() and iban.is_valid(number, check_country=False) else ""


def check_count(lines: int) -> None:
    if lines > MOST_LINES:
        detail = _("A statement may have up to 10,000 lines. Download a shorter span.")
        raise TooLarge("too_many_lines", detail, "file")


def damaged(format: str, cause: object) -> AgainstTheRules:
    detail = _("This %(format)s file is damaged or cut off (%(cause)s). Download it again.")
    values = {"format": format, "cause": str(cause)[:100]}
    return AgainstTheRules("damaged_statement", detail % values, "file")

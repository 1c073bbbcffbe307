"""Which earlier line the bank has returned."""

from bisect import bisect_right
from collections.abc import Iterable
from datetime import timedelta

from leagues.bank.models import BankLine
from leagues.bank.names import key_of
from leagues.bank.pairing import beginning_of

RETURNED_WITHIN = timedelta(90)
# Banks add a few euros to a returned debit, or keep them of a returned transfer.
MOST_FEE = 2000
# A return is looked for among this many lines before it.
MOST_COMPARED = 1000


def fee_of(original: int, back: int) -> int | None:
    """Give the cents that a return cost, or None if these amounts are not a line and its return."""
    fee = -(original + back)
    return fee if original * back < 0 <= fee <= MOST_FEE else None


class Returnable:
    def __init__(self, lines: Iterable[BankLine]) -> None:
        self.lines = sorted(lines, key=lambda line: (line.date, line.number))

    def take(self, back: BankLine) -> tuple[BankLine | None, bool]:
        """Give the latest line with the least fee, and whether no other could be meant."""
        end = bisect_right(self.lines, back.date, key=lambda line: line.date)
        fitting = [
            (fee, line)
            for line in self.lines[max(0, end - MOST_COMPARED) : end][::-1]
            if (fee := fee_of(line.amount, back.amount)) is not None
            and back.date - line.date <= RETURNED_WITHIN
            and _is_same_party(line, back)
        ]
        if not fitting:
            return None, False
        fees = [fee for fee, _line in fitting]
        original = fitting[fees.index(min(fees))][1]
        self.lines = [line for line in self.lines if line is not original]
        return original, fees.count(0) == 1


def _is_same_party(one: BankLine, other: BankLine) -> bool:
    if one.iban and other.iban:
        return one.iban == other.iban
    if one.name and other.name:
        return key_of(one.name) == key_of(other.name)
    return beginning_of(one) == beginning_of(other) != ""

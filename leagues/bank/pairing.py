"""Which of a day's lines of one amount are known already."""

from collections.abc import Callable
from itertools import islice
from uuid import UUID

from more_itertools import map_reduce

from leagues.bank.models import BankLine
from leagues.bank.names import key_of

# No club has more lines of one day and amount that only their accounts tell apart.
MOST_COMPARED = 200
Key = Callable[[BankLine], str]


def not_among(lines: list[BankLine], known: list[BankLine]) -> list[BankLine]:
    """Pair lines with known ones, one to one, and give the rest.

    One of the rest that could be a known line in other words gets that line as `same_as`.
    """
    # A line and its other wordings stand for one transfer.
    unpaired = map_reduce(known, _transfer_of)
    keys: list[Key] = [lambda line: line.reference, lambda line: line.digest]
    for key in keys:
        alike = map_reduce(filter(key, known), key, _transfer_of, dict.fromkeys)
        lines = [line for line in lines if not _pair(line, alike.get(key(line), {}), unpaired)]
    # The same party chooses first, or another's line would pass as known and this one as new.
    keys = [lambda line: line.iban, beginning_of, lambda _line: "any"]
    for key in keys if lines and unpaired else ():
        alike = map_reduce(filter(key, known), key, _transfer_of, dict.fromkeys)
        for line in lines:
            line.same_as_id = line.same_as_id or _pair(line, alike.get(key(line), {}), unpaired)
    return lines


def beginning_of(line: BankLine) -> str:
    """Without a column for it, the name is how the purpose begins."""
    return key_of(f"{line.name} {line.purpose}"[:40])[:8]


def _transfer_of(line: BankLine) -> UUID:
    return line.same_as_id or line.pk


def _pair(
    line: BankLine, candidates: dict[UUID, None], unpaired: dict[UUID, list[BankLine]]
) -> UUID | None:
    for transfer in list(islice(candidates, MOST_COMPARED)):
        if transfer not in unpaired:
            del candidates[transfer]
        elif not any(_differ(line, wording) for wording in unpaired[transfer]):
            del candidates[transfer], unpaired[transfer]
            return transfer
    return None


def _differ(one: BankLine, other: BankLine) -> bool:
    """Two lines are surely two transfers if their accounts, or one format's references, differ."""
    formats = {line.reference.partition(" ")[0] for line in (one, other)}
    by_reference = len(formats) == 1 and one.reference != other.reference
    return by_reference or bool(one.iban and other.iban and one.iban != other.iban)

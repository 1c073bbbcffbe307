"""The one way into the ledger, which keeps the balances in step. Callers hold the books lock."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from uuid import UUID

from django.db.models import Q, Sum
from django.utils import timezone

from clubs.base import prepared
from clubs.people.services import merged_ids
from leagues.money.dates import ClosedPeriods
from leagues.money.models.ledger import Balance, LedgerEntry

Party = UUID | None  # None is the kitty
Account = tuple[Party, Party, str]  # debtor, creditor, unit
MergedIds = Mapping[UUID, UUID]


def append(club_id: UUID, entries: Sequence[LedgerEntry]) -> None:
    """Whatever is dated in a closed season is carried to an open day."""
    if entries:
        carry, now = cache(ClosedPeriods.of(club_id).carry), timezone.now()
        for entry in entries:
            # Stamped under the lock, so that it is clearly before or after a season's closing.
            entry.booked_at, entry.carried_to = now, entry.carried_to or carry(entry.date)
        insert(club_id, entries)


def insert(club_id: UUID, entries: Sequence[LedgerEntry]) -> None:
    """Insert rows without stamping or carrying them, as a restore needs."""
    prepared.insert(LedgerEntry, entries)
    debts = [((one.debtor_id, one.creditor_id, one.unit), one.amount) for one in entries]
    moves = netted(debts, merged_ids(club_id))
    players = {party for debtor, creditor, _unit in moves for party in (debtor, creditor) if party}
    touched = Balance.objects.filter(
        Q(debtor__in=players) | Q(debtor=None),
        Q(creditor__in=players) | Q(creditor=None),
        club_id=club_id,
    )
    before = list(_debts(touched))
    touched.delete()
    _store(club_id, netted([*before, *moves.items()], {}))


def rebuild_balances(club_id: UUID) -> None:
    Balance.objects.filter(club_id=club_id).delete()
    _store(club_id, balances_by_ledger(club_id))


def balances_by_ledger(club_id: UUID) -> dict[Account, int]:
    sums = (
        LedgerEntry.objects.filter(club_id=club_id)
        .values_list("debtor", "creditor", "unit")
        .annotate(total=Sum("amount"))
    )
    debts = (((debtor, creditor, unit), total) for debtor, creditor, unit, total in sums)
    return netted(debts, merged_ids(club_id))


def stored_balances(club_id: UUID) -> dict[Account, int]:
    return dict(_debts(Balance.objects.filter(club_id=club_id)))


def netted(debts: Iterable[tuple[Account, int]], who: MergedIds) -> dict[Account, int]:
    """Set debts off per pair and unit. What a merged player owes themselves is dropped."""
    totals: Counter[Account] = Counter()
    for (debtor, creditor, unit), amount in debts:
        debtor, creditor = surviving(debtor, who), surviving(creditor, who)
        totals[debtor, creditor, unit] += amount
        totals[creditor, debtor, unit] -= amount
    return dict(+totals)


def surviving(party: Party, who: MergedIds) -> Party:
    return party and who.get(party, party)


def _debts(balances: Iterable[Balance]) -> Iterable[tuple[Account, int]]:
    return (((one.debtor_id, one.creditor_id, one.unit), one.amount) for one in balances)


def _store(club_id: UUID, balances: Mapping[Account, int]) -> None:
    rows = [
        Balance(club_id=club_id, debtor_id=debtor, creditor_id=creditor, unit=unit, amount=amount)
        for (debtor, creditor, unit), amount in balances.items()
    ]
    prepared.insert(Balance, rows)

"""Who owes whom now, and how much of it is overdue."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from uuid import UUID

from django.db.models import F, Q, QuerySet, Sum

from clubs.base.snapshot import snapshot
from clubs.models import Club
from clubs.people.services import merged_ids
from leagues.money.ledger import Account, MergedIds, surviving
from leagues.money.models import Balance, Cause, LedgerEntry, Voucher
from leagues.money.models.causes import CAUSES, VOUCHER_CAUSES
from leagues.money.models.ledger import COUNTS_ON
from leagues.money.services.cash_span import CashSpan
from leagues.money.services.tariffs import tariff_on


def balances(club_id: UUID, player_id: UUID | None = None) -> QuerySet[Balance]:
    """Return a club's balances, or only one player's. The kitty sorts first."""
    found = Balance.objects.filter(club_id=club_id).select_related("debtor", "creditor")
    if player_id:
        found = found.filter(Q(debtor=player_id) | Q(creditor=player_id))
    return found.order_by(
        F("debtor__name").asc(nulls_first=True), F("creditor__name").asc(nulls_first=True), "unit"
    )


def with_overdue(club: Club, player_id: UUID | None = None) -> list[Balance]:
    """Return the `balances`, each with its `overdue` part under today's tariff."""
    today = club.today()
    due_days = tariff_on(club.pk, today).due_days
    if due_days is None:
        return list(balances(club.pk, player_id))
    with snapshot():
        found = list(balances(club.pk, player_id))
        recent = debts_since(club.pk, today - timedelta(due_days), merged_ids(club.pk))
    for one in found:
        one.overdue = overdue(one.amount, recent[one.debtor_id, one.creditor_id, one.unit])
    return found


def overdue(owed: int, recent: int) -> int:
    """Payments cover the oldest debt first, so what is still owed is the latest."""
    return max(0, owed - recent)


def debts_since(
    club_id: UUID, first: date, who: MergedIds, span: CashSpan | None = None
) -> Counter[Account]:
    """Sum the debts from this day on that were not taken back, now or at the end of a `span`."""
    by_day = debts_by_day(club_id, first, who, Q(), span)
    return +Counter({account: days.total() for account, days in by_day.items()})


def debts_by_day(
    club_id: UUID, first: date, who: MergedIds, only: Q, span: CashSpan | None = None
) -> defaultdict[Account, Counter[date]]:
    since = Q(club=club_id, date__gte=first)
    undone = (span.vouchers() if span else Voucher.objects).filter(since).exclude(reverses=None)
    sums = (
        # Naming all causes lets the database use its index, and skip the years before.
        LedgerEntry.objects.alias(day=COUNTS_ON)
        .filter(since, only, span.until_the_end("booked_at") if span else Q(), cause__in=CAUSES)
        .exclude(cause__in=VOUCHER_CAUSES, reversal=True)
        .exclude(source__in=undone.values("reverses"))
        .values_list("debtor", "creditor", "unit", "cause", "reversal", "date")
        .annotate(total=Sum("amount"))
    )
    debts: defaultdict[Account, Counter[date]] = defaultdict(Counter)
    for one, other, unit, cause, reversal, day, total in sums:
        debtor, creditor = surviving(one, who), surviving(other, who)
        # What a guest is let off was never owed, and is no payment.
        if reversal != (cause == Cause.GUEST_CAP):
            debts[creditor, debtor, unit][day] -= total
        else:
            debts[debtor, creditor, unit][day] += total
    return debts

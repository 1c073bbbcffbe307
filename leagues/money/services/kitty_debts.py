"""The cash report's second part: what is owed to the kitty, from opening to closing."""

import datetime
from collections import Counter, defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q, Sum

from clubs.alphabet import alphabetical
from clubs.people.spellings import Spelling
from games.rules.names import renamed
from leagues.money.ledger import Account
from leagues.money.models import LedgerEntry
from leagues.money.models.causes import CAUSES
from leagues.money.models.ledger import COUNTS_ON
from leagues.money.services.balances import debts_since, overdue
from leagues.money.services.cash_span import CashSpan
from leagues.money.services.tariffs import tariff_on


@dataclass(frozen=True)
class Movement:
    cause: str
    text: str
    amount: int
    late: int  # the part of it that is for closed seasons


@dataclass(frozen=True)
class Debtor:
    player: UUID
    name: str
    amount: int
    overdue: int  # the part of it, on the report's last day or else today


@dataclass(frozen=True)
class OwedToKitty:
    """What all players together owe the kitty in one unit; credit counts against it."""

    unit: str
    opening: int
    movements: list[Movement]
    closing: int
    debtors: list[Debtor]


def owed_to_kitty(span: CashSpan, who: dict[UUID, Spelling]) -> list[OwedToKitty]:
    club, recent, before = span.club, _not_yet_due(span, who), span.before_the_start("booked_at")
    sums = (
        LedgerEntry.objects.alias(day=COUNTS_ON)
        .filter(Q(debtor=None) | Q(creditor=None), span.until_the_end("booked_at"), club=club)
        .values_list("unit", "cause", "debtor", "creditor")
        .annotate(
            early=Sum("amount", filter=before, default=0),
            late=Sum("amount", filter=Q(carried_to__isnull=False) & ~before, default=0),
            total=Sum("amount"),
        )
    )
    opening: Counter[str] = Counter()
    moved: Counter[tuple[str, str]] = Counter()
    carried: Counter[tuple[str, str]] = Counter()
    by_player: defaultdict[str, Counter[Spelling]] = defaultdict(Counter)
    for unit, cause, debtor, creditor, early, late, total in sums:
        sign = 1 if debtor else -1
        opening[unit] += sign * early
        moved[unit, cause] += sign * (total - early)
        carried[unit, cause] += sign * late
        by_player[unit][who[debtor or creditor]] += sign * total
    labels = {cause: renamed(label, club.hand_names) for cause, label in CAUSES.items()}

    def debtor_of(one: Spelling, unit: str) -> Debtor:
        owes = by_player[unit][one]
        late = 0 if recent is None else overdue(owes, recent[one.id, None, unit])
        return Debtor(one.id, one.name, owes, late)

    return [
        OwedToKitty(
            unit=unit,
            opening=opening[unit],
            movements=[
                Movement(str(cause), label, moved[unit, cause], carried[unit, cause])
                for cause, label in labels.items()
                if moved[unit, cause] or carried[unit, cause]
            ],
            closing=by_player[unit].total(),
            debtors=sorted(
                (debtor_of(one, unit) for one, owes in by_player[unit].items() if owes),
                key=lambda debtor: (alphabetical(debtor.name), debtor.player),
            ),
        )
        for unit in sorted(by_player)
    ]


def _not_yet_due(span: CashSpan, who: dict[UUID, Spelling]) -> Counter[Account] | None:
    """Return the debts that are not due yet, or None if the tariff sets no due date."""
    day = min(span.today, span.last)
    due_days = tariff_on(span.club.pk, day).due_days
    if due_days is None:
        return None
    counts_as = {player: spelling.id for player, spelling in who.items()}
    return debts_since(span.club.pk, day - datetime.timedelta(due_days), counts_as, span)

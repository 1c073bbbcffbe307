"""A member's own figures: the tab, and what an evening cost."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import Sum

from clubs.base.snapshot import snapshot
from clubs.models import Player
from clubs.people.services import merged_ids
from leagues.money.charges import charges_of_day
from leagues.money.ledger import Party, surviving
from leagues.money.models import CENT, Cause, LedgerEntry
from leagues.money.models.causes import EVENING_CAUSES
from leagues.money.services.balances import with_overdue
from leagues.settlement.played import PlayedGame, games_of


@dataclass(frozen=True)
class Tab:
    # Cents owed to the kitty, negative for credit, and the part of them that is overdue.
    kitty: int
    overdue: int
    # All that the player owes and is owed, by unit.
    owes: dict[str, int]
    is_owed: dict[str, int]


@dataclass(frozen=True)
class Cost:
    """What an evening has a player pay and get, by unit. A pot that was won is in `gets`."""

    pays: dict[str, int] = field(default_factory=dict)
    gets: dict[str, int] = field(default_factory=dict)


def tab_of(player: Player) -> Tab:
    """Read the stored balances. Wait for the settlement first."""
    own = player.merged_into_id or player.pk
    owes, is_owed, kitty, overdue = Counter[str](), Counter[str](), 0, 0
    for debt in with_overdue(player.club, own):
        (owes if debt.debtor_id == own else is_owed)[debt.unit] += debt.amount
        if debt.unit == CENT and debt.creditor_id is None:
            kitty, overdue = debt.amount, debt.overdue
        elif debt.unit == CENT and debt.debtor_id is None:
            kitty = -debt.amount
    return Tab(kitty, overdue, dict(owes), dict(is_owed))


def booked_costs(club_id: UUID, day: datetime.date) -> dict[UUID, Cost]:
    """Read each player's cost of that date from the ledger. Wait for the settlement first."""
    who = merged_ids(club_id)
    sums = (
        LedgerEntry.objects.filter(cause__in=EVENING_CAUSES, club=club_id, date=day)
        .values_list("cause", "debtor", "creditor", "unit", "reversal")
        .annotate(total=Sum("amount"))
    )
    return _costs(
        (cause, surviving(other, who), surviving(one, who), unit, -total)
        if reversal
        else (cause, surviving(one, who), surviving(other, who), unit, total)
        for cause, one, other, unit, reversal, total in sums
    )


@snapshot()
def costs_so_far(
    club_id: UUID, day: datetime.date, games: Sequence[PlayedGame] | None = None
) -> dict[UUID, Cost]:
    """Price that date's finished games and fines afresh, without waiting for the settlement."""
    games = games_of(club_id, day) if games is None else games
    charges = charges_of_day(club_id, day, games, merged_ids(club_id))
    return _costs((c.cause, c.debtor, c.creditor, c.unit, n) for c, n in charges.items())


def _costs(charges: Iterable[tuple[str, Party, Party, str, int]]) -> dict[UUID, Cost]:
    pays: defaultdict[Party, Counter[str]] = defaultdict(Counter)
    gets: defaultdict[Party, Counter[str]] = defaultdict(Counter)
    for cause, debtor, creditor, unit, amount in charges:
        if cause == Cause.GUEST_CAP:
            pays[creditor][unit] -= amount
        elif debtor != creditor:
            pays[debtor][unit] += amount
            gets[creditor][unit] += amount
    costs = {one: Cost(dict(+pays[one]), dict(+gets[one])) for one in {*pays, *gets} if one}
    return {one: cost for one, cost in costs.items() if cost != Cost()}

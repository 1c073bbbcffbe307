"""What an evening costs each player, for records, the front page and the evening's page."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from uuid import UUID

from clubs.people.services import merged_ids
from leagues.events.lines import Line
from leagues.money.charges import charges_of_day
from leagues.money.models import Cause
from leagues.money.services.tariffs import terms_on
from leagues.settlement.played import PlayedGame


def costs_of(club_id: UUID, day: date, games: Sequence[PlayedGame]) -> dict[UUID, dict[str, int]]:
    """Sum each player's charges by unit. What a player wins or is owed is not set off."""
    costs: defaultdict[UUID, Counter[str]] = defaultdict(Counter)
    for charge, amount in charges_of_day(club_id, day, games, merged_ids(club_id)).items():
        if charge.cause == Cause.GUEST_CAP and charge.creditor:
            costs[charge.creditor][charge.unit] -= amount
        elif charge.debtor:
            costs[charge.debtor][charge.unit] += amount
    return {player: dict(+cost) for player, cost in costs.items() if +cost}


def priced_lines(club_id: UUID, day: date) -> list[Line]:
    return terms_on(club_id, day).lines

"""What a correction does to the points and the money of its evening."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from uuid import UUID

from clubs.models import Club
from leagues.money.services.bills import bill
from leagues.seasons.services.day_points import points_on


@dataclass(frozen=True)
class PlayerEffect:
    """`owes` is how much more the player owes, by unit. What is owed to the player counts less."""

    player: UUID
    name: str
    points: float
    owes: dict[str, int]


@dataclass(frozen=True)
class EveningFigures:
    points: dict[UUID, Fraction]
    owed: Counter[tuple[UUID | None, str]]


def figures_on(club: Club, day: date) -> EveningFigures:
    owed: Counter[tuple[UUID | None, str]] = Counter()
    for line in bill(club, day).lines:
        owed[line.debtor, line.unit] += line.amount
        owed[line.creditor, line.unit] -= line.amount
    return EveningFigures(points_on(club.pk, day), owed)


def effects(club: Club, before: EveningFigures, after: EveningFigures) -> list[PlayerEffect]:
    """List the players for whom anything changes, with the worst hit first."""
    more = after.owed.copy()
    more.subtract(before.owed)
    found = []
    for player in club.players.filter(merged_into=None):
        points = after.points.get(player.pk, 0) - before.points.get(player.pk, 0)
        owes = {unit: n for (party, unit), n in more.items() if party == player.pk and n}
        if points or owes:
            found.append(PlayerEffect(player.pk, player.name, float(points), owes))
    return sorted(found, key=lambda effect: effect.points)

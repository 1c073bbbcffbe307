"""What the plan gives an evening when it is played: venue, host and the first game's seats."""

from dataclasses import dataclass
from datetime import date
from typing import Any
from uuid import UUID

from clubs.models import Club
from clubs.names import name_key
from clubs.people.services import players_by_key
from games.models import Evening
from leagues.planning.models import Answer


@dataclass(frozen=True)
class ProposedSeat:
    player: UUID | None  # None: a guest whom the club does not know yet
    name: str


def proposed_seats(club: Club, day: date) -> list[ProposedSeat]:
    """Seat those who said yes in the order of their answers, each followed by their guest."""
    if not club.calendar:
        return []
    standing = Answer.objects.filter(evening__club=club, evening__date=day)
    coming = standing.filter(evening__called_off=False, coming=True, player__active=True)
    answers = [each for each in coming.select_related("player") if not each.is_outdated]
    known = players_by_key(club.pk) if any(each.guest_name for each in answers) else {}
    seats: dict[str, ProposedSeat] = {}
    for each in answers:
        seats.setdefault(each.player.key, ProposedSeat(each.player_id, each.player.name))
        key = name_key(each.guest_name)
        if guest := known.get(key):
            seats.setdefault(guest.key, ProposedSeat(guest.pk, guest.name))
        elif key.strip("."):
            # Of an anonymised guest's name, only an ellipsis is left.
            seats.setdefault(key, ProposedSeat(None, each.guest_name))
    return list(seats.values())


def planned_venue_and_host(club: Club, day: date) -> tuple[str, UUID | None]:
    plans = club.planned_evenings.filter(date=day, called_off=False).select_related("host")
    if not (club.calendar and (planned := plans.first())):
        return "", None
    return planned.venue, planned.host_id if planned.host and planned.host.active else None


def take_venue_and_host(instance: Evening, **signal: Any) -> None:
    """Fills in what a new evening leaves empty."""
    if instance._state.adding and instance.club.calendar:
        venue, host = planned_venue_and_host(instance.club, instance.date)
        instance.venue, instance.host_id = instance.venue or venue, instance.host_id or host

"""Guests whom the pickers list apart, under "Earlier guests"."""

from datetime import date, timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from clubs.models import Player
from games.models import Evening, Seat

GUESTS_STAY_IN_VIEW = timedelta(weeks=4)


def earlier_guests(players: QuerySet[Player], today: date | None = None) -> set[UUID]:
    """Return the guests among them who neither played lately nor are new and yet to play."""
    guests = list(players.filter(guest=True).values_list("pk", "club", "created_at"))
    if not guests:
        return set()
    since = (today or timezone.localdate()) - GUESTS_STAY_IN_VIEW
    # Lists of ids, unlike subqueries, keep the database from reading the seats of all time.
    evenings = Evening.objects.filter(club__in={club for _pk, club, _at in guests}, date__gt=since)
    seats = Seat.objects.filter(game__evening__in=list(evenings.values_list("pk", flat=True)))
    spellings = seats.order_by().values_list("player", "player__merged_into").distinct()
    lately = {kept or player for player, kept in spellings}
    away = {pk: timezone.localdate(at) for pk, _club, at in guests if pk not in lately}
    new = [pk for pk, added_on in away.items() if added_on > since]
    # PostgreSQL may read the subquery whole, so it names the new guests too.
    played = Exists(Seat.objects.filter(player=OuterRef("pk"), player__in=new))
    expected = Player.objects.filter(~played, pk__in=new)
    return away.keys() - expected.values_list("pk", flat=True)

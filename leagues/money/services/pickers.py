"""Whom the treasurer's forms offer, in the admin and on the pages."""

from collections.abc import Iterable
from datetime import timedelta
from uuid import UUID

from django.db.models import Max, Q, QuerySet
from django.db.models.functions import Coalesce, TruncDate
from django.utils import timezone

from clubs.models import Club, Player
from leagues.money.models import Balance

GUESTS_STAY_IN_VIEW = timedelta(days=28)


def payers(clubs: Iterable[Club]) -> QuerySet[Player]:
    """Those who have left stay on offer until they are square."""
    debts = Balance.objects.filter(club__in=clubs)
    involved = Q(pk__in=debts.values("debtor")) | Q(pk__in=debts.values("creditor"))
    players = Player.objects.filter(club__in=clubs, merged_into=None, withdrawn=False)
    return players.filter(Q(active=True) | involved)


def earlier_guests(players: QuerySet[Player]) -> set[UUID]:
    """The guests among them who have not been at the table lately."""
    last_game = Max("seats__game__evening__date", filter=Q(seats__game__apart=False))
    seen = Coalesce(last_game, TruncDate("created_at"))
    guests = players.filter(guest=True).annotate(seen=seen)
    earlier = guests.filter(seen__lte=timezone.localdate() - GUESTS_STAY_IN_VIEW)
    return set(earlier.values_list("pk", flat=True))

"""Whom the treasurer's forms offer, in the admin and on the pages."""

from collections.abc import Iterable
from datetime import timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from clubs.models import Club, Player
from games.models import Evening, Game, Seat
from leagues.money.models import Balance

GUESTS_STAY_IN_VIEW = timedelta(days=28)


def payers(clubs: Iterable[Club]) -> QuerySet[Player]:
    """Return the active players, and those who have left but are not square yet."""
    debts = Balance.objects.filter(club__in=clubs)
    involved = Q(pk__in=debts.values("debtor")) | Q(pk__in=debts.values("creditor"))
    players = Player.objects.filter(club__in=clubs, merged_into=None, withdrawn=False)
    return players.filter(Q(active=True) | involved)


def earlier_guests(players: QuerySet[Player]) -> set[UUID]:
    """Return the guests among them who were neither at the table lately nor have just come."""
    guests = players.filter(guest=True)
    if not (clubs := set(guests.values_list("club", flat=True))):
        return set()
    since = timezone.now() - GUESTS_STAY_IN_VIEW
    # Starting from the few latest evenings keeps the database out of the years before them.
    evenings = Evening.objects.filter(club__in=clubs, date__gt=timezone.localdate(since))
    seats = Seat.objects.filter(
        game__in=Game.objects.filter(evening__in=evenings), game__apart=False
    )
    lately = set(seats.values_list("player", flat=True).distinct())
    played = Exists(Seat.objects.filter(player=OuterRef("pk"), game__apart=False))
    known = guests.filter(Q(played) | Q(created_at__lte=since))
    return set(known.values_list("pk", flat=True)) - lately


def company_of(player: Player) -> set[UUID]:
    """Return who played on the last evening on which this player did."""
    seated = Exists(Seat.objects.filter(game=OuterRef("pk"), player=player))
    theirs = Exists(Game.objects.filter(seated, evening=OuterRef("pk")))
    return company_on(player.club.evenings.filter(theirs).first())


def company_on(evening: Evening | None) -> set[UUID]:
    """Return who sat in a game on this evening's date."""
    if evening is None:
        return set()
    same_day = Evening.objects.filter(club=evening.club_id, date=evening.date)
    games = Game.objects.filter(evening__in=same_day).exclude(status=Game.Status.VOID)
    seats = Seat.objects.filter(game__in=games).values_list("player", "player__merged_into")
    return {kept or player for player, kept in seats.distinct()}

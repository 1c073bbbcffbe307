"""Whom the treasurer's forms offer, in the admin and on the pages."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from clubs.models import Club, Player
from games.models import Evening, Game, Seat
from leagues.money.models import Balance


def payers(clubs: Iterable[Club]) -> QuerySet[Player]:
    """Return the active players, and those who have left but are not square yet."""
    debts = Balance.objects.filter(club__in=clubs)
    involved = Q(pk__in=debts.values("debtor")) | Q(pk__in=debts.values("creditor"))
    players = Player.objects.filter(club__in=clubs, merged_into=None, withdrawn=False)
    return players.filter(Q(active=True) | involved)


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

"""Clears away the tables that were left. Games that count stay; all others go with their table."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, Model, OuterRef, Q, QuerySet
from django.utils import timezone

from clubs.base.locks import lock_club, lock_games
from clubs.models import Player
from games import rows
from games.models import Entry, Evening, Game
from leagues.online.models import Chair, CoveredRound, OnlineTable

TABLE_KEPT, PRACTICE_KEPT = timedelta(hours=12), timedelta(hours=2)
# Whoever left last may have tapped by mistake.
EMPTY_TABLE_KEPT = timedelta(minutes=5)
LOGGED: tuple[type[Model], ...] = (Entry, *rows.DERIVED)


def left_tables() -> QuerySet[OnlineTable]:
    def idle_for(span: timedelta) -> Q:
        since = timezone.now() - span
        moved = CoveredRound.objects.filter(game=OuterRef("game"), moved_at__gte=since)
        return Q(~Exists(moved), changed_at__lt=since)

    chairs = Chair.objects.filter(table=OuterRef("id"))
    staying = chairs.exclude(plan=Chair.Plan.LEAVE).filter(dice=Chair.Dice.VIRTUAL)
    have_all_left = Q(Exists(chairs), ~Exists(staying)) & ~Q(game__status=Game.Status.PLAYING)
    return OnlineTable.objects.filter(
        idle_for(TABLE_KEPT)
        | (Q(is_practice=True) & idle_for(PRACTICE_KEPT))
        | (have_all_left & idle_for(EMPTY_TABLE_KEPT))
    )


@transaction.atomic
def clear_away(table: OnlineTable) -> None:
    games = Game.with_tournaments.filter(evening=table.evening_id, apart=True)
    lock_games(games)
    lock_club(table.club_id)
    guests = table.chairs.filter(is_guest=True, player__entrant=True, table__is_practice=False)
    guest_ids = list(guests.values_list("player", flat=True))
    OnlineTable.objects.filter(id=table.id, evening=table.evening_id).delete()
    for model in LOGGED:
        # A log refuses Django's own delete.
        logged = model._base_manager.filter(game__in=games)
        logged._raw_delete(logged.db)
    games.delete()
    if table.evening_id:
        Evening.with_tournaments.filter(id=table.evening_id).delete()
    Player.with_entrants.filter(id__in=guest_ids).delete()

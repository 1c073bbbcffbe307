"""Those who have entered: checking in, renaming, withdrawing and removing them."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.base.access import absent
from clubs.base.refusals import Conflict, Invalid, save_checked
from clubs.models import User
from clubs.names import name_key, tidy
from clubs.people.services import anonymise, save_player
from leagues.tournaments.models import Entrant, Table, Tournament
from leagues.tournaments.progress import Progress, progress_of_tables
from leagues.tournaments.recounts import note_recount
from leagues.tournaments.services.entering import (
    checked_name,
    checked_text,
    name_taken,
    require_places,
)
from leagues.tournaments.services.tournaments import forget_unentered, locked


def entrants_of(tournament: Tournament) -> QuerySet[Entrant]:
    return tournament.entrants.select_related("player")


def names_of(tournament: Tournament) -> dict[UUID, str]:
    return dict(tournament.entrants.order_by().values_list("player", "player__name"))


@transaction.atomic
def save_entrant(
    user: User | None, entrant: Entrant, name: str | None = None, left_after: int | None = None
) -> Entrant:
    """Store the entrant's team, check-in and withdrawal. A `name` mends one that was typed.

    Whoever withdraws from a table that still plays leaves it after `left_after` of its games.
    """
    tournament = locked(user, entrant.tournament)
    before = entrants_of(tournament).filter(id=entrant.id).first()
    if before is None:
        raise absent()
    entrant.player, entrant.arrived_at = before.player, before.arrived_at
    if name is not None and tidy(name) != entrant.name:
        _rename(user, entrant, checked_name(name))
    team = checked_text(entrant.team, "team")
    others = tournament.entrants.exclude(id=entrant.id).order_by().values_list("team", flat=True)
    entrant.team = next((t for t in others.distinct() if name_key(t) == name_key(team)), team)
    if entrant.checked_in > before.checked_in or entrant.withdrawn < before.withdrawn:
        entrant.arrived_at = timezone.now()
    if entrant.withdrawn < before.withdrawn:
        require_places(tournament, 1)
    is_unticked = entrant.checked_in < before.checked_in and tournament.sessions.exists()
    entrant.checked_out = not entrant.checked_in and (is_unticked or before.checked_out)
    save_checked(entrant)
    if left_after is not None and not entrant.withdrawn:
        raise Invalid("invalid", _("Give this only with a withdrawal."), "left_after")
    tables = []
    if entrant.withdrawn != before.withdrawn or left_after is not None:
        tables = _leave_or_return(entrant, left_after)
    note_recount(tournament.club_id, tournament.id, tables)
    return entrant


@transaction.atomic
def check_in_all(user: User | None, tournament: Tournament) -> None:
    waiting = locked(user, tournament).entrants.filter(checked_in=False, withdrawn=False)
    waiting.update(checked_in=True, checked_out=False, arrived_at=timezone.now())
    note_recount(tournament.club_id, tournament.id)


@transaction.atomic
def remove(user: User | None, entrant: Entrant) -> None:
    tournament = locked(user, entrant.tournament)
    seats = Table.objects.filter(session__tournament=tournament).values_list("players", flat=True)
    if any(str(entrant.player_id) in players for players in seats):
        detail = _("%(name)s has been drawn, and can only withdraw.") % {"name": entrant}
        raise Conflict("already_drawn", detail)
    tournament.entrants.filter(id=entrant.id).delete()
    forget_unentered([entrant.player_id])
    note_recount(tournament.club_id, tournament.id)


def anonymise_entrant(user: User | None, entrant: Entrant) -> None:
    if not entrant.player.entrant:
        raise Invalid("invalid", _("This is one of the club's players. Anonymise them there."))
    anonymise(user, entrant.player)


def table_to_leave(entrant: Entrant) -> Progress | None:
    """The entrant's table of the latest session, if it matters when they leave it."""
    session, player = entrant.tournament.sessions.last(), str(entrant.player_id)
    tables = [table for table in session.tables.all() if player in table.players] if session else []
    for progress in progress_of_tables(tables):
        is_playing = not progress.done and entrant.player_id in progress.playing
        if is_playing or player in progress.table.left:
            return progress
    return None


def _leave_or_return(entrant: Entrant, left_after: int | None) -> list[UUID]:
    """Take the entrant from their table or put them back, and return the tables that changed."""
    if (progress := table_to_leave(entrant)) is None:
        return []
    table, player = progress.table, str(entrant.player_id)
    played = progress.games_with(entrant.player_id)
    if entrant.withdrawn:
        # The table may play on paper or without a signal, so the stored games say too little.
        if left_after is None:
            detail = _("Table %(number)s is still playing. Say after how many games they leave it.")
            raise Invalid("required", detail % {"number": table.number}, "left_after")
        if left_after < played:
            detail = _("They have played more games than that: %(games)s.") % {"games": played}
            raise Invalid("invalid", detail, "left_after")
        table.left[player] = left_after
    stays_to_the_end = table.left.get(player, 0) >= progress.most_games
    is_back_in_time = not entrant.withdrawn and table.left.get(player, 0) >= len(progress.games)
    if stays_to_the_end or is_back_in_time:
        table.left.pop(player, None)
    table.save(update_fields=["left"])
    return [table.id]


def _rename(user: User | None, entrant: Entrant, name: str) -> None:
    player = entrant.player
    if player.anonymised_at:
        raise Conflict("anonymised", _("This player was anonymised and cannot be changed."), "name")
    if not player.guest:
        raise Invalid("invalid", _("This is one of the club's players. Rename them there."), "name")
    if entrant.tournament.entrants.filter(player__key=name_key(name)).exclude(id=entrant.id):
        raise name_taken(name)
    player.name = name
    if player.entrant:
        player.save()
    else:
        save_player(user, player)

"""The desk's word on a table that cannot end by itself."""

from django.db import transaction
from django.utils.translation import gettext as _

from clubs.base.access import require
from clubs.base.refusals import Conflict
from clubs.models import Role, User
from games.rules.entries import Void
from games.services import Posted, add_entries
from leagues.tournaments.models import Table
from leagues.tournaments.progress import Progress
from leagues.tournaments.queries import is_past
from leagues.tournaments.recounts import note_recount
from leagues.tournaments.services import tables


@transaction.atomic
def close_table(user: User | None, table: Table, closed: bool = True) -> None:
    """The table plays no further game, and is no longer waited for."""
    require(user, table.session.tournament.club_id, Role.SCOREKEEPER)
    progress = tables.locked_progress(table)
    if closed and progress.running:
        raise tables.game_running()
    if closed and progress.in_doubt:
        raise tables.in_doubt()
    if closed and progress.lives is not None and not progress.is_played_out:
        _put_out_those_not_drawn(progress)
    table.closed = progress.table.closed = closed
    _store(progress.table)


def _put_out_those_not_drawn(progress: Progress) -> None:
    """Only a later draw can say who survived a table of lives that did not play to its end."""
    table = progress.table
    if not is_past(table):
        detail = _(
            "A table of lives plays until it is decided. Call time to shorten its games, or "
            "withdraw those who have gone."
        )
        raise Conflict("table_undecided", detail)
    sessions = list(table.session.tournament.sessions.all())
    following = sessions[sessions.index(table.session) + 1]
    drawn = {player for later in following.tables.all() for player in later.players}
    table.left |= {str(one): progress.finished for one in progress.playing if str(one) not in drawn}


@transaction.atomic
def resolve_doubt(user: User | None, table: Table, *, replay: bool) -> None:
    """Decide on the games that somebody sat out who, after a correction, was still in.

    With `replay` they are void. Otherwise they stand, and that player is out from there on.
    """
    require(user, table.session.tournament.club_id, Role.SCOREKEEPER)
    progress = tables.locked_with_games(table)
    if replay and progress.in_doubt:
        for game_id in filter(None, [*progress.in_doubt, progress.running]):
            add_entries(user, game_id, [Posted(Void())])
        return
    while progress.sat_out:
        progress.table.left |= dict.fromkeys(map(str, progress.sat_out), progress.finished)
        progress = tables.progress_at(progress.table)
    _store(progress.table)


def _store(table: Table) -> None:
    table.save(update_fields=["closed", "left"])
    note_recount(table.session.tournament.club_id, table.session.tournament_id, [table.id])

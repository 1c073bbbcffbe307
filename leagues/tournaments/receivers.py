"""What a tournament does when its games or its players change elsewhere."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from clubs.base.prepared import Given, Prepared
from clubs.base.refusals import AgainstTheRules, Conflict
from clubs.models import Player
from games.writer import LogWriter
from leagues.tournaments.models import Entrant, Session, Table, TableGame
from leagues.tournaments.recounts import note_recount

_WHERE = Prepared(
    TableGame.objects.filter(game=Given("game")).values_list(
        "game__club", "table__session__tournament", "table"
    )
)


def follow_games(writers: Sequence[LogWriter], **signal: Any) -> None:
    """Only a game's end, and a change after it, get as far as a query."""
    ours = [w for w in writers if w.game.in_tournament and not w.game._state.adding]
    if any(not set(writer.state.players) <= set(writer.game.seating) for writer in ours):
        detail = _("In a tournament the draw gives the seats. Nobody can join a game.")
        raise AgainstTheRules("not_at_table", detail, "player")
    ended = [w.game.id for w in ours if (w.before.status, w.state.status) != ("playing", "playing")]
    tables = defaultdict(set)
    for game_id in ended:
        for *whose, table in _WHERE.rows(game=game_id):
            tables[tuple(whose)].add(table)
    for (club_id, tournament_id), stale in tables.items():
        note_recount(club_id, tournament_id, stale)


def follow_merge(*, kept: Player, merged: Player, **signal: Any) -> None:
    """The one who remains takes over the other's entries and seats."""

    def renamed(ids: Any) -> Any:
        return json.loads(json.dumps(ids).replace(str(merged.id), str(kept.id)))

    for entrant in Entrant.objects.filter(player=merged).select_related("tournament"):
        tournament = entrant.tournament
        if tournament.entrants.filter(player=kept).exists():
            detail = _("These two are both entered in “%(name)s”, so they are two people.")
            raise Conflict("played_together", detail % {"name": tournament}, "into")
        Entrant.objects.filter(id=entrant.id).update(player=kept)
        for session in tournament.sessions.filter(cut__isnull=False):
            Session.objects.filter(id=session.id).update(cut=renamed(session.cut))
        tables = Table.objects.filter(session__tournament=tournament)
        theirs = [table for table in tables if str(merged.id) in table.players]
        for table in theirs:
            table.players, table.left = renamed(table.players), renamed(table.left)
            table.late_games = renamed(table.late_games)
        Table.objects.bulk_update(theirs, ["players", "left", "late_games"])
        note_recount(tournament.club_id, tournament.id, [table.id for table in theirs])


def follow_name(instance: Player, created: bool, **signal: Any) -> None:
    """Screens that show the old name have to notice."""
    if not created:
        entered = Entrant.objects.filter(player=instance).order_by()
        if instance.anonymised_at:
            # It is a digest of the request that held the name.
            entered.update(fingerprint="")
            # Teams that bore the name are renamed, in any tournament of the club.
            of_club = Entrant.objects.filter(tournament__club=instance.club_id)
            entered = (entered | of_club.filter(team__contains=instance.name)).order_by().distinct()
        for tournament_id in entered.values_list("tournament", flat=True):
            note_recount(instance.club_id, tournament_id)

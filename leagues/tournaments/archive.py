from collections.abc import Callable, Iterable
from typing import Any
from uuid import UUID

import msgspec
from django.core.exceptions import ObjectDoesNotExist
from more_itertools import batched

from clubs.base.archive import CREATED, ArchivedTable
from clubs.base.refusals import Invalid
from games.rules.entries import players_in, read_entry
from games.rules.errors import RuleError
from games.rules.house_rules import resolve
from leagues.tournaments import models
from leagues.tournaments.scoreboard import Cut
from leagues.tournaments.services.late_games import LateGames
from leagues.tournaments.services.series import check_places
from leagues.tournaments.stages import checked_stages


def _checking(check: Callable[[Any], None]) -> Callable[[UUID, Iterable[Any]], None]:
    """A row that makes no sense would stop the club's settlement."""

    def restore(club_id: UUID, rows: Iterable[Any]) -> None:
        for some in batched(rows, 500):
            try:
                for row in some:
                    check(row)
            except (Invalid, RuleError, msgspec.ValidationError, ObjectDoesNotExist) as error:
                raise ValueError(error) from None
            type(some[0]).objects.bulk_create(some)

    return restore


def _check_tournament(tournament: models.Tournament) -> None:
    tournament.stages = checked_stages(tournament.stages)
    resolve(tournament.house_rules)


def _check_session(session: models.Session) -> None:
    if cut := msgspec.convert(session.cut, Cut | None):
        _check_ids(cut.absent)
        _check_entered(session.tournament_id, [*cut.through, *cut.tied])
        session.cut = msgspec.to_builtins(cut)
    if not 1 <= session.stage <= len(session.tournament.stages):
        raise ValueError(f"{session} belongs to no stage")


def _check_table(table: models.Table) -> None:
    _check_entered(table.session.tournament_id, msgspec.convert(table.players, list[str]))
    named = set(msgspec.convert(table.left, dict[str, int]))
    for late in msgspec.convert(table.late_games, list[LateGames]):
        for game in late.games:
            named.update(*(players_in(read_entry(entry)) for entry in game.entries))
            named.update([str(game.loser)] if game.loser else [])
    if not named <= set(table.players):
        raise ValueError(f"{table} names somebody who has no seat at it")
    if not table.players or len(set(table.players)) < len(table.players):
        raise ValueError(f"{table} has no proper seats")


def _check_entered(tournament_id: UUID, players: list[str]) -> None:
    _check_ids(players)
    entered = models.Entrant.objects.filter(tournament=tournament_id, player__in=players)
    if entered.count() < len(set(players)):
        raise ValueError("a draw names somebody who is no entrant")


def _check_ids(ids: list[str]) -> None:
    if ids != [str(UUID(id)) for id in ids]:
        raise ValueError("an id is spelt wrongly")


TABLES = (
    ArchivedTable(
        "tournament_series",
        models.Series,
        f"{CREATED} club name best places",
        restore=_checking(check_places),
    ),
    ArchivedTable(
        "tournaments",
        models.Tournament,
        f"{CREATED} club name date stages house_rules counts_for_club series evening "
        "most_entrants announcement",
        restore=_checking(_check_tournament),
    ),
    ArchivedTable(
        "entrants",
        models.Entrant,
        f"{CREATED} tournament player team checked_in checked_out withdrawn paid arrived_at",
        "tournament__club",
    ),
    ArchivedTable(
        "shared_tournaments", models.SharedTournament, "id series tournament", "series__club"
    ),
    ArchivedTable("series_identities", models.Identity, "id series entrant person", "series__club"),
    ArchivedTable(
        "tournament_sessions",
        models.Session,
        f"{CREATED} tournament stage number seed survivors cut ends_at time_called "
        "missed_games_count",
        "tournament__club",
        restore=_checking(_check_session),
    ),
    ArchivedTable(
        "tournament_tables",
        models.Table,
        "id session number players left closed awaited late_games",
        "session__tournament__club",
        restore=_checking(_check_table),
    ),
    ArchivedTable("table_games", models.TableGame, "game table number", "game__club"),
)
CREDENTIALS = {"tournaments.Link", "tournaments.Table.card_salt", "tournaments.Table.keeper"}
DERIVED = {"tournaments.Recount", "tournaments.TableTally", "tournaments.Ranking"}

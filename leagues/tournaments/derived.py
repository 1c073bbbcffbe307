"""The tournaments' part of the settlement: a tally for each table, and the ranking from them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from typing import Any
from uuid import UUID

import msgspec
from django.db.models import F, Min, Q
from more_itertools import batched

from games.models import Evening
from leagues.settlement.features import writing
from leagues.settlement.models import SettlementState
from leagues.settlement.played import PlayedGame
from leagues.tournaments.models import Ranking, Recount, TableTally, Tournament
from leagues.tournaments.outcome import Outcome
from leagues.tournaments.ranking import outcome_of
from leagues.tournaments.scoreboard import Scoreboard
from leagues.tournaments.services import clock

NAME, VERSION = "tournaments", "2"


def days(club_id: UUID, first: date, last: date, player: UUID | None) -> Iterable[date]:
    """Name the tournaments' dates, so that a rebuild also replays games apart from the club's."""
    if player or (first, last) != (date.min, date.max):
        return ()
    return Evening.with_tournaments.filter(club=club_id, apart=True).values_list("date", flat=True)


def settle_day(club_id: UUID, day: date, games: Sequence[PlayedGame]) -> None:
    """A tournament is settled by its tables, not by the day."""


def settle_club(club_id: UUID, *, terms_changed: bool, rebuilding: bool) -> None:
    waiting: dict[UUID, list[Recount]] = defaultdict(list)
    if terms_changed:
        for session in clock.running_clocks(club_id):
            clock.call_time_if_up(session)
        # One that was restored from an archive has no ranking yet.
        which = {} if rebuilding else {"ranking": None}
        unranked = Tournament.objects.filter(club=club_id, **which)
        waiting.update({id: [] for id in unranked.values_list("id", flat=True)})
    for recount in Recount.objects.filter(tournament__club=club_id):
        waiting[recount.tournament_id].append(recount)
    for tournament in Tournament.objects.filter(id__in=waiting):
        _settle(tournament, waiting[tournament.id], afresh=rebuilding)
    # Starting a clock changes none of the club's terms, so the settlement will not ask for this.
    if waiting and (due := next_due(club_id)):
        SettlementState.objects.filter(Q(due_at=None) | Q(due_at__gt=due), club=club_id).update(
            due_at=due
        )


def _settle(tournament: Tournament, recounts: list[Recount], *, afresh: bool) -> None:
    board = Scoreboard(tournament, None if afresh else {recount.table for recount in recounts})
    outcome = _as_json(outcome_of(board))
    changed = [
        TableTally(tournament=tournament, table=table, counts=counts)
        for table, counts in board.counted.items()
        if counts != board.stored.get(table)
    ]
    taken_back = board.stored.keys() - {table.id for table in board.tables}
    with writing(tournament.club_id):
        if not Tournament.objects.filter(id=tournament.id).exists():
            return
        TableTally.objects.filter(table__in=taken_back).delete()
        TableTally.objects.bulk_create(
            changed, update_conflicts=True, update_fields=["counts"], unique_fields=["table"]
        )
        ranking = Ranking.objects.filter(tournament=tournament)
        if not ranking.update(outcome=outcome, version=F("version") + 1):
            Ranking.objects.create(tournament=tournament, outcome=outcome)
        for ids in batched((recount.pk for recount in recounts), 500):
            Recount.objects.filter(id__in=ids).delete()


def next_due(club_id: UUID) -> datetime | None:
    due: datetime | None = clock.running_clocks(club_id).aggregate(at=Min("ends_at"))["at"]
    return due


def differences(club_id: UUID) -> Iterator[str]:
    for tournament in Tournament.objects.filter(club=club_id):
        board = Scoreboard(tournament, None)
        for table in board.tables:
            if board.stored.get(table.id) != board.counted[table.id]:
                yield f"{tournament}, {table.session}, {table}: the tally differs"
        stored = Ranking.objects.filter(tournament=tournament).values_list("outcome", flat=True)
        if (stored.first() or _as_json(Outcome())) != _as_json(outcome_of(board)):
            yield f"{tournament}: the ranking differs"


def _as_json(outcome: Outcome) -> Any:
    return msgspec.to_builtins(outcome)

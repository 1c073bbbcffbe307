"""Play at a table: its next game, or all its results from paper."""

from collections.abc import Sequence
from dataclasses import replace as with_changes
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from clubs.base.access import absent, require
from clubs.base.locks import busy, lock_club, lock_games
from clubs.base.prepared import Given, Prepared, insert
from clubs.base.refusals import AgainstTheRules, Conflict, Invalid, id_reused
from clubs.models import Role, User
from games.models import Game
from games.replay import refereed
from games.rules import entries as kinds
from games.services import Plan, Posted, add_entries, draft_game, store_games
from games.writer import LogWriter
from leagues.tournaments.models import Session, Table, TableGame
from leagues.tournaments.progress import GameAtTable, Progress, progress_of_tables
from leagues.tournaments.queries import find_table, is_past
from leagues.tournaments.recounts import note_recount
from leagues.tournaments.services import clock
from leagues.tournaments.services.tournaments import evening_of, rules_of

__all__ = ["Progress", "rules_of"]

# The longest table of lives takes fewer.
MOST_FROM_PAPER = 200

_NUMBERS = Prepared(TableGame.objects.filter(table=Given("table")).values_list("number"))


def progress_of(session: Session) -> list[Progress]:
    return progress_of_tables(list(session.tables.all()))


def progress_at(table: Table) -> Progress:
    return progress_of_tables([table])[0]


def next_game(
    user: User | None,
    table: Table,
    *,
    id: UUID | None = None,
    fingerprint: str = "",
    begun: datetime | None = None,
) -> Game:
    """A known `id` gives that game. `begun` is when a phone without a signal began it."""
    require(user, table.session.tournament.club_id, Role.SCOREKEEPER)
    if table.session.time_is_up:
        clock.keep_time(table.session.tournament)
    with transaction.atomic():
        progress = locked_progress(table)
        table, stage = progress.table, progress.stage
        session = table.session
        if id and (known := Game.with_tournaments.filter(id=id).first()):
            if not table.games.filter(game=known).exists():
                raise id_reused()
            return known
        in_time = begun is not None and session.ends_at is not None and begun < session.ends_at
        is_late = session.time_is_up and not in_time
        if is_past(table):
            raise Conflict("session_over", _("A later session has been drawn."))
        _require_a_game_to_play(progress)
        if table.closed:
            raise _table_finished()
        if is_late and progress.is_out_of_time:
            raise Conflict("time_is_up", _("Time is up. No new game starts."))
        if stage.minutes and session.ends_at is None:
            clock.wind_up(session, stage.minutes)
        elif progress.is_out_of_time:
            # More games may follow from the phone that sent this one late.
            set_awaited(table, True)
        plan = _plan(user, progress, [kinds.SuddenDeath(stage.sudden_death)] if is_late else [])
        plan = with_changes(plan, id=id or plan.id, fingerprint=fingerprint)
        return _store(table, [draft_game(user, session.tournament.club, plan)])[0]


@transaction.atomic
def type_results(
    user: User | None,
    table: Table,
    games: Sequence[Sequence[kinds.Entry]],
    *,
    replace: bool = False,
    after: int | None = None,
    ids: Sequence[UUID] = (),
    fingerprint: str = "",
) -> list[Game]:
    """Whole games from paper, all or none, also when time is up or the next session is drawn.

    `replace` voids the table's games first. `after` is how many the typist saw it have.
    A repeat, known by its `ids` and `fingerprint`, stores and returns nothing.
    """
    club = table.session.tournament.club
    require(user, club.id, Role.SCOREKEEPER)
    if not 1 <= len(games) <= MOST_FROM_PAPER:
        detail = _("Give 1 to %(most)s games.") % {"most": MOST_FROM_PAPER}
        raise Invalid("invalid", detail, "games")
    progress = locked_with_games(table)
    seen = progress.games
    if ids and fingerprint and table.games.filter(game=ids[0], game__fingerprint=fingerprint):
        return []
    if after is not None and after != len(seen):
        detail = _(
            "This table's games have changed. Look at them again, then enter what is missing."
        )
        raise Conflict("stale_version", detail, "after")
    if len(set(ids)) < len(ids) or Game.with_tournaments.filter(id__in=ids).exists():
        raise id_reused()
    # A game that a phone opened, and in which nothing was entered, gives way to the paper.
    empty = Game.with_tournaments.filter(id__in=seen, version=0).values_list("id", flat=True)
    for game_id in seen if replace else empty:
        add_entries(user, game_id, [Posted(kinds.Void())])
    progress, drafts = progress_at(progress.table), []
    for index, entries in enumerate(games):
        with refereed(club.id, within=f"games.{index}"):
            _require_a_game_to_play(progress)
            plan = with_changes(_plan(user, progress, entries), fingerprint=fingerprint)
            draft = draft_game(user, club, with_changes(plan, id=ids[index]) if ids else plan)
            if draft.state.loser is None:
                raise AgainstTheRules("not_finished", _("This game has no loser yet."))
        drafts.append(draft)
        progress.add(GameAtTable(draft.game.id, UUID(draft.state.loser), progress.playing))
    # The paper holds all of a table's games, unless a phone keeps score there too.
    if progress.is_out_of_time and not progress.table.keeper:
        set_awaited(progress.table, False)
    note_recount(club.id, table.session.tournament_id, [table.id])
    return _store(progress.table, drafts)


def set_awaited(table: Table, awaited: bool) -> None:
    """Set whether the desk waits for more games of the table. The caller has locked the club."""
    if table.awaited != awaited:
        table.awaited = awaited
        table.save(update_fields=["awaited"])
        note_recount(table.session.tournament.club_id, table.session.tournament_id, [table.id])


def locked_with_games(table: Table) -> Progress:
    """Lock the table's games and then its club, so that the caller may change those games."""
    seen = progress_at(table).games
    lock_games(Game.with_tournaments.filter(id__in=seen))
    progress = locked_progress(table)
    if progress.games != seen:
        raise busy()
    return progress


def locked_progress(table: Table) -> Progress:
    """The caller has checked the role, so that no other table has to wait for that."""
    lock_club(table.session.tournament.club_id)
    if (stored := find_table(table.id)) is None:
        raise absent()
    return progress_at(stored)


def _require_a_game_to_play(progress: Progress) -> None:
    if progress.running:
        raise game_running()
    if progress.in_doubt:
        raise in_doubt()
    if progress.is_played_out:
        raise _table_finished()


def game_running() -> Conflict:
    return Conflict(
        "game_running", _("A game is running at this table. Finish it or void it first.")
    )


def in_doubt() -> Conflict:
    detail = _(
        "After a correction, somebody is missing from this table's later games. "
        "The desk decides first whether they stand."
    )
    return Conflict("table_undecided", detail)


def _table_finished() -> Conflict:
    return Conflict("table_finished", _("This table has played all its games."))


def _plan(user: User | None, progress: Progress, entries: Sequence[kinds.Entry]) -> Plan:
    tournament = progress.table.session.tournament
    # What the house rules say of an evening's first game holds for each table's first.
    rules = rules_of(tournament).for_game(first_of_evening=not progress.games)
    return Plan(
        evening_of(user, tournament),
        progress.playing,
        progress.leader,
        rules.as_json(),
        entries,
        creates_debts=tournament.counts_for_club,
        in_tournament=True,
    )


def _store(table: Table, drafts: Sequence[LogWriter]) -> list[Game]:
    games = store_games(None, table.session.tournament.club, drafts)
    last = max((number for (number,) in _NUMBERS.rows(table=table.id)), default=0)
    numbered = enumerate(games, last + 1)
    insert(TableGame, [TableGame(game=game, table=table, number=n) for n, game in numbered])
    return games

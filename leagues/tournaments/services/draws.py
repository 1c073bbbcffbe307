"""Drawing the next session, and changing or taking back a draw."""

import secrets
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.base.access import absent, require
from clubs.base.locks import busy, lock_games
from clubs.base.refusals import AgainstTheRules, Conflict, Invalid
from clubs.base.repeats import stored_before
from clubs.models import Role, User
from games.models import Entry, Game
from games.rules import entries as kinds
from games.services import Posted, add_entries
from leagues.tournaments.models import Entrant, Session, Table, TableGame, Tournament
from leagues.tournaments.recounts import note_recount
from leagues.tournaments.scoreboard import Cut, Scoreboard
from leagues.tournaments.seating import draw_tables, split_off_byes
from leagues.tournaments.services.entrants import entrants_of
from leagues.tournaments.services.tournaments import locked
from leagues.tournaments.stages import LIVES

# JavaScript holds whole numbers up to this exactly.
LARGEST_SEED = 2**53 - 1


@dataclass
class NextDraw:
    """The `players` have their seats. The `tied` compete for so many more `places`."""

    stage: int
    number: int
    players: list[UUID]
    tied: list[UUID]
    places: int


def tournament_over() -> Conflict:
    return Conflict("tournament_over", _("The tournament is over. There is nothing to draw."))


def current_session(tournament: Tournament) -> Session | None:
    return tournament.sessions.last()


class _Desk:
    """What the next draw follows from. Tables that wait for the settlement are counted here."""

    def __init__(self, tournament: Tournament) -> None:
        stale = set(tournament.recounts.values_list("table", flat=True))
        self.board = board = Scoreboard(tournament, stale)
        self.entrants = {str(one.player_id): one for one in entrants_of(tournament)}
        self.last = last = board.sessions[-1] if board.sessions else None
        self.cut: Cut | None = None
        self.stage, self.number = 1, 1
        if last:
            self._require_all_done()
            self.cut = board.cut_after(last, [p for p, e in self.entrants.items() if e.is_away])
            goes_on = (last.stage, last.number + 1)
            self.stage, self.number = (last.stage + 1, 1) if board.ends_stage(last) else goes_on

    def _require_all_done(self) -> None:
        for session in reversed(self.board.sessions):
            numbers = [str(table.number) for table in self.board.open_tables(session)]
            if numbers:
                detail = ngettext(
                    "%(session)s: table %(tables)s is not finished.",
                    "%(session)s: the tables %(tables)s are not finished.",
                    len(numbers),
                )
                where = {"session": session, "tables": ", ".join(numbers)}
                raise Conflict("session_running", detail % where)

    def next_draw(self) -> NextDraw | None:
        if self.last and self.board.is_last(self.last, self.cut):
            return None
        playing_on = self.board.tallies[self.last] if self.last else {}
        seated = {*(self.cut.through if self.cut else playing_on), *self._arrivals()}
        present = [one for one in self.entrants.values() if not one.is_away]
        players = [one.player_id for one in present if str(one.player_id) in seated]
        tied, places = (set(self.cut.tied), self.cut.places) if self.cut else (set(), 0)
        rivals = [one.player_id for one in present if str(one.player_id) in tied]
        return NextDraw(self.stage, self.number, players, rivals, places)

    def _arrivals(self) -> list[str]:
        """Return who has come since the last draw.

        Once anybody is checked in, everybody has to be.
        """
        if self.stage > 1:
            return []
        checks_in = any(one.checked_in for one in self.entrants.values())
        # Whoever has lost their lives cannot arrive anew.
        out = self.board.totals() if self.board.stages[0].kind == LIVES else {}
        return [
            player
            for player, one in self.entrants.items()
            if (one.checked_in or not checks_in)
            and player not in out
            and (not self.last or one.arrived_at > self.last.created_at)
        ]

    def chosen(self, players: Sequence[UUID]) -> list[Entrant]:
        """Return the players in the order of their names, so that one seed gives one draw."""
        named = {str(player) for player in players}
        if len(named) < len(players):
            raise Invalid("invalid", _("Name each player only once."), "players")
        if not named <= self.entrants.keys():
            raise Invalid("not_entered", _("Name only players who are entered."), "players")
        chosen = [one for player, one in self.entrants.items() if player in named]
        if gone := next((one for one in chosen if one.withdrawn), None):
            raise Invalid("withdrawn", _("%(name)s has withdrawn.") % {"name": gone}, "players")
        return sorted(chosen, key=lambda one: one.player.key)

    def tie_at_cut(self, coming: NextDraw) -> Conflict:
        detail = ngettext(
            "%(names)s are tied for the last place that goes on. Break the tie, and "
            "name all who do.",
            "%(names)s are tied for the last %(places)s places that go on. Break the tie, and "
            "name all who do.",
            coming.places,
        )
        names = ", ".join(self.entrants[str(player)].name for player in coming.tied)
        return Conflict("tie_at_cut", detail % {"names": names, "places": coming.places}, "players")


def next_draw(tournament: Tournament) -> NextDraw | None:
    """Return None if the tournament is over, and refuse while a table has games to play."""
    return _Desk(tournament).next_draw()


@transaction.atomic
def draw(
    user: User | None,
    tournament: Tournament,
    *,
    seed: int | None = None,
    players: Sequence[UUID] | None = None,
    **more: Any,
) -> Session:
    """`players` names all who play, whatever the results say. `more` are an id and fingerprint."""
    tournament = locked(user, tournament)
    desk = _Desk(tournament)
    coming = desk.next_draw()
    if coming is None:
        raise tournament_over()
    if players is None and coming.tied:
        raise desk.tie_at_cut(coming)
    chosen = desk.chosen(coming.players if players is None else players)
    stage = desk.board.stages[coming.stage - 1]
    if stage.leaves_one_alone(len(chosen)):
        detail = _("With %(count)s to be seated, somebody would sit alone.")
        raise AgainstTheRules("too_few_players", detail % {"count": len(chosen)}, "players")
    session = Session.objects.create(
        tournament=tournament,
        stage=coming.stage,
        number=coming.number,
        seed=secrets.randbelow(1_000_000) if seed is None else seed,
        survivors=stage.survivors_among(len(chosen)) if stage.kind == LIVES else None,
        cut=asdict(desk.cut) if desk.cut else None,
        missed_games_count=True,
        **more,
    )
    seated = _seats(desk.board, session, chosen)
    Table.objects.bulk_create(
        Table(session=session, number=number, players=seats)
        for number, seats in enumerate(seated, 1)
    )
    note_recount(tournament.club_id, tournament.id)
    return session


def _seats(board: Scoreboard, session: Session, chosen: Sequence[Entrant]) -> list[list[str]]:
    """A table of lives that is too small to lose anybody is a bye for those at it."""
    sizes = board.stages[session.stage - 1].table_sizes(len(chosen))
    free = [size for size in sizes if size <= (session.survivors or 0)]
    earlier_byes = (t for t in board.tables if len(t.players) <= (t.session.survivors or 0))
    had = Counter(player for table in earlier_byes for player in table.players)
    players = [str(one.player_id) for one in chosen]
    playing, resting = split_off_byes(players, sum(free), had, session.seed)
    teams = {str(one.player_id): one.team for one in chosen if one.team}
    earlier = [table.players for table in board.tables if table.session.stage == session.stage]
    return [
        seats
        for group, tables in ((playing, len(sizes) - len(free)), (resting, len(free)))
        if tables
        for seats in draw_tables(group, tables, teams, earlier, session.seed)
    ]


@transaction.atomic
def draw_once(
    user: User | None, tournament: Tournament, fingerprint: str, **asked: Any
) -> tuple[Session, bool]:
    """A `draw` that may be sent again under its `id`. Also tells whether it was made now."""
    locked(user, tournament)
    same = {"tournament_id": tournament.id, "fingerprint": fingerprint}
    if "id" in asked and (known := stored_before(Session, asked["id"], **same)):
        return known, False
    return draw(user, tournament, fingerprint=fingerprint, **asked), True


@transaction.atomic
def take_back(user: User | None, session: Session) -> None:
    """Take the latest draw back. That works until the first entry at one of its tables."""
    require(user, session.tournament.club_id, Role.SCOREKEEPER)
    _clear(user, session, list(session.tables.values_list("id", flat=True)))
    Session.objects.filter(id=session.id).delete()


@transaction.atomic
def swap(user: User | None, session: Session, one: UUID, other: UUID) -> None:
    """Two players change seats, until the first entry at one of their tables."""
    require(user, session.tournament.club_id, Role.SCOREKEEPER)
    changed = {str(one): str(other), str(other): str(one)}
    ids = [table.id for table in session.tables.all() if changed.keys() & table.players]
    _clear(user, session, ids)
    tables = list(session.tables.filter(id__in=ids))
    if sum(player in changed for table in tables for player in table.players) != 2:
        detail = _("Name two different players who have a seat in this session.")
        raise Invalid("invalid", detail, "players")
    left = {player for table in tables for player in table.left}
    for table in tables:
        table.players = [changed.get(player, player) for player in table.players]
        table.left = {player: 0 for player in table.players if player in left}
    Table.objects.bulk_update(tables, ["players", "left"])


def _clear(user: User | None, session: Session, tables: Collection[UUID]) -> None:
    """Takes the locks, and voids the games that were opened at these tables but never begun."""
    games = Game.with_tournaments.filter(at_table__table__in=tables)
    opened = set(games.values_list("id", flat=True))
    lock_games(Game.with_tournaments.filter(id__in=opened))
    tournament = locked(user, session.tournament)
    if not tournament.sessions.filter(id=session.id).exists():
        raise absent()
    if set(games.values_list("id", flat=True)) != opened:
        raise busy()
    if current_session(tournament) != session:
        raise Conflict("session_over", _("A later session has been drawn."))
    standing = games.exclude(status=Game.Status.VOID)
    by_the_clock = Q(data__type=kinds.SuddenDeath.type)
    has_late_games = any(table.late_games for table in session.tables.filter(id__in=tables))
    if has_late_games or Entry.objects.filter(game__in=standing).exclude(by_the_clock).exists():
        raise Conflict("already_played", _("Play has begun. The seats cannot change any more."))
    for game_id in standing.values_list("id", flat=True):
        add_entries(user, game_id, [Posted(kinds.Void())])
    TableGame.objects.filter(table__in=tables).delete()
    note_recount(tournament.club_id, tournament.id, tables)

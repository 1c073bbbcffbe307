"""A tournament's outcome as it is stored: ranks, teams and warnings, without names."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from uuid import UUID

from leagues.events.ranks import ranks
from leagues.tournaments.models import Entrant
from leagues.tournaments.progress import progress_of_tables
from leagues.tournaments.scoreboard import Cut, Scoreboard


@dataclass
class Row:
    rank: int
    player: UUID
    team: str
    stage: int
    session: int
    points: float | None
    lives: int | None
    games: int
    schock_aus: int
    withdrawn: bool


@dataclass
class TeamResult:
    rank: int
    name: str
    points: float
    players: list[UUID]


@dataclass
class ChangedCut:
    """A correction came after this session was drawn, and others would have gone on."""

    stage: int
    number: int
    should_have_played: list[UUID]
    should_not_have_played: list[UUID]
    tied: list[UUID]


@dataclass
class IncompleteTable:
    """One of its games lacks the halves, or the order of getting out, that the points count."""

    id: UUID
    stage: int
    session: int
    number: int


@dataclass
class Outcome:
    finished: bool = False
    rows: list[Row] = field(default_factory=list)
    teams: list[TeamResult] = field(default_factory=list)
    changed_cuts: list[ChangedCut] = field(default_factory=list)
    incomplete: list[IncompleteTable] = field(default_factory=list)


def outcome_of(board: Scoreboard) -> Outcome:
    if not board.sessions:
        return Outcome()
    entrants = list(board.tournament.entrants.order_by("player_id"))
    return Outcome(
        _is_finished(board, entrants),
        list(_rows(board, entrants)),
        _teams(board, entrants),
        list(_changed_cuts(board)),
        [
            IncompleteTable(table.id, session.stage, session.number, table.number)
            for session, tally in board.tallies.items()
            for table in board.tables_of(session)
            if "incomplete" in tally[table.players[0]]
        ],
    )


def _is_finished(board: Scoreboard, entrants: Sequence[Entrant]) -> bool:
    last, absent = board.sessions[-1], [str(one.player_id) for one in entrants if one.withdrawn]
    return board.is_last(last, board.cut_after(last, absent)) and all(
        progress.done for progress in progress_of_tables(board.tables_of(last))
    )


def _rows(board: Scoreboard, entrants: Sequence[Entrant]) -> Iterator[Row]:
    """A later stage ranks above an earlier one."""
    waiting, totals = {str(one.player_id): one for one in entrants}, board.totals()
    above = 0
    for stage in range(board.sessions[-1].stage, 0, -1):
        placings = board.placings(stage)
        merits = {
            # Of those who survived a session of lives, whoever goes home shares no title.
            player: (*placings[player].merit, bool(placings[player].lives and entrant.withdrawn))
            for player, entrant in waiting.items()
            if player in placings
        }
        dense = board.stages[stage - 1].scorer.formula.dense
        for player, rank in ranks(merits, dense=dense).items():
            entrant, placing = waiting.pop(player), placings[player]
            yield Row(
                rank=above + rank,
                player=entrant.player_id,
                team=entrant.team,
                stage=stage,
                session=placing.session,
                points=None if placing.points is None else float(placing.points),
                lives=placing.lives,
                games=totals[player].get("games", 0),
                schock_aus=totals[player].get("schock_aus", 0),
                withdrawn=entrant.withdrawn,
            )
        above += len(merits)


def _teams(board: Scoreboard, entrants: Sequence[Entrant]) -> list[TeamResult]:
    """By their members' points of the first stage, if it has points."""
    placings, formula = board.placings(1), board.stages[0].scorer.formula
    points: dict[str, Fraction] = defaultdict(Fraction)
    members, missed, totals = defaultdict(list), Counter[str](), board.totals(1)
    sessions = sum(session.stage == 1 for session in board.sessions)
    for entrant in entrants:
        placing = placings.get(str(entrant.player_id))
        if entrant.team and placing and placing.points is not None:
            points[entrant.team] += placing.points
            members[entrant.team].append(entrant.player_id)
            missed[entrant.team] += sessions - totals[str(entrant.player_id)]["sessions"]
    merits = {
        # As for players: where the fewest points win, missing a session must not pay.
        team: (missed[team], total) if formula.lowest_first else (0, -total)
        for team, total in points.items()
    }
    teams = [
        TeamResult(rank, team, float(points[team]), members[team])
        for team, rank in ranks(merits, dense=formula.dense).items()
    ]
    return sorted(teams, key=lambda team: (team.rank, team.name))


def _changed_cuts(board: Scoreboard) -> Iterator[ChangedCut]:
    """Where the organiser named other players than the results did, that is no change."""
    for before, session in pairwise(board.sessions):
        then = Cut(**session.cut) if session.cut else None
        now = then and board.cut_after(before, then.absent)
        if then is None or now is None:
            continue
        seated = board.tallies[session].keys()
        passed_over = set(now.through) - set(then.through) - seated
        undeserved = ({*then.through, *then.tied} - {*now.through, *now.tied}) & seated
        is_new_tie = not set(now.tied) <= set(then.tied) and not set(now.tied) <= seated
        tied = set(now.tied) if is_new_tie else set()
        if passed_over or undeserved or tied:
            named = ([UUID(id) for id in sorted(ids)] for ids in (passed_over, undeserved, tied))
            yield ChangedCut(session.stage, session.number, *named)

"""Works out a tournament's outcome: the ranks, the teams, and what stands in their way."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from uuid import UUID

from clubs.alphabet import alphabetical
from leagues.events.ranks import ranks
from leagues.tournaments.models import Entrant, Session, Table
from leagues.tournaments.outcome import (
    ChangedCut,
    NamedTable,
    Outcome,
    RankedEntrant,
    StageResult,
    TeamResult,
)
from leagues.tournaments.scoreboard import Cut, Scoreboard
from leagues.tournaments.stages import LIVES


def outcome_of(board: Scoreboard) -> Outcome:
    if not board.sessions:
        return Outcome()
    entrants = list(board.tournament.entrants.order_by("player_id"))
    undecided = [table for session in board.sessions[:-1] for table in board.open_tables(session)]
    return Outcome(
        not undecided and _is_played_to_the_end(board, entrants),
        list(_rows(board, entrants)),
        _teams(board, entrants),
        list(_changed_cuts(board)),
        [_named(t) for t in board.tables if "incomplete" in board.tallies[t.session][t.players[0]]],
        [_named(table) for table in undecided],
    )


def _named(table: Table) -> NamedTable:
    return NamedTable(table.id, table.session.stage, table.session.number, table.number)


def _is_played_to_the_end(board: Scoreboard, entrants: Sequence[Entrant]) -> bool:
    last, absent = board.sessions[-1], [str(one.player_id) for one in entrants if one.is_away]
    return board.is_last(last, board.cut_after(last, absent)) and not board.open_tables(last)


def _by_stage(board: Scoreboard) -> dict[str, list[StageResult]]:
    found = defaultdict(list)
    for number, stage in enumerate(board.stages[: board.sessions[-1].stage], 1):
        merits = {player: placing.merit for player, placing in board.placings(number).items()}
        for player, rank in ranks(merits, dense=stage.scorer.formula.dense).items():
            result = StageResult(number, rank)
            if stage.kind != LIVES:
                points = board.points(number)
                result.points = float(points.scores[player].points)
                result.sessions = [float(each) for each in points.by_session(player)]
                result.tie_breaks = [float(each) for each in points.tie_breaks(player)]
                result.missed_games = points.missed[player]
            found[player].append(result)
    return found


def _rows(board: Scoreboard, entrants: Sequence[Entrant]) -> Iterator[RankedEntrant]:
    """A later stage ranks above an earlier one."""
    waiting, totals = {str(one.player_id): one for one in entrants}, board.totals()
    above, by_stage = 0, _by_stage(board)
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
            yield RankedEntrant(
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
                stages=by_stage[player],
            )
        above += len(merits)


def _teams(board: Scoreboard, entrants: Sequence[Entrant]) -> list[TeamResult]:
    """Teams add up the first stage's points. An empty place counts as missing every game."""
    if board.stages[0].kind == LIVES:
        return []
    scored, formula = board.points(1), board.stages[0].scorer.formula
    members = defaultdict(list)
    for entrant in entrants:
        if entrant.team and str(entrant.player_id) in scored.scores:
            members[entrant.team].append(entrant.player_id)
    size = max(map(len, members.values()), default=0) if scored.missed_games_count else 0
    empty = {team: max(0, size - len(ids)) for team, ids in members.items()}
    each_empty = scored.of_an_empty_place() if any(empty.values()) else 0
    points, merits = {}, {}
    for team, ids in members.items():
        total = sum(scored.scores[str(id)].points for id in ids) + empty[team] * each_empty
        handicap = sum(scored.handicap(str(id)) for id in ids)
        points[team], merits[team] = total, (handicap, total if formula.lowest_first else -total)
    teams = [
        TeamResult(rank, team, float(points[team]), members[team], empty[team])
        for team, rank in ranks(merits, dense=formula.dense).items()
    ]
    return sorted(teams, key=lambda team: (team.rank, alphabetical(team.name)))


def _changed_cuts(board: Scoreboard) -> Iterator[ChangedCut]:
    """Where the organiser named other players than the results did, that is no change."""
    for before, session in pairwise(board.sessions):
        then = Cut(**session.cut) if session.cut else None
        now = then and board.cut_after(before, then.absent)
        if then is None or now is None or _is_undecided(board, before):
            continue
        seated = board.tallies[session].keys()
        passed_over = set(now.through) - set(then.through) - seated
        undeserved = ({*then.through, *then.tied} - {*now.through, *now.tied}) & seated
        is_new_tie = not set(now.tied) <= set(then.tied) and not set(now.tied) <= seated
        tied = set(now.tied) if is_new_tie else set()
        if passed_over or undeserved or tied:
            named = ([UUID(id) for id in sorted(ids)] for ids in (passed_over, undeserved, tied))
            yield ChangedCut(session.stage, session.number, *named)


def _is_undecided(board: Scoreboard, last: Session) -> bool:
    """Nobody can tell who goes on after this session while a table that counts for it is open."""
    if board.stages[last.stage - 1].kind == LIVES:
        return bool(board.open_tables(last))
    return any(board.open_tables(one) for one in board.sessions if one.stage == last.stage)

"""Adds a tournament's tables up: who stands where in a stage, and who goes on."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple
from uuid import UUID

from games.rules.fields import FEWEST_PLAYERS
from leagues.seasons.services.scoring import Counts
from leagues.tournaments.models import Session, Table, TableTally, Tournament
from leagues.tournaments.points import StagePoints
from leagues.tournaments.progress import progress_of_tables
from leagues.tournaments.stages import LIVES, stages_of
from leagues.tournaments.tallies import Tally, count_tables


class Placing(NamedTuple):
    merit: tuple[Fraction | int, ...]  # the lower, the better
    session: int
    points: Fraction | None = None
    lives: int | None = None


@dataclass(frozen=True)
class Cut:
    """The players who have earned a seat. The tied compete for `places`; the absent had gone."""

    through: list[str]
    tied: list[str]
    places: int
    absent: list[str]


class Scoreboard:
    def __init__(self, tournament: Tournament, stale: Collection[UUID | None] | None) -> None:
        """The `stale` tables, or with None all of them, are counted from their games."""
        self.tournament, self.stages = tournament, stages_of(tournament)
        sessions = {session.id: session for session in tournament.sessions.all()}
        self.sessions = list(sessions.values())
        self.tables = list(Table.objects.filter(session__in=sessions))
        for table in self.tables:
            table.session = sessions[table.session_id]
        tallies = TableTally.objects.filter(tournament=tournament)
        self.stored: dict[UUID, Tally] = dict(tallies.values_list("table", "counts"))
        to_count = [
            table
            for table in self.tables
            if stale is None or table.id in stale or table.id not in self.stored
        ]
        self.counted = dict(count_tables(tournament.club_id, to_count))
        self.tallies: dict[Session, Tally] = {session: {} for session in self.sessions}
        for table in self.tables:
            self.tallies[table.session] |= self.counted.get(table.id) or self.stored[table.id]
        self._placings: dict[int, dict[str, Placing]] = {}
        self._points: dict[int, StagePoints] = {}

    def tables_of(self, session: Session) -> list[Table]:
        return [table for table in self.tables if table.session_id == session.id]

    def open_tables(self, session: Session) -> list[Table]:
        """Return the tables that are not done. A game's start changes no tally, so the latest
        session's tables are asked."""
        tables = self.tables_of(session)
        if session == self.sessions[-1]:
            return [one.table for one in progress_of_tables(tables) if not one.done]
        return [table for table in tables if "open" in self.tallies[session][table.players[0]]]

    def totals(self) -> Mapping[str, Counts]:
        totals: dict[str, Counter[str]] = defaultdict(Counter)
        for tally in self.tallies.values():
            for player, counts in tally.items():
                totals[player].update(counts)
        return totals

    def points(self, stage: int) -> StagePoints:
        if stage not in self._points:
            tallies = [tally for session, tally in self.tallies.items() if session.stage == stage]
            largest = max(len(one.players) for one in self.tables if one.session.stage == stage)
            self._points[stage] = StagePoints(
                self.stages[stage - 1],
                tallies,
                largest,
                missed_games_count=self.sessions[0].missed_games_count,
            )
        return self._points[stage]

    def placings(self, stage: int) -> dict[str, Placing]:
        """Place everyone who was drawn in this stage."""
        if stage not in self._placings:
            self._placings[stage] = self._place(stage)
        return self._placings[stage]

    def _place(self, number: int) -> dict[str, Placing]:
        stage = self.stages[number - 1]
        last = {
            player: (session.number, counts)
            for session, tally in self.tallies.items()
            if session.stage == number
            for player, counts in tally.items()
        }
        if stage.kind == LIVES:
            return {
                player: Placing((-session, counts["left_behind"]), session, lives=counts["lives"])
                for player, (session, counts) in last.items()
            }
        points = self.points(number)
        return {
            player: Placing((points.handicap(player), *score.merit), last[player][0], score.points)
            for player, score in points.scores.items()
        }

    def ends_stage(self, session: Session) -> bool:
        return session.number == self.stages[session.stage - 1].sessions

    def cut_after(self, session: Session, absent: Collection[str]) -> Cut | None:
        """Return who has earned a seat in the next session, or None if everyone plays on."""
        stage, away = self.stages[session.stage - 1], set(absent)
        if stage.kind == LIVES:
            tally = self.tallies[session]
            alive = {p for p, own in tally.items() if own["sessions"] and own["lives"]}
            return Cut(sorted(alive - away), [], 0, sorted(away))
        if not self.ends_stage(session):
            return None
        merits = {p: one.merit for p, one in self.placings(session.stage).items() if p not in away}
        best = sorted(merits, key=merits.__getitem__)
        places = stage.advance or len(best)
        if places >= len(best) or merits[best[places - 1]] != merits[best[places]]:
            return Cut(sorted(best[:places]), [], 0, sorted(away))
        through = sorted(player for player in best if merits[player] < merits[best[places]])
        tied = sorted(player for player in best if merits[player] == merits[best[places]])
        return Cut(through, tied, places - len(through), sorted(away))

    def is_last(self, session: Session, cut: Cut | None) -> bool:
        if cut is None:
            return False
        ends_all = self.ends_stage(session) and session.stage == len(self.stages)
        return ends_all or len(cut.through) + cut.places < FEWEST_PLAYERS

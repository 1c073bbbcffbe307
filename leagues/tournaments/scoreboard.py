"""Adds a tournament's tables up: who stands where in a stage, and who goes on."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple
from uuid import UUID

from more_itertools import batched

from games.rules.fields import FEWEST_PLAYERS
from leagues.events.lines import Line
from leagues.events.recording import needs_halves
from leagues.seasons.services.scoring import Counts
from leagues.settlement.played import PlayedGame, finished_among
from leagues.tournaments.models import Session, Table, TableTally, Tournament
from leagues.tournaments.progress import progress_of_tables
from leagues.tournaments.stages import LIVES, stages_of

TABLES_AT_ONCE = 10

# For each player, the counted events and "sessions" played through; with lives, also "lives" and
# "left_behind". "incomplete" counts the table's games that lack what the points count.
Tally = dict[str, Counts]


class Placing(NamedTuple):
    merit: tuple[Fraction | int, ...]  # the lower, the better
    session: int
    points: Fraction | None = None
    lives: int | None = None


@dataclass(frozen=True)
class Cut:
    """Who has earned a seat. The tied compete for `places`, and the absent had withdrawn."""

    through: list[str]
    tied: list[str]
    places: int
    absent: list[str]


def count_tables(club_id: UUID, tables: Sequence[Table]) -> Iterator[tuple[UUID, Tally]]:
    for some in batched(tables, TABLES_AT_ONCE):
        found = progress_of_tables(some)
        played = finished_among(club_id, [game for one in found for game in one.counted])
        for one in found:
            games = [game for game in played if game.id in one.counted]
            counts = one.stage.scorer.count(games)
            lines = one.stage.scorer.formula.counted if one.lives is None else ()
            incomplete = sum(_is_incomplete(game, lines) for game in games)
            tally = {player: counts.get(player, {}) for player in one.table.players}
            for player, own in tally.items():
                own["sessions"] = int(player not in one.table.left)
                if incomplete:
                    own["incomplete"] = incomplete
                if one.lives is not None:
                    own["lives"] = one.lives[UUID(player)]
                    own["left_behind"] = one.left_behind.get(UUID(player), 0)
            yield one.table.id, tally


def _is_incomplete(game: PlayedGame, lines: Collection[Line]) -> bool:
    """Then its table is scored otherwise than the rest."""
    if not game.all_halves_known and any(map(needs_halves, lines)):
        return True
    lacks_order = any(not half.out and not half.final for half in game.halves)
    return lacks_order and any(line.event == "out" for line in lines)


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

    def tables_of(self, session: Session) -> list[Table]:
        return [table for table in self.tables if table.session_id == session.id]

    def totals(self, stage: int | None = None) -> Mapping[str, Counts]:
        totals: dict[str, Counter[str]] = defaultdict(Counter)
        for session, tally in self.tallies.items():
            if stage in (None, session.stage):
                for player, counts in tally.items():
                    totals[player].update(counts)
        return totals

    def placings(self, stage: int) -> dict[str, Placing]:
        """Of everyone who was drawn in this stage."""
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
        totals, placings = self.totals(number), {}
        for player, score in stage.scorer.scores(totals).items():
            # Where the fewest points win, missing a session must not pay.
            played = totals[player]["sessions"] if stage.scorer.formula.lowest_first else 0
            placings[player] = Placing((-played, *score.merit), last[player][0], score.points)
        return placings

    def ends_stage(self, session: Session) -> bool:
        return session.number == self.stages[session.stage - 1].sessions

    def cut_after(self, session: Session, absent: Collection[str]) -> Cut | None:
        """None where everyone plays on."""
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

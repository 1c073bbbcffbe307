"""Adding evenings up, in date order. The result does not grow with their number."""

from bisect import insort
from collections.abc import Set
from dataclasses import dataclass, field
from datetime import date

from leagues.events.vocabulary import EVENTS, statistics
from leagues.seasons.formulas import Formula
from leagues.seasons.tallies import Counts, EveningTally

EVENING_RECORDS = ("games", *(event.key for event in statistics() if event.record))

_SCORED = (*EVENTS, "table_of:", "earned:")


@dataclass
class Best:
    value: int
    first_on: date
    times: int = 1


@dataclass
class Career:
    """One player within one table."""

    guest: bool = False
    counts: Counts = field(default_factory=dict)
    streaks: Counts = field(default_factory=dict)  # as they run now
    bests: dict[str, Best] = field(default_factory=dict)
    best_evenings: list[tuple[date, Counts]] = field(default_factory=list)

    def scored(self) -> Counts:
        """The counts that points come from: of the best evenings, if only those count."""
        if not self.best_evenings:
            return self.counts
        counts: Counts = {}
        for _day, evening in self.best_evenings:
            _add(counts, evening)
        return counts

    def add_evening(self, day: date, counts: Counts, losses: str, formula: Formula) -> None:
        _add(self.counts, counts)
        for event in EVENING_RECORDS:
            self._reach(event, counts.get(event, 0), day)
        self._extend("attendance_streak", day)
        for lost in losses:
            self._extend("losing_streak" if lost == "1" else "unbeaten_streak", day)
            self.streaks["unbeaten_streak" if lost == "1" else "losing_streak"] = 0
        if formula.best_evenings:
            scored = {key: n for key, n in counts.items() if key.startswith(_SCORED)}
            insort(self.best_evenings, (day, scored), key=lambda kept: formula.merit_of(kept[1]))
            del self.best_evenings[formula.best_evenings :]

    def _extend(self, streak: str, day: date) -> None:
        self.streaks[streak] = self.streaks.get(streak, 0) + 1
        self._reach(streak, self.streaks[streak], day)

    def _reach(self, record: str, value: int, day: date) -> None:
        best = self.bests.get(record)
        if value > (best.value if best else 0):
            self.bests[record] = Best(value, day)
        elif best and value == best.value:
            best.times += 1


@dataclass
class Totals:
    evenings: int = 0
    games: Counts = field(default_factory=dict)
    careers: dict[str, Career] = field(default_factory=dict)

    def has_guests(self, guests: Set[str]) -> bool:
        """Whether these were the guests when its evenings were added."""
        return all(career.guest == (player in guests) for player, career in self.careers.items())

    def add_evening(
        self, day: date, evening: EveningTally, formula: Formula, guests: Set[str]
    ) -> None:
        """`guests` are those who get no rank."""
        for player, counts in evening.players.items():
            career = self.careers.setdefault(player, Career(guest=player in guests))
            if player in evening.losses:
                career.add_evening(day, counts, evening.losses[player], formula)
            else:
                # Fined, but in no game.
                _add(career.counts, counts)
        if evening.games:
            self.evenings += 1
            _add(self.games, evening.games)
            for absent in self.careers.keys() - evening.losses.keys():
                self.careers[absent].streaks["attendance_streak"] = 0


def _add(total: Counts, counts: Counts) -> None:
    for key, n in counts.items():
        total[key] = total.get(key, 0) + n

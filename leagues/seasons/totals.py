"""Adding evenings up, in date order. The result does not grow with their number."""

from bisect import insort
from collections.abc import Iterable, Set
from dataclasses import dataclass, field
from datetime import date

from leagues.events.vocabulary import EVENTS, statistics
from leagues.seasons.counting import Counts, EveningCounts
from leagues.seasons.formulas import Formula
from leagues.seasons.milestones import LADDERS

EVENING_RECORDS = ("games", *(event.key for event in statistics() if event.record))

# While a club is this young, nearly every evening breaks a record, and that is no news.
EARLY_EVENINGS = 3

_SCORED = (*EVENTS, "table_of:", "earned:")


@dataclass
class Best:
    value: int
    first_on: date
    times: int = 1


@dataclass
class Sums:
    """Counts over many evenings, with the most in one evening and the latest milestones."""

    counts: Counts = field(default_factory=dict)
    bests: dict[str, Best] = field(default_factory=dict)
    milestones: dict[str, Best] = field(default_factory=dict)

    def add(self, day: date, counts: Counts, records: Iterable[str]) -> None:
        """Add an evening, and keep the best evening for the keys in `records`."""
        for key in LADDERS.keys() & counts.keys():
            before = self.counts.get(key, 0)
            if (reached := LADDERS[key].reached(before + counts[key])) > before:
                self.milestones[key] = Best(reached, day)
        _add(self.counts, counts)
        for key in records:
            self._reach(key, counts.get(key, 0), day)

    def _reach(self, record: str, value: int, day: date) -> None:
        best = self.bests.get(record)
        if value > (best.value if best else 0):
            self.bests[record] = Best(value, day)
        elif best and value == best.value:
            best.times += 1


@dataclass
class Career(Sums):
    """What one player did within one table."""

    guest: bool = False
    streaks: Counts = field(default_factory=dict)  # as they run now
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
        hands = [key for key in counts if key.startswith("hand:")]
        self.add(day, counts, [*EVENING_RECORDS, *hands])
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


@dataclass
class Totals:
    evenings: int = 0
    games: Counts = field(default_factory=dict)
    careers: dict[str, Career] = field(default_factory=dict)
    # Each player's "fine:ID" and "cents". Someone who only paid for staying away has no career.
    charged: dict[str, Sums] = field(default_factory=dict)
    club: Sums = field(default_factory=Sums)
    last_day: date | None = None
    early_until: date | None = None  # the last of the `EARLY_EVENINGS`

    def has_guests(self, guests: Set[str]) -> bool:
        """Whether these were the guests when its evenings were added."""
        return all(career.guest == (player in guests) for player, career in self.careers.items())

    def add_evening(
        self, day: date, evening: EveningCounts, formula: Formula, guests: Set[str]
    ) -> None:
        """Add the next evening. `guests` are the players who get no rank."""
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
            self._add_charges(day, evening)
            self.last_day = day
            if self.evenings <= EARLY_EVENINGS:
                self.early_until = day

    def _add_charges(self, day: date, evening: EveningCounts) -> None:
        cents = evening.cents
        for player in evening.fines.keys() | cents.keys():
            counts = {f"fine:{kind}": n for kind, n in evening.fines.get(player, {}).items()}
            counts["cents"] = cents.get(player, 0)
            self.charged.setdefault(player, Sums()).add(day, counts, counts)
        of_all = {"evenings": 1, "games": evening.games["games"], "cents": sum(cents.values())}
        self.club.add(day, of_all, ["games", "cents"])


def _add(total: Counts, counts: Counts) -> None:
    for key, n in counts.items():
        total[key] = total.get(key, 0) + n

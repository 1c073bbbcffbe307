"""The draw: team-mates apart first, and then pairs who have met. It knows no database."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from random import Random

# A player who meets somebody again looks at so many others to change seats with.
LOOKED_AT = 48
# Some draws cannot avoid every second meeting, so the search has to end.
LOOKS_A_PLAYER, MOST_LOOKS = 100, 15_000
# How often a change for the worse is made, to get out of a dead end.
DARING = 0.03


def draw_tables(
    players: Sequence[str],
    tables: int,
    teams: Mapping[str, str],
    earlier: Iterable[Sequence[str]],
    seed: int,
) -> list[list[str]]:
    """Return each table's players in seat order. `earlier` are the stage's tables so far."""
    chance = Random(seed)
    hall = _Hall(_dealt(players, teams, chance), tables, teams, earlier)
    seated: list[list[str]] = [[] for _table in range(tables)]
    for player, table in hall.with_fewest_meetings(chance).items():
        seated[table].append(player)
    for table_of_players in seated:
        chance.shuffle(table_of_players)
    return seated


def split_off_byes(
    players: Sequence[str], byes: int, had: Mapping[str, int], seed: int
) -> tuple[list[str], list[str]]:
    """Split off those who go on without a game: by lot, among those who `had` the fewest byes."""
    in_line = sorted(Random(seed).sample(players, len(players)), key=lambda one: had.get(one, 0))
    lucky = set(in_line[:byes])
    return [one for one in players if one not in lucky], [one for one in players if one in lucky]


def _dealt(players: Sequence[str], teams: Mapping[str, str], chance: Random) -> list[str]:
    """Order the players team by team. Dealing them round the tables spreads each team most."""
    by_team: dict[str, list[str]] = {}
    for player in chance.sample(players, len(players)):
        by_team.setdefault(teams.get(player, player), []).append(player)
    return [player for team in by_team.values() for player in team]


class _Hall:
    def __init__(
        self,
        players: list[str],
        tables: int,
        teams: Mapping[str, str],
        earlier: Iterable[Sequence[str]],
    ) -> None:
        self.players = players
        self.team = {player: teams.get(player, player) for player in players}
        self.met: dict[str, Counter[str]] = {player: Counter() for player in players}
        for table in earlier:
            for one, other in permutations([p for p in table if p in self.met], 2):
                self.met[one][other] += 1
        self.table_of: dict[str, int] = {}
        # For each table: how many of each team sit there, and how often each player has met them.
        self.mates: list[Counter[str]] = [Counter() for _table in range(tables)]
        self.known: list[Counter[str]] = [Counter() for _table in range(tables)]
        for place, player in enumerate(players):
            self._sit(player, place % tables)

    def with_fewest_meetings(self, chance: Random) -> dict[str, int]:
        """Players change seats two at a time, and never so that more team-mates meet."""
        meetings = sum(map(self._meetings_of, self.players)) // 2
        fewest, best = meetings, dict(self.table_of)
        looks = min(LOOKS_A_PLAYER * len(self.players), MOST_LOOKS) if len(self.mates) > 1 else 0
        while meetings and looks > 0:
            looks -= len(self.players) // LOOKED_AT
            for player in filter(self._meetings_of, self.players):
                looks -= 1
                more, other = self._best_change(player, chance)
                if more <= 0 or chance.random() < DARING:
                    if more > 0 and meetings < fewest:
                        fewest, best = meetings, dict(self.table_of)
                    self._swap(player, other)
                    meetings += more
        return best if fewest < meetings else self.table_of

    def _meetings_of(self, player: str) -> int:
        return self.known[self.table_of[player]][player]

    def _best_change(self, player: str, chance: Random) -> tuple[int, str]:
        """Return the added meetings and the partner of the best swap, or 0 and the player."""
        here, team = self.table_of[player], self.team[player]
        mates, known, met = self.mates, self.known, self.met[player]
        changes = []
        for other in chance.choices(self.players, k=min(LOOKED_AT, len(self.players))):
            there, theirs = self.table_of[other], self.team[other]
            joined = mates[there].get(team, 0) + mates[here].get(theirs, 0)
            parted = mates[here][team] + mates[there][theirs] - 2
            if there != here and (team == theirs or joined <= parted):
                gained = known[there].get(player, 0) + known[here].get(other, 0)
                lost = known[here].get(player, 0) + known[there].get(other, 0)
                changes.append((gained - lost - 2 * met.get(other, 0), other))
        return min(changes, key=lambda change: change[0], default=(0, player))

    def _swap(self, one: str, other: str) -> None:
        for player, table in ((one, self.table_of[other]), (other, self.table_of[one])):
            self.mates[self.table_of[player]][self.team[player]] -= 1
            self.known[self.table_of[player]].subtract(self.met[player])
            self._sit(player, table)

    def _sit(self, player: str, table: int) -> None:
        self.table_of[player] = table
        self.mates[table][self.team[player]] += 1
        self.known[table].update(self.met[player])

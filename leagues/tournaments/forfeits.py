"""A game that somebody missed counts as the worst that could have happened to them in it."""

from collections import Counter
from collections.abc import Iterable

from leagues.events.base import Facts
from leagues.seasons.services.scoring import Counts, Scorer

_OF_A_GAME = {"games": 1, "games_lost": 1, "durchmarsch": 1}
_OF_ITS_HALVES = {"halves": 2, "halves_lost": 2}


def durchmarsch(scorer: Scorer, players: int) -> Counts:
    """Return what the formula counts for the loser of both halves at a table of so many."""
    counts = {"games": 1, "games_lost": 1, f"table_of:{players}": 1}
    for events, within in ((_OF_A_GAME, None), (_OF_ITS_HALVES, "half")):
        facts = Facts(within=within, players=players)
        for line in scorer.formula.counted:
            if line.event in events and facts.fit(line.filters):
                counts[line.key] = events[line.event]
    return counts


def worst_of(scorer: Scorer, games: Iterable[Counts]) -> Counts:
    """Each of `games` is what one player did in one game. Of equals, the first is returned."""
    return max(games, key=scorer.formula.of_one_evening.merit_of, default={})


def with_missed(counts: Counts, missed: int, forfeit: Counts) -> Counts:
    total = Counter(counts)
    total.update({key: count * missed for key, count in forfeit.items()})
    return dict(total)

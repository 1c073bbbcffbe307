"""Adds up the sessions of a stage of points, with the games that each player missed."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from leagues.seasons.services.scoring import Counts, Score
from leagues.tournaments.forfeits import durchmarsch, with_missed, worst_of
from leagues.tournaments.stages import Stage
from leagues.tournaments.tallies import Tally, worst_game_in

# No player has this id.
_NOBODY = ""


class StagePoints:
    def __init__(
        self,
        stage: Stage,
        sessions: Sequence[Tally],
        largest_table: int,
        *,
        missed_games_count: bool,
    ) -> None:
        self.stage, self.missed_games_count, scorer = stage, missed_games_count, stage.scorer
        played = (worst_game_in(own) for tally in sessions for own in tally.values())
        self.forfeit = worst_of(scorer, [durchmarsch(scorer, largest_table), *filter(None, played)])
        players = dict.fromkeys(player for tally in sessions for player in tally)
        self.missed = Counter[str]()
        self.sessions: dict[str, list[Counts]] = {player: [] for player in players}
        self.totals = {player: Counter[str]() for player in players}
        for tally in sessions:
            most = max((own.get("games", 0) for own in tally.values()), default=0)
            for player in players:
                missed = self._missed(tally.get(player), most) if missed_games_count else 0
                counts = with_missed(tally.get(player, {}), missed, self.forfeit)
                self.missed[player] += missed
                self.sessions[player].append(counts)
                self.totals[player].update(counts)
        self.all_games = len(sessions) * stage.games
        self.scores: dict[str, Score] = scorer.scores(self.totals)

    def _missed(self, own: Counts | None, most: int) -> int:
        """`most` is how many games the session's fastest table played."""
        if own is None or "left" in own:
            return self.stage.games - (own or {}).get("games", 0)
        return 0 if "open" in own or "walkover" in own else most - own.get("games", 0)

    def handicap(self, player: str) -> int:
        """Where missed games do not count and the fewest points win, missed sessions rank lower."""
        if self.missed_games_count or not self.stage.scorer.formula.lowest_first:
            return 0
        return len(self.sessions[player]) - self.totals[player]["sessions"]

    def by_session(self, player: str) -> list[Fraction]:
        return [
            self.stage.scorer.formula.of_one_evening.points(one) for one in self.sessions[player]
        ]

    def tie_breaks(self, player: str) -> list[Fraction | int]:
        """Return how often each tie-break's event occurred."""
        return [max(merit, -merit) for merit in self.scores[player].merit[1:]]

    def of_an_empty_place(self) -> Fraction:
        """Return the points of somebody who missed every game."""
        nobody = with_missed({}, self.all_games, self.forfeit)
        return self.stage.scorer.scores({**self.totals, _NOBODY: nobody})[_NOBODY].points

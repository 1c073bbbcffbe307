"""Every choice in a position, for “Should I stand?”."""

from dataclasses import dataclass

from games.odds import Odds
from games.rules.state import State, Turn
from leagues.luck.services.chances import limit_in_words, odds_at, odds_of_round


@dataclass(frozen=True)
class Advice:
    turn: Turn | None
    leads: bool
    odds: Odds | None  # None while the tables are being prepared

    @property
    def limit(self) -> str:
        return limit_in_words(self.odds.limit) if self.odds and self.odds.limit else ""


def advice_at(state: State) -> Advice:
    """Only the last two players choose by the half, which needs the prepared tables."""
    odds = odds_at(state) if len(state.playing) == 2 else odds_of_round(state)
    return Advice(state.turn, not state.hands, odds)

"""How rare each hand is, for the rules page."""

from dataclasses import dataclass

from games.odds import Rarity, rarities
from games.rules.house_rules import HouseRules
from games.rules.names import hand_name


@dataclass(frozen=True)
class RareHand:
    name: str
    rarity: Rarity

    @property
    def one_in(self) -> int:
        """Three dice fall as a hand in 1, 3 or 6 of 216 ways, so this is exact."""
        return int(1 / self.rarity.one_roll)


def rarity_of_hands(rules: HouseRules, hand_names: str) -> list[RareHand]:
    return [RareHand(hand_name(r.dice, r.kind, rules, hand_names), r) for r in rarities(rules)]

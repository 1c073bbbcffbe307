"""Which tables a game needs, and when it can have none."""

import hashlib
import json
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from games.rules.house_rules import RULES, HouseRules, read_rules
from games.rules.log import Log
from games.rules.state import State

from .answers import Limit

# Raise it when the same setup would give other tables, or store them otherwise.
VERSION = 1
MOST_PLAYERS = 8
MOST_MATS = 15

DEFAULTS = HouseRules()
ANY = None

# Each house rule with the values that the model is known to be right for. A game under any other
# rule or value gets no odds. docs/developing/odds-model.md says what to check before adding one.
IN_TABLES: dict[str, tuple[str, ...] | None] = {
    "mats": ANY,
    "one_throw_only": ANY,
    "sixes": ("pair", "pair_and_triple", "one_per_roll_left", "none"),
    "sixes_when": ("roll_to_spare", "first_roll", "bonus_roll"),
    "schock2_below_general": ANY,
    "special_hands": ANY,
    "tie_break": ("throws_then_seat", "seat", "one_throw_then_seat", "later_seat", "roll_off"),
    "schock_aus_tie": ("as_others", "later_seat"),
    "keep": ("any", "ones"),
    "kept_may_return": ANY,
    "one_throw_rounds": ("none", "first_of_game", "first_of_evening", "while_stock"),
    "throw_limit": ("leader", "always_three"),
    "next_leader": ("loser", "after_loser"),
    "phase_two": ("transfer", "discard", "discard_when_two_remain"),
    "phase_two_leader": ("loser", "most_mats", "after_most_mats", "fewest_mats"),
    "schock_aus_mats": ANY,
}
# These are read from the position, so games that differ only in them share their tables.
IN_POSITIONS: dict[str, tuple[str, ...] | None] = {
    "mats_by_players": ANY,
    "format": ("halves_and_final", "single", "first_to_lose_two", "one_round"),
    "opening": ("hands", "pip_sum"),
    "final_leader": ("second_half_loser", "first_half_loser"),
}
IRRELEVANT = ("preset",)


@dataclass(frozen=True, slots=True)
class Setup:
    """What one set of tables is for. They answer every smaller table too."""

    rules: HouseRules  # `mats` is the game's own stock
    players: int

    @property
    def key(self) -> str:
        text = json.dumps([VERSION, self.as_json()], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()

    def as_json(self) -> dict[str, Any]:
        return {"rules": self.rules.overrides(DEFAULTS), "players": self.players}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Setup":
        return cls(HouseRules(**read_rules(data["rules"])), data["players"])


def states_of(log: Log) -> list[State]:
    return [log.start, *(step.state for step in log.steps)]


def setup_of(*states: State) -> Setup:
    """Return the one setup that serves all these states of a game."""
    players = max(len(state.players) - len(state.left) for state in states)
    return Setup(_rules_for_tables(states[0].rules, states[0].other_stock), players)


def limit_of(*states: State) -> Limit | None:
    if rule := _unmodelled_rule(states[0].rules):
        return Limit("rule", rule=rule)
    return limit_of_setup(setup_of(*states))


def limit_of_setup(setup: Setup) -> Limit | None:
    if setup.players > MOST_PLAYERS:
        return Limit("players", most=MOST_PLAYERS)
    if setup.rules.mats > MOST_MATS:
        return Limit("mats", most=MOST_MATS)
    return None


def _unmodelled_rule(rules: HouseRules) -> str | None:
    modelled = IN_TABLES | IN_POSITIONS | dict.fromkeys(IRRELEVANT, ANY)
    for key in RULES:
        values = modelled.get(key, (getattr(DEFAULTS, key),))
        if values is not ANY and getattr(rules, key) not in values:
            return key
    return None


@lru_cache(maxsize=256)
def _rules_for_tables(rules: HouseRules, other_stock: int | None) -> HouseRules:
    """The rules with everything that does not change the tables at its default."""
    rules = replace(
        rules,
        mats=other_stock or rules.mats,
        special_hands=tuple(replace(hand, name="Special") for hand in rules.special_hands),
        one_throw_only=tuple(
            kind for kind in rules.one_throw_only if kind != "special" or rules.special_hands
        ),
    )
    kept = {key: getattr(rules, key) for key in IN_TABLES if RULES[key].matters(rules)}
    # No half comes back to a game's first round, so the tables do not hold it.
    if rules.one_throw_rounds != "while_stock":
        kept.pop("one_throw_rounds", None)
    return HouseRules(**kept)

"""The house rules as one value, each with its words, and the presets.

A new rule's default has to be how games were played without it.
"""

from dataclasses import dataclass, fields, replace
from typing import Any

from .dice import Dice
from .errors import Malformed
from .errors import gettext_noop as _
from .fields import MOST_MATS, Worth, read_fields
from .rule_kinds import Rule, by_players, choice, flag, list_of_hands, number, subset, worth
from .shapes import strict_object
from .special_hands import SpecialHand


def counts_mats(rules: "HouseRules") -> bool:
    return rules.format != "one_round"


def ranks_hands(rules: "HouseRules") -> bool:
    return counts_mats(rules) or rules.opening == "hands"


def rolls_again(rules: "HouseRules") -> bool:
    """Tell whether any turn may have a second roll."""
    limited = rules.one_throw_rounds in ("first_of_game", "while_stock")
    return counts_mats(rules) or (ranks_hands(rules) and not limited)


@dataclass(frozen=True, slots=True)
class HouseRules:
    preset: str = choice(
        _("Preset"), {"classic": _("Classic"), "championship": _("Championship"), "jule": "Jule"}
    )
    mats: int = number(_("Mats in the stock"), 13, 2, MOST_MATS, matters=counts_mats)
    mats_by_players: tuple[tuple[int, int], ...] = by_players(
        _("Other stocks"),
        2,
        MOST_MATS,
        matters=lambda rules: counts_mats(rules) and rules.mats_by_players,
    )
    one_throw_only: tuple[str, ...] = subset(
        _("Count only in one roll"),
        ("straight",),
        {"straight": "%(straight)s", "general": "%(general)s", "special": _("special hands")},
        matters=rolls_again,
    )
    sixes: str = choice(
        _("Turning sixes"),
        {
            "pair": _("two sixes give one 1"),
            "pair_and_triple": _("two sixes give one 1, three give two"),
            "one_per_roll_left": _("two sixes give one 1, three give two if two rolls are left"),
            "none": _("never"),
        },
        matters=rolls_again,
    )
    sixes_when: str = choice(
        _("Sixes may be turned"),
        {
            "roll_to_spare": _("while a roll is left"),
            "first_roll": _("only after the first roll"),
            "bonus_roll": _("after the third roll too, which earns a fourth"),
        },
        matters=lambda rules: rolls_again(rules) and rules.sixes != "none",
    )
    schock2_below_general: bool = flag(
        _("%(schock)s 2 ranks"),
        off=_("above %(general)s"),
        on=_("below %(general)s"),
        matters=ranks_hands,
    )
    special_hands: tuple[SpecialHand, ...] = list_of_hands(_("Special hands"), matters=ranks_hands)
    tie_break: str = choice(
        _("Of equal hands wins"),
        {
            "throws_then_seat": _("fewer throws, then the earlier turn"),
            "seat": _("the earlier turn"),
            "one_throw_then_seat": _("the one not built, then the earlier turn"),
            "later_seat": _("the later turn"),
            "roll_off": _("the winner of a roll-off"),
        },
        matters=ranks_hands,
    )
    schock_aus_tie: str = choice(
        _("%(schock_aus)s against %(schock_aus)s"),
        {"as_others": _("as with other equal hands"), "later_seat": _("the later turn wins")},
        matters=lambda rules: ranks_hands(rules) and rules.schock_aus_tie != "as_others",
    )
    format: str = choice(
        _("A game is"),
        {
            "halves_and_final": _("two halves and a final"),
            "single": _("one half"),
            "first_to_lose_two": _("halves until someone has lost two"),
            "one_round": _("one round"),
        },
    )
    keep: str = choice(
        _("May be kept"), {"any": _("any dice"), "ones": _("only ones")}, matters=rolls_again
    )
    kept_may_return: bool = flag(
        _("Kept dice"), off=_("stay out"), on=_("may go back into the cup"), matters=rolls_again
    )
    opening: str = choice(
        _("A game's first round"),
        {
            "hands": _("is like any other"),
            "pip_sum": _("is one throw each, and the lowest sum takes one mat"),
        },
        matters=lambda rules: counts_mats(rules) and rules.opening != "hands",
    )
    one_throw_rounds: str = choice(
        _("Rounds of one throw"),
        {
            "none": _("none"),
            "first_of_game": _("the first of a game"),
            "first_of_evening": _("the first of an evening"),
            "while_stock": _("all while there is a stock"),
        },
        matters=ranks_hands,
    )
    throw_limit: str = choice(
        _("The others may roll"),
        {"leader": _("as often as the leader"), "always_three": _("three times")},
        matters=rolls_again,
    )
    next_leader: str = choice(
        _("The next round is led by"),
        {"loser": _("the round's loser"), "after_loser": _("the player after the round's loser")},
        matters=counts_mats,
    )
    final_leader: str = choice(
        _("The final is led by"),
        {
            "second_half_loser": _("the loser of the second half"),
            "first_half_loser": _("the loser of the first half"),
        },
        matters=lambda rules: rules.format == "halves_and_final",
    )
    phase_two: str = choice(
        _("With the stock empty"),
        {
            "transfer": _("the winner passes mats to the loser"),
            "discard": _("the winner's mats leave play"),
            "discard_when_two_remain": _("mats are passed, and leave play once two players remain"),
        },
        matters=counts_mats,
    )
    phase_two_leader: str = choice(
        _("With the stock empty leads"),
        {
            "loser": _("the same as with a stock"),
            "most_mats": _("who holds most mats"),
            "after_most_mats": _("the player after the one with most mats"),
            "fewest_mats": _("who holds fewest mats"),
        },
        matters=lambda rules: counts_mats(rules) and rules.phase_two_leader != "loser",
    )
    schock_aus_mats: Worth = worth(  # noqa: RUF009
        _("%(schock_aus)s is worth"), all=_("all mats"), matters=counts_mats
    )

    def as_json(self) -> dict[str, Any]:
        return {key: rule.write(getattr(self, key)) for key, rule in RULES.items()}

    def overrides(self, base: "HouseRules") -> dict[str, Any]:
        """Return the keys in which these rules differ from `base`."""
        differing = (key for key in RULES if getattr(self, key) != getattr(base, key))
        return {key: RULES[key].write(getattr(self, key)) for key in differing}

    def special_hand(self, dice: Dice) -> SpecialHand | None:
        return next((hand for hand in self.special_hands if hand.dice == dice), None)

    def for_game(self, *, first_of_evening: bool) -> "HouseRules":
        """Return the rules as one game keeps them. The referee knows nothing of evenings."""
        if self.one_throw_rounds != "first_of_evening":
            return self
        return replace(self, one_throw_rounds="first_of_game" if first_of_evening else "none")


RULES: dict[str, Rule] = {field.name: field.metadata["rule"] for field in fields(HouseRules)}
CHOICES = {key: rule.values for key, rule in RULES.items() if "enum" in rule.shape}
SHAPE = strict_object({key: rule.shape for key, rule in RULES.items()})
PRESETS = {
    "classic": HouseRules(),
    "championship": HouseRules(
        preset="championship",
        one_throw_only=("straight", "general"),
        sixes="pair_and_triple",
        schock2_below_general=True,
    ),
    "jule": HouseRules(
        preset="jule",
        special_hands=(SpecialHand("Jule", (4, 2, 1), 7),),
        sixes="pair_and_triple",
    ),
}


def resolve(overrides: object, base: HouseRules | None = None) -> HouseRules:
    """Lay the overrides over `base`, or over their own preset if they name one."""
    changes = read_rules(overrides)
    if base is None or "preset" in changes:
        base = PRESETS[changes.get("preset", "classic")]
    return replace(base, **changes)


def read_rules(value: object) -> dict[str, Any]:
    try:
        return read_fields(value, {key: rule.read for key, rule in RULES.items()})
    except Malformed as error:
        # Callers point at a rule, not at a place inside its value.
        if error.attr and (key := error.attr.partition(".")[0]) in RULES:
            error.attr = key
        raise

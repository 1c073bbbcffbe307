"""The house rules and their values in a player's words."""

from itertools import combinations
from typing import Any

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.rules.dice import digits
from games.rules.fields import MOST_MATS
from games.rules.house_rules import ONE_THROW_KINDS, HouseRules
from games.rules.names import renamed

LABELS = {
    "preset": _("Preset"),
    "mats": _("Mats in the stock"),
    "one_throw_only": _("Count only in one roll"),
    "sixes": _("Turning sixes"),
    "schock2_below_general": _("Schock 2 ranks"),
    "special_hands": _("Special hands"),
    "tie_break": _("Of equal hands wins"),
    "format": _("A game is"),
    "keep": _("May be kept"),
    "kept_may_return": _("Kept dice"),
    "one_throw_rounds": _("Rounds of one throw"),
    "throw_limit": _("The others may roll"),
    "final_leader": _("The final is led by"),
    "phase_two": _("With the stock empty"),
    "phase_two_leader": _("With the stock empty leads"),
    "schock_aus_mats": _("Schock aus is worth"),
}
_VALUES: dict[str, dict[Any, Any]] = {
    "preset": {"classic": _("Classic"), "championship": _("Championship"), "jule": "Jule"},
    "sixes": {
        "pair": _("two sixes give one 1"),
        "pair_and_triple": _("two sixes give one 1, three give two"),
        "none": _("never"),
    },
    "schock2_below_general": {False: _("above the generals"), True: _("below the generals")},
    "tie_break": {
        "throws_then_seat": _("fewer throws, then the earlier turn"),
        "seat": _("the earlier turn"),
        "one_throw_then_seat": _("the one not built, then the earlier turn"),
    },
    "format": {
        "halves_and_final": _("two halves and a final"),
        "single": _("one half"),
        "first_to_lose_two": _("halves until someone has lost two"),
    },
    "keep": {"any": _("any dice"), "ones": _("only ones")},
    "kept_may_return": {False: _("stay out"), True: _("may go back into the cup")},
    "one_throw_rounds": {
        "none": _("none"),
        "first_of_game": _("the first of a game"),
        "while_stock": _("all while there is a stock"),
    },
    "throw_limit": {"leader": _("as often as the leader"), "always_three": _("three times")},
    "final_leader": {
        "second_half_loser": _("the loser of the second half"),
        "first_half_loser": _("the loser of the first half"),
    },
    "phase_two": {
        "transfer": _("the winner passes mats to the loser"),
        "discard": _("the winner's mats leave play"),
        "discard_when_two_remain": _("mats are passed, and leave play once two players remain"),
    },
    "phase_two_leader": {"loser": _("the round's loser"), "most_mats": _("who holds most mats")},
    "schock_aus_mats": {"all": _("all mats"), **{n: str(n) for n in range(1, MOST_MATS + 1)}},
}
_KINDS = {"straight": _("straights"), "general": _("generals"), "special": _("special hands")}


def values_of(key: str) -> dict[Any, Any]:
    """Each value of a rule with its words. Empty if the rule is not a choice."""
    if key != "one_throw_only":
        return _VALUES.get(key, {})
    return {
        kinds: ", ".join(str(_KINDS[kind]) for kind in kinds) or _("none")
        for size in range(len(ONE_THROW_KINDS) + 1)
        for kinds in combinations(ONE_THROW_KINDS, size)
    }


def rules_table(rules: HouseRules, hand_names: str) -> SafeString:
    rows = ((renamed(label, hand_names), _in_words(key, rules)) for key, label in LABELS.items())
    return format_html(
        "<table>{}</table>",
        format_html_join("", '<tr><th scope="row">{}</th><td>{}</td></tr>', rows),
    )


def _in_words(key: str, rules: HouseRules) -> object:
    value = getattr(rules, key)
    if key != "special_hands":
        return values_of(key).get(value, value)
    wording = gettext("%(name)s (%(dice)s) above %(above)s, worth %(mats)s")
    return "; ".join(
        wording % (hand.as_json() | {"dice": digits(hand.dice), "above": digits(hand.above)})
        for hand in value
    ) or _("none")

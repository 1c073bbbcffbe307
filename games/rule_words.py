"""The house rules in the reader's language, and with the club's names for hands."""

from typing import Any

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.rules.dice import digits
from games.rules.house_rules import RULES, HouseRules
from games.rules.names import NAMES
from games.rules.special_hands import SpecialHand


def label_of(key: str, hand_names: str = "standard") -> str:
    return _(RULES[key].label) % NAMES[hand_names]


def values_of(key: str, hand_names: str = "standard") -> dict[Any, str]:
    """Map each value of a rule to its words. Only a choice has any."""
    return {value: in_words(key, value, hand_names) for value in RULES[key].values}


def in_words(key: str, value: Any, hand_names: str = "standard") -> str:
    match value:
        case SpecialHand():
            dice = {"dice": digits(value.dice), "above": digits(value.above)}
            return _("%(name)s (%(dice)s) above %(above)s, worth %(mats)s") % (
                value.as_json() | dice
            )
        case (int(players), int(number)):
            return _("%(number)s with %(players)s players") % {"number": number, "players": players}
        case tuple():
            return "; ".join(in_words(key, item, hand_names) for item in value) or _("none")
    words = RULES[key].words.get(value)
    return _(words) % NAMES[hand_names] if words else str(value)


def rules_table(rules: HouseRules, hand_names: str) -> SafeString:
    """Render the rules, but not those that can never apply beside the others."""
    rows = (
        (label_of(key, hand_names), in_words(key, getattr(rules, key), hand_names))
        for key, rule in RULES.items()
        if rule.matters(rules)
    )
    return format_html(
        "<table>{}</table>",
        format_html_join("", '<tr><th scope="row">{}</th><td>{}</td></tr>', rows),
    )

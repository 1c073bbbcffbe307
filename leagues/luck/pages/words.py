"""Chances and choices as a player would say them."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.odds import Choice, Decision
from games.rules.dice import Dice, digits
from games.rules.hands import kind_of
from games.rules.house_rules import HouseRules
from leagues.luck.figures import ROUNDING


def percent(chance: float, decimals: int = 0) -> str:
    """Write a chance so that only what is certain reads as 0 or 100."""
    value, least, sign = round(100 * float(chance), decimals), 10**-decimals, ""
    if value == 0 and chance > ROUNDING:
        value, sign = least, "<\N{NO-BREAK SPACE}"
    elif value == 100 and chance < 1 - ROUNDING:
        value, sign = 100 - least, ">\N{NO-BREAK SPACE}"
    return f"{sign}{number_format(f'{abs(value):.{decimals}f}')}\N{NO-BREAK SPACE}%"


def signed_percent(change: float) -> str:
    return signed(100 * change, 0) + "\N{NO-BREAK SPACE}%"


def signed(change: float, decimals: int = 1) -> str:
    value = round(change, decimals)
    sign = "+" if value > 0 else "\N{MINUS SIGN}" if value < 0 else ""
    return sign + number_format(f"{abs(value):.{decimals}f}")


def more_or_fewer(games_lost: float) -> str:
    value = round(games_lost, 1)
    if not value:
        return _("no difference")
    words = _("%(games)s more") if value > 0 else _("%(games)s fewer")
    return words % {"games": number_format(f"{abs(value):.1f}")}


def luck_in_words(games_lost: float) -> str:
    """Say in whole games what the dice alone have cost a player, or spared them."""
    games = abs(round(games_lost))
    if not games:
        return _("Good and bad rolls have evened out.")
    if games_lost > 0:
        words = ngettext(
            "Lost about %(games)s game more through bad rolls.",
            "Lost about %(games)s games more through bad rolls.",
            games,
        )
    else:
        words = ngettext(
            "Lost about %(games)s game fewer thanks to good rolls.",
            "Lost about %(games)s games fewer thanks to good rolls.",
            games,
        )
    return words % {"games": games}


def comparison(decision: Decision, rules: HouseRules) -> str:
    """Such as “Standing on 644 loses 44 %; rolling on with 6 kept, 58 %.”"""
    best, chosen = decision.best, decision.chosen
    decimals = next((n for n in (0, 1) if percent(best.risk, n) != percent(chosen.risk, n)), 2)
    words = {
        "dice": _lying(decision, rules),
        "low": percent(best.risk, decimals),
        "high": percent(chosen.risk, decimals),
        "best": _keeping(best, decision.faces),
        "chosen": _keeping(chosen, decision.faces),
    }
    if best.keep is None:
        return _("Standing on %(dice)s loses %(low)s; rolling on %(chosen)s, %(high)s.") % words
    if chosen.keep is None:
        return _("Rolling on %(best)s loses %(low)s; standing on %(dice)s, %(high)s.") % words
    return _("Rolling on from %(dice)s %(best)s loses %(low)s; %(chosen)s, %(high)s.") % words


def turns_a_six(keep: Dice, faces: Dice) -> bool:
    return keep.count(1) > faces.count(1)


def _lying(decision: Decision, rules: HouseRules) -> str:
    """Says that a hand is built where it counts less for that."""
    faces = decision.faces
    if kind_of(faces, rules, built=decision.built) != kind_of(faces, rules):
        return f"{digits(faces)} ({_('built')})"
    return digits(faces)


def _keeping(choice: Choice, faces: Dice) -> str:
    if not choice.keep:
        return _("with nothing kept")
    if turns_a_six(choice.keep, faces):
        return _("with sixes turned and %(dice)s kept") % {"dice": digits(choice.keep)}
    return _("with %(dice)s kept") % {"dice": digits(choice.keep)}

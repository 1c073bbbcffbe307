"""Explains to a newcomer what the referee has decided, and what the odds would have chosen."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.odds import Choice
from games.odds.answers import EQUALLY_GOOD
from games.rules.dice import Dice, digits
from games.rules.events import Round
from games.rules.hands import Hand, kind_of, table_of_hands, tie_break_of
from games.rules.house_rules import HouseRules
from games.rules.names import hand_name
from games.rules.state import State


def why_lost(
    state: State, roll_off: Mapping[str, Any], names: Mapping[str, str], hand_names: str
) -> str:
    last, rules = state.last_round, state.rules
    hands = {hand.player: hand for hand in last.hands} if last else {}
    if not (last and last.loser in hands and last.winner in hands):
        return ""
    worst, best = hands[last.loser], hands[last.winner]
    told = {
        "loser": names[worst.player],
        "winner": names[best.player],
        "worst": _named(worst, rules, hand_names),
        "best": _named(best, rules, hand_names),
        "mats": last.mats,
    }
    if rules.opening == "pip_sum" and last.half == last.number == 1:
        return _("%(loser)s had the fewest pips, and takes the first mat.") % told
    sentences = [_("%(loser)s had the lowest hand: %(worst)s.") % told, *_ties(last, worst, rules)]
    if (roll_off.get("half"), roll_off.get("round")) == (last.half, last.number):
        casts = ", ".join(f"{names[player]} {face}" for player, face in roll_off["casts"])
        sentences.append(_("The roll-off: %(casts)s.") % {"casts": casts})
    if rules.format != "one_round":
        sentences.append(_price(last) % told)
    return " ".join(sentences)


def _named(hand: Hand, rules: HouseRules, hand_names: str) -> str:
    name = hand_name(hand.dice, hand.kind, rules, hand_names)
    return f"{name} {digits(hand.dice)}" if hand.kind == "plain" else name


def _ties(last: Round, worst: Hand, rules: HouseRules) -> Iterator[str]:
    if worst.kind != kind_of(worst.dice, rules):
        yield _("Put together from several throws, it counts only as a number.")
    equal = [h for h in last.hands if h != worst and (h.dice, h.kind) == (worst.dice, worst.kind)]
    rule = tie_break_of(worst, rules)
    if not equal or rule == "roll_off":
        return
    if rule == "throws_then_seat" and all(hand.throws < worst.throws for hand in equal):
        yield _("Of equal hands, the one with more throws loses.")
    elif rule == "one_throw_then_seat" and all(hand.built < worst.built for hand in equal):
        yield _("Of equal hands, the one that was put together loses.")
    elif rule == "later_seat":
        yield _("Of equal hands, the earlier one loses.")
    else:
        yield _("Of equal hands, the later one loses.")


def _price(last: Round) -> str:
    if last.schock_aus:
        return _("%(winner)s had %(best)s, which costs all the mats.")
    if last.with_stock:
        return ngettext(
            "%(winner)s had the best, %(best)s: %(mats)d mat from the stock goes to %(loser)s.",
            "%(winner)s had the best, %(best)s: %(mats)d mats from the stock go to %(loser)s.",
            last.mats,
        )
    if last.mats and not last.taken:
        return ngettext(
            "%(winner)s had the best, %(best)s, and puts %(mats)d mat away.",
            "%(winner)s had the best, %(best)s, and puts %(mats)d mats away.",
            last.mats,
        )
    return ngettext(
        "%(winner)s had the best, %(best)s, and passes %(mats)d mat to %(loser)s.",
        "%(winner)s had the best, %(best)s, and passes %(mats)d mats to %(loser)s.",
        last.mats,
    )


def advice_on(chosen: Dice | None, choices: Sequence[Choice]) -> str:
    """Say nothing where the odds are not known."""
    own = next((choice for choice in choices if choice.keep == chosen), None)
    if own is None:
        return ""
    best = choices[0]
    if own.risk - best.risk <= EQUALLY_GOOD:
        return _("That was the best choice.")
    risks = {"best": number_format(100 * best.risk, 1), "own": number_format(100 * own.risk, 1)}
    if risks["best"] == risks["own"]:
        return _("That was about as good as the best choice.")
    if best.keep is None:
        better = _("Standing was better.")
    elif best.keep:
        better = _("Keeping %(dice)s was better.") % {"dice": "-".join(map(str, best.keep))}
    else:
        better = _("Throwing all three again was better.")
    return better + " " + _("Risk of losing: %(best)s instead of %(own)s per cent.") % risks


def ranks_of_hands(rules: HouseRules, hand_names: str) -> list[dict[str, Any]]:
    """List the highest of each run of like hands, best first."""
    runs = groupby(table_of_hands(rules), lambda hand: (hand.kind, hand.mats))
    return [
        {"dice": h.dice, "name": hand_name(h.dice, h.kind, rules, hand_names), "mats": h.mats}
        for h in (next(run) for _like, run in runs)
    ]

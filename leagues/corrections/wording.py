"""Says in sentences how a corrected game differs from what was recorded."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import zip_longest

from django.utils.translation import gettext as _

from games.rules.dice import Dice, digits
from games.rules.hands import kind_of
from games.rules.house_rules import HouseRules
from games.rules.log import Log
from games.rules.names import hand_name
from leagues.corrections.plays import NotedHand, half_losers, noted_hands

Namer = Callable[[str], str]


def hand_label(dice: Dice, rules: HouseRules, hand_names: str) -> str:
    kind = kind_of(dice, rules)
    name = "" if kind == "plain" else hand_name(dice, kind, rules, hand_names)
    return name if kind in ("schock_aus", "schock", "special") else f"{name} {digits(dice)}".strip()


def noted_label(hand: NotedHand, log: Log, name: Namer, hand_names: str) -> str:
    label = hand_label(hand.tally.dice, log.start.rules, hand_names)
    if hand.final:
        label = _("%(hand)s in the final") % {"hand": label}
    return f"{name(hand.tally.player)}: {label}"


def changes_in_words(old: Log, new: Log, name: Namer, hand_names: str) -> list[str]:
    if new.state.status == "void":
        return [] if old.state.status == "void" else [_("The game no longer counts.")]
    if old.state.status == "void":
        return [_("The game counts again.")]
    changes = [*_outcome(old, new, name), *_seats(old, new, name)]
    before, after = (
        Counter(noted_label(hand, log, name, hand_names) for hand in noted_hands(log))
        for log in (old, new)
    )
    changes += [_("Noted: %(hand)s") % {"hand": hand} for hand in (after - before).elements()]
    return changes + [_("Struck out: %(hand)s") % {"hand": h} for h in (before - after).elements()]


def _outcome(old: Log, new: Log, name: Namer) -> Iterator[str]:
    before, after = old.state.loser, new.state.loser
    if after and before and after != before:
        yield _("%(new)s lost the game, not %(old)s.") % {"new": name(after), "old": name(before)}
    elif after and not before:
        yield _("%(name)s lost the game.") % {"name": name(after)}
    halves = half_losers(new)
    if not (halves == [after] and half_losers(old) == [before]):
        for number, (was, now) in enumerate(zip_longest(half_losers(old), halves), 1):
            if now is None:
                yield _("Half %(n)d is no longer on record.") % {"n": number}
            elif now != was:
                yield _("%(name)s lost half %(n)d.") % {"name": name(now), "n": number}
    if old.state.durchmarsch != new.state.durchmarsch:
        yield _("It is a Durchmarsch.") if new.state.durchmarsch else _("It is no Durchmarsch.")
    if old.state.last_round != new.state.last_round:
        yield _("The last round no longer counts.")


def _seats(old: Log, new: Log, name: Namer) -> Iterator[str]:
    before, after = old.state.players, new.state.players
    yield from (_("%(name)s played too.") % {"name": name(p)} for p in after if p not in before)
    yield from (_("%(name)s did not play.") % {"name": name(p)} for p in before if p not in after)
    if before != after:
        yield _("The game gets a new number. The old one stays in the list, and does not count.")

"""What a sheet has columns for: the losers, and whatever else the statute counts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from django.utils.translation import gettext as _

from clubs.models import Club, Depth
from games.rules.dice import SCHOCK_AUS, Dice, digits
from games.rules.hands import kind_of
from games.rules.house_rules import HouseRules
from games.rules.names import hand_name
from games.services import rules_of
from leagues.events.lines import Line
from leagues.events.recording import depth_needed, needs_halves, noted_hand
from leagues.events.words import Words
from leagues.money.models import Price
from leagues.money.services.tariffs import terms_on
from leagues.paper.services.rows import SheetGame
from leagues.seasons.services.counted import scored_events

# The dice, the throws and whether it was in the final.
Hand = tuple[Dice, int | None, bool]


@dataclass(frozen=True)
class TallyColumn:
    dice: Dice
    throws: int | None
    final: bool
    label: str


@dataclass(frozen=True)
class Columns:
    format: str
    halves: bool
    order: bool  # of getting out
    tallies: list[TallyColumn]
    # What the statute counts although no sheet can hold it, in words.
    left_out: list[str]
    host: bool = False


def columns_on(club: Club, day: date, stored: Sequence[SheetGame] = ()) -> Columns:
    """Return the columns that the formulas and the tariff of that day need."""
    terms = terms_on(club.pk, day)
    lines = [*scored_events(club.pk, day), *terms.lines]
    # In a final, only the other finalist pays such a price.
    lines += [
        Line("schock_aus", price.facts._replace(within=price.facts.within or "final"))
        for price in terms.prices
        if price.line.event == "schock_aus" and price.payers == Price.Payers.HALF
    ]
    columns = columns_for(club, rules_of(club), lines, stored)
    return replace(columns, host=bool(terms.tariff.host_share))


def columns_for(
    club: Club, rules: HouseRules, lines: Iterable[Line], stored: Sequence[SheetGame] = ()
) -> Columns:
    """What `stored` games hold gets a column too, or it could not be seen or corrected."""
    lines = list(lines)
    hands = {hand for line in lines for hand in _hands(line, rules)}
    in_final = {dice for dice, _throws, final in hands if final}
    hands |= {(dice, throws, True) for dice, throws, _final in hands if dice in in_final}
    hands |= {(one.dice, one.throws, one.final) for row in stored for one in row.tallies}
    order = any(line.event == "out" for line in lines)
    order |= any(half.out for row in stored for half in row.halves)
    halves = order or any(map(needs_halves, lines)) or any(final for *_hand, final in hands)
    in_order = sorted(hands, key=lambda hand: (hand[2], hand[0], hand[1] or 0))
    words = Words(club.hand_names)
    return Columns(
        rules.format,
        halves or any(row.halves for row in stored),
        order,
        [TallyColumn(*hand, _label(club, rules, hand)) for hand in in_order],
        list(dict.fromkeys(words.label(line) for line in lines if _needs_dice(line))),
    )


def _hands(line: Line, rules: HouseRules) -> list[Hand]:
    if (noted := noted_hand(line)) is None:
        return []
    dice = tuple(map(int, noted.hand))
    hands: list[Hand] = [(dice, noted.throws, False)] if line.filters.within != "final" else []
    if line.filters.within and rules.format == "halves_and_final":
        hands.append((dice, noted.throws, True))
    return hands


def _needs_dice(line: Line) -> bool:
    return depth_needed(line) != Depth.LOSERS and line.event != "out" and not noted_hand(line)


def _label(club: Club, rules: HouseRules, hand: Hand) -> str:
    dice, throws, final = hand
    kind = kind_of(dice, rules)
    is_named = dice == SCHOCK_AUS or kind in ("special", "schock")
    label = hand_name(dice, kind, rules, club.hand_names) if is_named else digits(dice)
    if throws:
        label = _("%(hand)s with throw %(number)s") % {"hand": label, "number": throws}
    return _("%(hand)s in the final") % {"hand": label} if final else label

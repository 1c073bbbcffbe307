"""What the club's points and prices ask of the table tonight. Most clubs ask nothing."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.models import Club
from games.rules.hands import kind_of
from games.rules.house_rules import HouseRules
from games.rules.names import hand_name
from games.services import rules_of
from games.tonight import Tonight
from leagues.events.lines import Line
from leagues.events.recording import NotedHand, noted_hands
from leagues.money.services.tariffs import Terms, terms_on
from leagues.seasons.services.counted import counted_events

SCHOCK_AUS = NotedHand("111", None)


class HandButton(NamedTuple):
    dice: str
    throws: int | None
    label: str


@dataclass(frozen=True)
class Noting:
    """What a table has to note for some lines of points or prices to count."""

    hands: list[HandButton]
    counts_order: bool

    @property
    def notes_schock_aus(self) -> bool:
        return any(button.dice == SCHOCK_AUS.hand for button in self.hands)


@dataclass(frozen=True)
class Statute(Noting):
    terms: Terms


def statute_of(tonight: Tonight) -> Statute:
    club = tonight.club
    terms = terms_on(club.pk, tonight.date)
    lines = [*counted_events(club.pk, tonight.date), *terms.lines]
    noting = noting_for(club, rules_of(club), lines)
    return Statute(noting.hands, noting.counts_order, terms)


def noting_for(club: Club, rules: HouseRules, lines: list[Line]) -> Noting:
    hands = set(noted_hands(lines))
    # Beside a button for a Schock aus with the first throw, any other Schock aus needs one too.
    if any(noted.hand == SCHOCK_AUS.hand for noted in hands):
        hands.add(SCHOCK_AUS)
    in_order = sorted(hands, key=lambda noted: (noted.hand, noted.throws or 0))
    buttons = [_button(club, rules, noted) for noted in in_order]
    return Noting(buttons, any(line.event == "out" for line in lines))


def _button(club: Club, rules: HouseRules, noted: NotedHand) -> HandButton:
    dice = tuple(map(int, noted.hand))
    kind = kind_of(dice, rules)
    label = hand_name(dice, kind, rules, club.hand_names)
    if kind in ("plain", "straight", "general"):
        label = noted.hand if kind == "plain" else f"{label} {noted.hand}"
    if noted.throws:
        label = _("%(hand)s with throw %(number)s") % {"hand": label, "number": noted.throws}
    return HandButton(noted.hand, noted.throws, label)

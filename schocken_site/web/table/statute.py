"""What the club's points and prices ask of the table tonight. Most clubs ask nothing."""

from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from clubs.models import Club
from games.rules.hands import kind_of
from games.rules.names import hand_name
from games.services import rules_of
from leagues.events.recording import NotedHand, noted_hands
from leagues.money.services.tariffs import Terms, terms_on
from leagues.seasons.services.counted import counted_events
from schocken_site.web.table.tonight import Tonight

SCHOCK_AUS = NotedHand("111", None)


class HandButton(NamedTuple):
    dice: str
    throws: int | None
    label: str


@dataclass(frozen=True)
class Statute:
    terms: Terms
    hands: list[HandButton]
    fine_types: list[UUID]
    counts_order: bool

    @property
    def notes_schock_aus(self) -> bool:
        return any(button.dice == SCHOCK_AUS.hand for button in self.hands)

    @property
    def etag(self) -> tuple[object, ...]:
        tariff = self.terms.tariff
        return tariff.starts_on and tariff.pk, self.hands, self.fine_types, self.counts_order


def statute_of(tonight: Tonight) -> Statute:
    club = tonight.club
    terms = terms_on(club.pk, tonight.date)
    lines = [*counted_events(club.pk, tonight.date), *terms.lines]
    hands = set(noted_hands(lines))
    # These buttons replace the marks on a half, so every Schock aus needs one.
    if any(noted.hand == SCHOCK_AUS.hand for noted in hands):
        hands.add(SCHOCK_AUS)
    return Statute(
        terms,
        [_button(club, noted) for noted in sorted(hands, key=lambda n: (n.hand, n.throws or 0))],
        [UUID(line.filters.fine_type) for line in lines if line.filters.fine_type],
        any(line.event == "out" for line in lines),
    )


def _button(club: Club, noted: NotedHand) -> HandButton:
    dice, rules = tuple(map(int, noted.hand)), rules_of(club)
    kind = kind_of(dice, rules)
    label = hand_name(dice, kind, rules, club.hand_names)
    if kind in ("plain", "straight", "general"):
        label = noted.hand if kind == "plain" else f"{label} {noted.hand}"
    if noted.throws:
        label = _("%(hand)s with throw %(number)s") % {"hand": label, "number": noted.throws}
    return HandButton(noted.hand, noted.throws, label)

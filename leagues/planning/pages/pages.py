"""What the calendar's pages share."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.http.response import HttpResponseBase

from clubs.base.features import require_switched_on
from clubs.models import Player, Role
from clubs.ui.visits import View, Visit, club_page
from leagues.planning.models import Answer, PlannedEvening


def calendar_page(role: Role = Role.MEMBER) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def page(visit: Visit, **others: Any) -> HttpResponseBase:
            require_switched_on(visit.club, "calendar")
            return view(visit, **others)

        return club_page(role)(page)

    return decorate


@dataclass(frozen=True)
class Card:
    """A planned evening as one member sees it."""

    evening: PlannedEvening
    own: Answer | None
    outdated: Answer | None  # the member's answer for another date
    coming: int  # with guests
    declined: int


def card_of(evening: PlannedEvening, player: Player | None) -> Card:
    def own(answers: list[Answer]) -> Answer | None:
        return next((each for each in answers if player and each.player_id == player.pk), None)

    answers = evening.standing_answers
    coming = sum(each.coming + bool(each.guest_name) for each in answers)
    declined = sum(not each.coming for each in answers)
    return Card(evening, own(answers), own(evening.outdated_answers), coming, declined)

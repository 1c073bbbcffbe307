"""The coming evenings, and saying yes or no to them."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from clubs.alphabet import alphabetical
from clubs.base.refusals import Invalid
from clubs.ui.visits import Visit, id_in, refusals_as_messages
from leagues.planning.models import Deadline
from leagues.planning.pages.pages import calendar_page, card_of
from leagues.planning.services import answers, dates

SHOWN_AT_FIRST = 6


@require_safe
@calendar_page()
def calendar(visit: Visit) -> HttpResponse:
    coming = dates.coming(visit.club).select_related("host").prefetch_related("answers")
    shows_all = "all" in visit.request.GET
    evenings = list(coming if shows_all else coming[: SHOWN_AT_FIRST + 1])
    shown = evenings if shows_all else evenings[:SHOWN_AT_FIRST]
    cards = [card_of(evening, visit.player) for evening in shown]
    upcoming = next((card for card in cards if not card.evening.called_off), None)
    context = {
        "section": "evenings",
        "upcoming": upcoming,
        "others": [card for card in cards if card is not upcoming],
        "more": len(evenings) > len(shown),
        "back": "all" if shows_all else "calendar",
        "rules": visit.club.calendar_rules.all(),
        "hours": Deadline.of(visit.club).hours,
    }
    return visit.render("planning/calendar.html", context)


@require_safe
@calendar_page()
def planned_evening(visit: Visit, evening: UUID) -> HttpResponse:
    evenings = visit.club.planned_evenings.prefetch_related("answers__player")
    found = get_object_or_404(evenings, pk=evening)
    given = {each.player_id: each for each in found.answers.all()}
    players = visit.club.players.filter(active=True).prefetch_related("periods")
    silent = [each for each in players if each.pk not in given and each.is_member_on(found.date)]
    answered = sorted(
        given.values(),
        key=lambda each: (each.is_outdated, not each.coming, alphabetical(each.player.name)),
    )
    context = {
        "section": "evenings",
        "card": card_of(found, visit.player),
        "people": [(each.player, each) for each in answered] + [(each, None) for each in silent],
    }
    return visit.render("planning/evening.html", context)


@require_POST
@calendar_page()
def give_answer(visit: Visit, evening: UUID) -> HttpResponse:
    club, posted = visit.club, visit.request.POST
    found = get_object_or_404(club.planned_evenings, pk=evening)
    named = posted.get("player")
    player = get_object_or_404(club.players, pk=id_in(named)) if named else None
    with refusals_as_messages(visit.request):
        if posted.get("coming") not in ("yes", "no"):
            raise Invalid("invalid", _("Say yes or no."))
        coming, guest = posted["coming"] == "yes", posted.get("guest_name")
        given = answers.answer(visit.user, found, player, coming=coming, guest_name=guest)
        if not (given.coming or given.excused):
            messages.warning(visit.request, _("The deadline has passed, so this is no excuse."))
    listing = reverse("web:calendar", args=[club.pk])
    ways_back = {
        "home": reverse("web:home", args=[club.pk]),
        "calendar": f"{listing}#on-{found.pk}",
        "all": f"{listing}?all#on-{found.pk}",
    }
    own_page = reverse("web:planned_evening", args=[club.pk, evening])
    return redirect(ways_back.get(posted.get("back", ""), own_page))

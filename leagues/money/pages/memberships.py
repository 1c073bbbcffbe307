"""One member's dues: since when and until when, and at which rate."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from clubs.models import Period, Player, Role
from clubs.people.services import delete_period, players_of, save_period
from clubs.ui.visits import Visit, club_page, refusals_as_messages
from leagues.money.dues import Dues
from leagues.money.forms.base import BookingForm
from leagues.money.forms.dues import OwnRateForm
from leagues.money.models import OwnRate
from leagues.money.pages.forms import club_form, form_page
from leagues.money.services.own_rates import add_rate, withdraw_rate


class PeriodForm(BookingForm):
    class Meta:
        model = Period
        fields = ["starts_on", "ends_on"]


def _member(visit: Visit, player: UUID) -> Player:
    return get_object_or_404(players_of(visit.club.pk), pk=player)


@require_safe
@club_page(Role.TREASURER)
def member_dues(visit: Visit, player: UUID) -> HttpResponse:
    member, dues = _member(visit, player), Dues.so_far(visit.club)
    context = {"section": "money", "member": member, "has_dues": dues.first_month}
    context["rates"] = dues.own_rates[member.pk]
    return visit.render("money/member_dues.html", context)


@club_page(Role.TREASURER)
def period(visit: Visit, player: UUID, period: UUID | None = None) -> HttpResponse:
    member = _member(visit, player)
    found = get_object_or_404(member.periods, pk=period) if period else Period(player=member)
    return form_page(
        visit,
        club_form(visit, PeriodForm, found),
        lambda: save_period(visit.user, found),
        ("web:member_dues", player),
        title=_("When is %(name)s a member?") % {"name": member.name},
        hint=_("Dues are owed for each month with a day of membership. An empty end is open."),
    )


@require_POST
@club_page(Role.TREASURER)
def remove_period(visit: Visit, player: UUID, period: UUID) -> HttpResponse:
    found = get_object_or_404(_member(visit, player).periods, pk=period)
    with refusals_as_messages(visit.request):
        delete_period(visit.user, found)
        messages.success(visit.request, _("Saved."))
    return redirect("web:member_dues", visit.club.pk, player)


@club_page(Role.TREASURER)
def new_rate(visit: Visit, player: UUID) -> HttpResponse:
    member = _member(visit, player)
    rate = OwnRate(club=visit.club, player=member, starts_on=visit.club.today().replace(day=1))
    return form_page(
        visit,
        club_form(visit, OwnRateForm, rate),
        lambda: add_rate(visit.user, rate),
        ("web:member_dues", player),
        title=_("Other dues for %(name)s") % {"name": member.name},
        hint=_("A month costs what holds on its first day."),
    )


@require_POST
@club_page(Role.TREASURER)
def remove_rate(visit: Visit, rate: UUID) -> HttpResponse:
    found = get_object_or_404(OwnRate, club=visit.club, pk=rate)
    with refusals_as_messages(visit.request):
        withdraw_rate(visit.user, found)
        messages.success(visit.request, _("Saved."))
    return redirect(
        "web:member_dues", visit.club.pk, found.player.merged_into_id or found.player_id
    )

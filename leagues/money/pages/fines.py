"""The catalogue of fines, and fines given away from the table."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models.functions import Coalesce
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from clubs.alphabet import Alphabetical
from clubs.models import Role
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, club_page, refusals_as_messages, refusals_on
from games.tonight import tonight_at
from leagues.money.forms.fines import FineForm, FineTypeForm
from leagues.money.forms.ticks import TickedAmounts
from leagues.money.models import CENT, Fine, FineType
from leagues.money.pages.forms import club_form, form_page
from leagues.money.services import fines as service
from leagues.money.services.units import unit_names
from leagues.money.services.wording import fine_price
from leagues.money.starter_fines import starter_fines

FINES_A_PAGE = 30


@require_safe
@club_page()
def fines(visit: Visit) -> HttpResponse:
    club = visit.club
    given = Fine.objects.filter(club=club, withdrawn_at=None)
    given = given.order_by(Coalesce("date", "evening__date").desc(), "-created_at", "id")
    pages = Paginator(given.select_related("player", "evening", "fine_type"), FINES_A_PAGE)
    context = {
        "section": "money",
        "catalogue": FineType.objects.filter(club=club).order_by("-active", Alphabetical("name")),
        "page": pages.get_page(visit.request.GET.get("page")),
        "units": unit_names(club.pk),
    }
    return visit.render("money/fines.html", context)


@club_page(Role.TREASURER)
def fine_type(visit: Visit, listed: UUID | None = None) -> HttpResponse:
    club = visit.club
    found = get_object_or_404(FineType, club=club, pk=listed) if listed else FineType(club=club)
    return form_page(
        visit,
        club_form(visit, FineTypeForm, found),
        lambda: service.save_fine_type(visit.user, found),
        "web:fines",
        title=found.name or _("New kind of fine"),
        hint=_("Fines already given keep their name and amount.") if listed else "",
    )


@club_page(Role.TREASURER)
def starters(visit: Visit) -> HttpResponse:
    offered, form = starter_fines(visit.club), TickedAmounts(post_data(visit.request))
    if not offered:
        return redirect("web:fines", visit.club.pk)
    for key, listed in offered.items():
        hint = _("euros for each %(thing)s") % {"thing": listed.per} if listed.per else _("euros")
        hint = hint if listed.unit == CENT else _("drinks for each fellow player")
        form.offer(key, listed.name, listed.amount or 0, listed.unit, str(hint))
    if form.is_valid():
        with refusals_on(form):
            for key, amount in form.ticked.items():
                offered[key].amount = amount
                service.save_fine_type(visit.user, offered[key])
            messages.success(visit.request, _("Saved."))
            return redirect("web:fines", visit.club.pk)
    context = {"section": "money", "form": form}
    return visit.render("money/starter_fines.html", context, 400 if form.errors else 200)


@club_page(Role.SCOREKEEPER)
def give(visit: Visit, listed: UUID) -> HttpResponse:
    club = visit.club
    kind = get_object_or_404(FineType, club=club, pk=listed)
    fine = Fine(club=club, fine_type=kind, date=tonight_at(club).date)

    def save() -> None:
        # A fine of an evening follows it, should its date be corrected.
        fine.evening = club.evenings.filter(date=fine.date or club.today()).last()
        fine.date = None if fine.evening else fine.date
        service.give_fine(visit.user, fine)

    form = club_form(visit, FineForm, fine)
    price = fine_price(kind, unit_names(club.pk))
    return form_page(visit, form, save, "web:fines", title=kind.name, hint=price)


@require_POST
@club_page(Role.SCOREKEEPER)
def withdraw(visit: Visit, fine: UUID) -> HttpResponse:
    found = get_object_or_404(Fine, club=visit.club, pk=fine)
    with refusals_as_messages(visit.request):
        service.withdraw_fine(visit.user, found)
        messages.success(visit.request, _("The fine is withdrawn."))
    return redirect("web:fines", visit.club.pk)

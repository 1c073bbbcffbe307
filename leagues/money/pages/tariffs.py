"""The club's tariffs. None is edited: a new one starts as a copy of today's."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from clubs.models import Role
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, club_page, refusals_as_messages
from leagues.money.dues import Dues
from leagues.money.forms.tariffs import TariffEditor
from leagues.money.models import Tariff
from leagues.money.services import tariffs as service
from leagues.money.services.memberships import added_after


@require_safe
@club_page()
def tariffs(visit: Visit) -> HttpResponse:
    club = visit.club
    dated = service.tariffs_in_force(club.pk).order_by("-starts_on").prefetch_related("prices")
    context = {
        "section": "money",
        "tariffs": dated,
        "today": service.terms_on(club.pk, club.today()),
    }
    return visit.render("money/tariffs.html", context)


@club_page(Role.TREASURER)
def new(visit: Visit) -> HttpResponse:
    editor = TariffEditor(visit.club, post_data(visit.request), visit.request.GET.get("template"))
    if editor.save(visit.user):
        tariff = editor.form.instance
        messages.success(visit.request, editor.outcome)
        # Whoever was added later does not owe the earlier months, which the treasurer should see.
        in_doubt = tariff.monthly_dues and added_after(visit.club, tariff.dues_from).exists()
        begins_dues = in_doubt and Dues.so_far(visit.club).first_month == tariff.dues_from
        return redirect("web:dues" if begins_dues else "web:tariffs", visit.club.pk)
    context = {"section": "money", "editor": editor}
    return visit.render("money/new_tariff.html", context, 400 if editor.form.errors else 200)


@require_POST
@club_page(Role.TREASURER)
def withdraw(visit: Visit, tariff: UUID) -> HttpResponse:
    found = get_object_or_404(Tariff, club=visit.club, pk=tariff)
    with refusals_as_messages(visit.request):
        service.withdraw_tariff(visit.user, found)
        messages.success(visit.request, _("The tariff is withdrawn."))
    return redirect("web:tariffs", visit.club.pk)

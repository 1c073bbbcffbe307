"""The catalogue of fines, and fines given away from the table."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models.functions import Coalesce
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from clubs.models import Role
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, club_page, refusals_as_messages
from games.tonight import tonight_at
from leagues.money.forms import fines as shared
from leagues.money.forms.base import Amount
from leagues.money.models import CENT, Fine, FineType
from leagues.money.pages.forms import ClubForm, form_page
from leagues.money.services import fines as service
from leagues.money.services.units import unit_names
from leagues.money.services.wording import fine_price

FINES_A_PAGE = 30


class FineTypeForm(ClubForm, shared.FineTypeForm):
    unit = forms.ChoiceField(label=_("Unit"))

    class Meta:
        model = FineType
        fields = shared.FIELDS
        widgets = {"kind": forms.RadioSelect}


class FineForm(ClubForm):
    """Asks only for what the catalogue leaves open."""

    amount = Amount()

    class Meta:
        model = Fine
        fields = ["player", "quantity", "amount", "date", "note"]
        help_texts = {"date": ""}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        listed = self.instance.fine_type
        self.fields["quantity"].help_text = listed.per
        self.fields["amount"].help_text = (
            _("In euros.") if listed.unit == CENT else unit_names(listed.club_id)[listed.unit]
        )
        if not listed.counts:
            del self.fields["quantity"]
        if listed.kind != FineType.Kind.FREE:
            del self.fields["amount"]

    def clean(self) -> dict[str, Any]:
        self.cleaned_data["unit"] = self.instance.fine_type.unit
        return super().clean()


@require_safe
@club_page()
def fines(visit: Visit) -> HttpResponse:
    club = visit.club
    given = Fine.objects.filter(club=club, withdrawn_at=None)
    given = given.order_by(Coalesce("date", "evening__date").desc(), "-created_at", "id")
    pages = Paginator(given.select_related("player", "evening", "fine_type"), FINES_A_PAGE)
    context = {
        "section": "money",
        "catalogue": FineType.objects.filter(club=club).order_by("-active", "name"),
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
        FineTypeForm(post_data(visit.request), instance=found),
        lambda: service.save_fine_type(visit.user, found),
        "web:fines",
        title=found.name or _("New kind of fine"),
        hint=_("Fines already given keep their name and amount.") if listed else "",
    )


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

    form = FineForm(post_data(visit.request), instance=fine)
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

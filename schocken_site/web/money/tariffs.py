"""The club's tariffs. None is edited: a new one starts as a copy of today's."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.forms.models import model_to_dict
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from clubs.base.refusals import Invalid, Refused
from clubs.models import Role
from leagues.money import forms as shared
from leagues.money.models import CENT, Cause, Price, Tariff
from leagues.money.services import tariffs as service
from leagues.money.services.units import unit_names
from schocken_site.web.decorators import Visit, club_page, refusals_as_messages
from schocken_site.web.forms import answers
from schocken_site.web.money.forms import ClubForm, clear_unused, form_page

SPARE_PRICES = 8
# The page hides these fields unless absence costs this.
ONLY_WITH = {
    "absence_fee": Tariff.Absence.FLAT,
    "excused_fee": Tariff.Absence.FLAT,
    "excused_percent": Tariff.Absence.AVERAGE,
}


class TariffForm(ClubForm, shared.TariffForm):
    class Meta:
        model = Tariff
        fields = ["starts_on", "monthly_dues", "guest_fee", "absence", *ONLY_WITH]
        widgets = {"absence": forms.RadioSelect}

    def clean(self) -> dict[str, Any]:
        self.cleaned_data = super().clean()
        for name, costs in ONLY_WITH.items():
            if self.cleaned_data.get("absence") != costs:
                clear_unused(self, name, 0)
        return self.cleaned_data


class PriceForm(shared.PriceForm):
    class Meta:
        model = Price
        fields = shared.PRICE_FIELDS

    def __init__(self, *args: Any, units: dict[str, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["unit"] = forms.ChoiceField(label=_("Unit"), choices=list(units.items()))
        self.initial = {"unit": CENT, "to": Price.To.KITTY, **self.initial}

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if data.get("event") != Cause.HAND:
            clear_unused(self, "hand", "")
        return data


PriceForms = forms.formset_factory(
    PriceForm, extra=SPARE_PRICES, can_delete=True, max_num=service.MOST_PRICES
)


@require_safe
@club_page()
def tariffs(visit: Visit) -> HttpResponse:
    club = visit.club
    dated = service.tariffs_in_force(club.pk).order_by("-starts_on").prefetch_related("prices")
    context = {
        "section": "money",
        "tariffs": dated,
        "today": service.terms_on(club.pk, club.today()),
        "units": unit_names(club.pk),
    }
    return visit.render("web/money/tariffs.html", context)


@club_page(Role.TREASURER)
def new(visit: Visit) -> HttpResponse:
    club, sent = visit.club, answers(visit.request)
    today = service.terms_on(club.pk, club.today())
    copied = model_to_dict(today.tariff, TariffForm.Meta.fields) | {"starts_on": club.today()}
    form = TariffForm(sent, instance=Tariff(club=club), initial=copied)
    prices = PriceForms(
        sent,
        initial=[model_to_dict(price, shared.PRICE_FIELDS) for price in today.prices],
        form_kwargs={"units": unit_names(club.pk), "hand_names": club.hand_names},
    )

    def save() -> None:
        mend = Invalid("invalid", _("Check the prices: one of them cannot stay as it is."))
        if not prices.is_valid():
            raise mend
        rows = [row for row in prices if row.has_changed() and row not in prices.deleted_forms]
        try:
            service.add_tariff(visit.user, form.instance, [row.instance for row in rows])
        except Refused as refusal:
            match (refusal.attr or "").split("."):
                case ["prices", index, name]:
                    rows[int(index)].add_error(name, refusal.detail)
                    raise mend from None
            raise

    return form_page(visit, form, save, "web:tariffs", "web/money/new_tariff.html", prices=prices)


@require_POST
@club_page(Role.TREASURER)
def withdraw(visit: Visit, tariff: UUID) -> HttpResponse:
    found = get_object_or_404(Tariff, club=visit.club, pk=tariff)
    with refusals_as_messages(visit.request):
        service.withdraw_tariff(visit.user, found)
        messages.success(visit.request, _("The tariff is withdrawn."))
    return redirect("web:tariffs", visit.club.pk)

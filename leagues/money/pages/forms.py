"""What the treasurer's forms share: the club's own players and units, and one way to be sent."""

from collections.abc import Callable
from typing import Any, TypeVar
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db.models import Model
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from clubs.base.forms import SAVED_BEFORE
from clubs.ui.forms import DayInput, post_data
from clubs.ui.visits import Visit, refusals_on
from leagues.money.forms.base import BookingForm, offer_players
from leagues.money.services.pickers import payers
from leagues.money.services.units import unit_names
from leagues.settlement.services import wait_until_settled

F = TypeVar("F", bound=BookingForm)


def club_form(visit: Visit, shape: type[F], instance: Model, **initial: Any) -> F:
    """Make the form with what was posted, and offer only this club's players and units."""
    files = visit.request.FILES or None
    form = shape(post_data(visit.request), files, instance=instance, initial=initial)
    for name, field in form.fields.items():
        if isinstance(field, forms.ModelChoiceField):
            if field.empty_label:
                field.empty_label = "…" if field.required else _("Kitty")
            offer_players(field, payers([visit.club]))
        elif isinstance(field, forms.DateField):
            field.widget = DayInput()
        elif name == "unit" and isinstance(field, forms.ChoiceField):
            field.choices = list(unit_names(visit.club.pk).items())
    return form


def form_page(
    visit: Visit,
    form: BookingForm,
    save: Callable[[], object],
    back: str | tuple[str, UUID],
    saved: Callable[[], object] = lambda: _("Saved."),
    **context: Any,
) -> HttpResponse:
    """Show the form until `save` has taken it. Then say `saved` on the page that `back` names."""
    name, *arguments = [back] if isinstance(back, str) else back
    address = reverse(str(name), args=[visit.club.pk, *arguments])
    if form.is_valid():
        with refusals_on(form):
            if not form.instance._state.adding:
                save()
            elif not form.store_once(form.instance, save):
                messages.info(visit.request, SAVED_BEFORE)
                return redirect(address)
            messages.success(visit.request, str(saved()))
            return redirect(address)
    context |= {"section": "money", "form": form, "back": address}
    return visit.render("money/form.html", context, status=400 if form.errors else 200)


def books(visit: Visit) -> dict[str, Any]:
    """Wait for the settlement, and return the context that all pages with balances share."""
    return {
        "section": "money",
        "up_to_date": wait_until_settled(visit.club.pk),
        "units": unit_names(visit.club.pk),
    }

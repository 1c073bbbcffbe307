"""What the treasurer's forms share: the club's own players and units, and one way to be sent."""

from collections.abc import Callable
from typing import Any, TypeVar

from django import forms
from django.contrib import messages
from django.db.models import Model
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from clubs.base.forms import SAVED_BEFORE
from clubs.ui.forms import DayInput, post_data
from clubs.ui.visits import Visit, refusals_on
from leagues.money.forms.base import BookingForm, offer_players
from leagues.money.services.pickers import payers
from leagues.money.services.units import unit_names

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
    back: str,
    template: str = "money/form.html",
    **context: Any,
) -> HttpResponse:
    """Shows the form until `save` has taken it, then goes to the page named `back`."""
    if form.is_valid():
        with refusals_on(form):
            if not form.instance._state.adding:
                save()
            elif not form.store_once(form.instance, save):
                messages.info(visit.request, SAVED_BEFORE)
                return redirect(back, visit.club.pk)
            messages.success(visit.request, _("Saved."))
            return redirect(back, visit.club.pk)
    context |= {"section": "money", "form": form, "back": back}
    return visit.render(template, context, status=400 if form.errors else 200)

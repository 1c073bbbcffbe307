"""What the treasurer's forms share: the club's own players and units, and one way to be sent."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from clubs.base.forms import SAVED_BEFORE
from clubs.ui.forms import DayInput
from clubs.ui.visits import Visit, refusals_on
from leagues.money.forms.base import BookingForm, offer_players
from leagues.money.services.pickers import payers
from leagues.money.services.units import unit_names


class ClubForm(BookingForm):
    """Its instance names the club."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if isinstance(field, forms.ModelChoiceField):
                if field.empty_label:
                    field.empty_label = "…" if field.required else _("Kitty")
                offer_players(field, payers([self.instance.club]))
            elif isinstance(field, forms.DateField):
                field.widget = DayInput()
            elif name == "unit" and isinstance(field, forms.ChoiceField):
                field.choices = list(unit_names(self.instance.club_id).items())


def form_page(
    visit: Visit,
    form: ClubForm,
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

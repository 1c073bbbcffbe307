"""What the treasurer's forms share, in the admin and on the pages: euros instead of cents."""

from collections.abc import Callable, Mapping
from typing import Any
from uuid import uuid5

from django import forms
from django.db.models import QuerySet
from django.forms.models import construct_instance
from django.utils.translation import gettext_lazy as _

from clubs.base.forms import SentOnce, show_refusal
from clubs.base.refusals import Refused
from clubs.base.repeats import store_once
from clubs.models import Player, Repeatable
from games.guests import earlier_guests
from leagues.money.models import CENT, Voucher
from leagues.money.models.tariffs import Withdrawable
from leagues.money.services.units import read_amount, typed_amount


class Amount(forms.CharField):
    """A field for euros if the form's unit is money or `euros` is set, or else for a count."""

    def __init__(
        self,
        label: Any = None,
        *,
        euros: bool = False,
        unit_field: str = "unit",
        shows_zero: bool = False,
        **kwargs: Any,
    ) -> None:
        self.euros, self.unit_field, self.shows_zero = euros, unit_field, shows_zero
        kwargs.setdefault("help_text", _("In euros.") if euros else _("In euros, or as a count."))
        widget = forms.TextInput({"inputmode": "decimal", "size": 9})
        super().__init__(label=label or _("Amount"), widget=widget, **kwargs)

    def unit_among(self, values: Mapping[str, Any]) -> str:
        return CENT if self.euros else str(values.get(self.unit_field, CENT))


class Players(forms.ModelMultipleChoiceField[Player]):
    """A box to tick for each player. It is empty until `offer_players` fills it."""

    def __init__(self, label: Any) -> None:
        widget = forms.CheckboxSelectMultiple
        super().__init__(Player.objects.none(), label=label, required=False, widget=widget)


def offer_players(field: "forms.ModelChoiceField[Any]", players: QuerySet[Player]) -> None:
    """Earlier guests come last, under a heading of their own."""
    field.queryset = players
    earlier = earlier_guests(players)
    named = [(player.pk, field.label_from_instance(player)) for player in players.all()]
    choices: list[Any] = [("", field.empty_label)] if field.empty_label else []
    choices += [choice for choice in named if choice[0] not in earlier]
    if earlier:
        choices.append((_("Earlier guests"), [choice for choice in named if choice[0] in earlier]))
    field.widget.choices = choices


class MoneyForm(forms.ModelForm[Any]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self._amounts().items():
            if isinstance(amount := self.initial.get(name), int):
                typed = typed_amount(amount, field.unit_among(self.initial))
                self.initial[name] = typed if amount or field.shows_zero else ""

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        for name, field in self._amounts().items():
            unit = field.unit_among(data)
            try:
                if name in data:
                    data[name] = read_amount(data[name], unit, name) if data[name] else None
            except Refused as refusal:
                show_refusal(self, refusal)
        return data

    def _amounts(self) -> dict[str, Amount]:
        return {name: field for name, field in self.fields.items() if isinstance(field, Amount)}

    def _post_clean(self) -> None:
        # The service checks the row, in better words than the name of a constraint.
        construct_instance(self, self.instance, self._meta.fields, self._meta.exclude)


class BookingForm(SentOnce, MoneyForm):
    """Sent twice it books once, unless the first booking has been taken back in between."""

    def store_once(self, row: Repeatable, store: Callable[[], object]) -> bool:
        is_new = super().store_once(row, store)
        while not is_new and _was_taken_back(row):
            row.id = uuid5(row.id, "anew")
            is_new = store_once(type(row)._default_manager.filter(pk=row.id).first, store)[1]
        return is_new


def _was_taken_back(row: Repeatable) -> bool:
    if isinstance(row, Voucher):
        return Voucher.objects.filter(reverses=row.id).exists()
    if isinstance(row, Withdrawable):
        return type(row)._default_manager.filter(pk=row.id).exclude(withdrawn_at=None).exists()
    return False


def clear_unused(form: forms.BaseForm, name: str, empty: object) -> None:
    """Empty a field that the page has hidden. What was typed into it is refused, not dropped."""
    if form.cleaned_data.get(name) and name in form.changed_data:
        form.add_error(name, _("This does not go with your choice above. Clear it."))
    else:
        form.cleaned_data[name] = empty

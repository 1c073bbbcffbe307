"""The treasurer's forms, for the admin and the pages alike: euros instead of cents."""

from decimal import Decimal
from typing import Any

from django import forms
from django.forms.models import construct_instance
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from clubs.base.forms import show_refusal
from clubs.base.refusals import Refused
from clubs.models import Player
from leagues.money.models import CENT, Cause
from leagues.money.services.units import read_amount

FEES = ["monthly_dues", "guest_fee", "absence_fee", "excused_fee"]


PRICE_FIELDS = ["event", "hand", "amount", "unit", "to"]


HINTS: dict[str, Any] = {
    Cause.PAYMENT: _("The debtor pays the creditor. Any excess turns the balance round."),
    Cause.ROUND: _("The debtor bought one drink for each of the chosen players."),
    Cause.CONVERSION: _("The debtor owes money instead of these drinks."),
    Cause.OPENING: _("A debt from before. With the kitty on both sides: its opening cash."),
    Cause.EXPENSE: _("Paid from the cash box, unless you name the player who laid it out."),
}


class Amount(forms.CharField):
    """Euros when the form's unit is money or `euros` is set, else a count."""

    def __init__(self, label: Any = None, *, euros: bool = False, **kwargs: Any) -> None:
        self.euros = euros
        kwargs.setdefault("help_text", _("In euros.") if euros else _("In euros, or as a count."))
        widget = forms.TextInput({"inputmode": "decimal", "size": 9})
        super().__init__(label=label or _("Amount"), widget=widget, **kwargs)


class Players(forms.ModelMultipleChoiceField[Player]):
    """Offers what `MoneyAdmin.players` gives."""

    def __init__(self, label: Any) -> None:
        widget = forms.CheckboxSelectMultiple
        super().__init__(Player.objects.none(), label=label, required=False, widget=widget)


class MoneyForm(forms.ModelForm[Any]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, unit in self._amounts(self.initial).items():
            if isinstance(amount := self.initial.get(name), int) and unit == CENT:
                self.initial[name] = number_format(Decimal(amount).scaleb(-2), 2) if amount else ""

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        for name, unit in self._amounts(data).items():
            try:
                if name in data:
                    data[name] = read_amount(data[name], unit, name) if data[name] else None
            except Refused as refusal:
                show_refusal(self, refusal)
        return data

    def _amounts(self, values: Any) -> dict[str, str]:
        return {
            name: CENT if field.euros else values.get("unit", CENT)
            for name, field in self.fields.items()
            if isinstance(field, Amount)
        }

    def _post_clean(self) -> None:
        # The service checks the row, in better words than the name of a constraint.
        construct_instance(self, self.instance, self._meta.fields, self._meta.exclude)


class PriceForm(MoneyForm):
    hand = forms.CharField(label=_("hand"), required=False, widget=forms.TextInput({"size": 3}))
    amount = Amount()

    def has_changed(self) -> bool:
        """A copied row counts although it is unchanged, and a row without an event does not."""
        return bool(self["event"].data or self["amount"].data)


class TariffForm(MoneyForm):
    monthly_dues = Amount(_("Monthly dues"), euros=True, required=False)
    guest_fee = Amount(_("Guest fee"), euros=True, required=False)
    absence_fee = Amount(_("Flat sum"), euros=True, required=False)
    excused_fee = Amount(_("Flat sum when excused"), euros=True, required=False)

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        return data | {fee: data.get(fee) or 0 for fee in FEES}

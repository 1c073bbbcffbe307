"""The treasurer's forms, for the admin and the pages alike: euros instead of cents."""

from decimal import Decimal
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.forms.models import construct_instance
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from clubs.base.forms import SentOnce, show_refusal
from clubs.base.refusals import Refused
from clubs.models import Player
from games.rules.names import renamed
from leagues.money.models import CENT, Voucher
from leagues.money.services.pickers import earlier_guests
from leagues.money.services.units import read_amount
from leagues.money.services.voucher_kinds import Kind

FEES = ["monthly_dues", "guest_fee", "absence_fee", "excused_fee"]
PRICE_FIELDS = ["event", "hand", "amount", "unit", "to"]
VOUCHER_LABELS = {"debtor": _("Who owes"), "creditor": _("To whom")}


class Amount(forms.CharField):
    """Euros when the form's unit is money or `euros` is set, else a count."""

    def __init__(self, label: Any = None, *, euros: bool = False, **kwargs: Any) -> None:
        self.euros = euros
        kwargs.setdefault("help_text", _("In euros.") if euros else _("In euros, or as a count."))
        widget = forms.TextInput({"inputmode": "decimal", "size": 9})
        super().__init__(label=label or _("Amount"), widget=widget, **kwargs)


class Players(forms.ModelMultipleChoiceField[Player]):
    """Empty until `offer_players` fills it."""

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

    def __init__(self, *args: Any, hand_names: str = "standard", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if event := self.fields.get("event"):
            choices = event.widget.choices
            event.widget.choices = [(key, renamed(label, hand_names)) for key, label in choices]

    def has_changed(self) -> bool:
        """A copied row counts although it is unchanged, and an empty one does not."""
        return any(self[name].data for name in ("event", "hand", "amount"))


class TariffForm(MoneyForm):
    monthly_dues = Amount(_("Monthly dues"), euros=True, required=False)
    guest_fee = Amount(_("Guest fee"), euros=True, required=False)
    absence_fee = Amount(_("Flat sum"), euros=True, required=False)
    excused_fee = Amount(_("Flat sum when excused"), euros=True, required=False)

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        return data | {fee: data.get(fee) or 0 for fee in FEES}


def voucher_form(kind: type[Kind], *leading: str) -> type[MoneyForm]:
    """Asks for the fields of this kind, after the `leading` ones."""
    names = list(dict.fromkeys([*leading, *kind.fields, "date", "note"]))
    special = {
        "unit": forms.ChoiceField(label=_("Unit")),
        "amount": Amount(euros="unit" not in names),
        "price": Amount(_("Price of one"), euros=True),
        "players": Players(_("Who got a drink")),
    }

    class Meta:
        model = Voucher
        fields = names
        labels = {**VOUCHER_LABELS, **kind.labels}

    declared = {name: field for name, field in special.items() if name in names}
    return type(f"{kind.__name__}Form", (SentOnce, MoneyForm), {"Meta": Meta, **declared})

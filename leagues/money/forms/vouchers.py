from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.base.forms import SentOnce
from leagues.money.forms.base import Amount, MoneyForm, Players
from leagues.money.models import Method, Voucher
from leagues.money.services.voucher_kinds import Kind

LABELS = {"debtor": _("Who owes"), "creditor": _("To whom")}


def voucher_form(kind: type[Kind], *leading: str, with_bank: bool = True) -> type[MoneyForm]:
    """Asks for the fields of this kind, after the `leading` ones."""
    names = list(dict.fromkeys([*leading, *kind.fields, "date", "note"]))
    if "method" in kind.optional and not with_bank:
        names.remove("method")
    special = {
        "unit": forms.ChoiceField(label=_("Unit")),
        "amount": Amount(euros="unit" not in names),
        "price": Amount(_("Price of one"), euros=True),
        "players": Players(_("Who got a drink")),
        "method": forms.TypedChoiceField(
            label=kind.labels.get("method", _("box or bank")),
            choices=Method,
            required="method" not in kind.optional,
            empty_value=Method.CASH,
        ),
    }

    class Meta:
        model = Voucher
        fields = names
        labels = {**LABELS, **kind.labels}

    declared = {name: field for name, field in special.items() if name in names}
    return type(f"{kind.__name__}Form", (SentOnce, MoneyForm), {"Meta": Meta, **declared})

from collections.abc import Callable

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.base.refusals import Conflict
from clubs.models import Repeatable
from leagues.money.forms.base import Amount, BookingForm, Players
from leagues.money.models import CENT, Method, Voucher
from leagues.money.services.units import format_amount
from leagues.money.services.voucher_kinds import VoucherKind
from leagues.money.services.vouchers import overdrawn_by

LABELS = {"debtor": _("Who owes"), "creditor": _("To whom")}


class Overdrawn(Conflict):
    def __init__(self, method: Method, left: int) -> None:
        question = (
            _("That would leave %(left)s in the bank. Is the amount right?")
            if method == Method.BANK
            else _(
                "That would leave %(left)s in the cash box. Is the amount right, and did the "
                "money come from the box?"
            )
        )
        super().__init__("overdrawn", question % {"left": format_amount(left, CENT)})


class VoucherForm(BookingForm):
    """It asks before more leaves the box or the bank than the books say is there."""

    overdraw = forms.BooleanField(
        label=_("Yes, book it anyway"), required=False, widget=forms.HiddenInput
    )

    def store_once(self, row: Repeatable, store: Callable[[], object]) -> bool:
        def store_if_covered() -> None:
            store()
            if not self.cleaned_data["overdraw"] and (lack := overdrawn_by(self.instance)):
                self.offer_to_overdraw()
                raise Overdrawn(*lack)

        return super().store_once(row, store_if_covered)

    def offer_to_overdraw(self) -> None:
        self.fields["overdraw"].widget = forms.CheckboxInput()
        self.order_fields(["overdraw"])


def voucher_form(
    kind: type[VoucherKind], *leading: str, with_bank: bool = True
) -> type[VoucherForm]:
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
    return type(f"{kind.__name__}Form", (VoucherForm,), {"Meta": Meta, **declared})

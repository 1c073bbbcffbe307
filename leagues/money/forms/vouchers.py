from collections.abc import Callable

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from clubs.base.locks import lock_club
from clubs.base.refusals import Conflict
from clubs.models import Player, Repeatable, User
from leagues.money.forms.base import Amount, BookingForm, Players
from leagues.money.models import CENT, Category, Method, Receipt, Voucher
from leagues.money.services.receipts import MOST_MEGABYTES, attach_receipt
from leagues.money.services.units import format_amount
from leagues.money.services.voucher_kinds.base import VoucherKind
from leagues.money.services.vouchers import enter_voucher, overdrawn_by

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


class ReceiptFile(forms.FileField):
    def __init__(self, *, required: bool = True) -> None:
        super().__init__(
            label=_("receipt"),
            help_text=format_lazy(
                _("A photo or a PDF of at most {most} MB. Only members see it."),
                most=MOST_MEGABYTES,
            ),
            widget=forms.FileInput({"accept": "image/jpeg,image/png,application/pdf"}),
            required=required,
        )


class VoucherForm(BookingForm):
    """A voucher's form asks before more leaves box or bank than the books say is there."""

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

    def enter(self, user: User) -> None:
        """Book the voucher with its players and its receipt."""
        voucher, file = self.instance, self.cleaned_data.get("file")
        if file:
            # Storing a receipt takes the club's lock, which comes before that of the books.
            lock_club(voucher.club_id)
        enter_voucher(user, voucher, [one.pk for one in self.cleaned_data.get("players", ())])
        if file:
            attach_receipt(user, Receipt(club=voucher.club, voucher=voucher), file)

    def offer_to_overdraw(self) -> None:
        self.fields["overdraw"].widget = forms.CheckboxInput()
        self.order_fields(["overdraw"])


def voucher_form(
    kind: type[VoucherKind], *leading: str, with_bank: bool = True
) -> type[VoucherForm]:
    """Make a form that asks for the fields of this kind, after the `leading` ones."""
    names = list(dict.fromkeys([*leading, *kind.fields, "date", "note"]))
    if "method" in kind.optional and not with_bank:
        names.remove("method")
    special = {
        "unit": forms.ChoiceField(label=_("Unit")),
        "amount": Amount(kind.labels.get("amount"), euros="unit" not in names),
        "price": Amount(_("Price of one"), euros=True),
        "players": Players(kind.labels.get("players")),
        "category": forms.TypedChoiceField(
            label=_("category"), choices=Category, required=False, empty_value=Category.OTHER
        ),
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
    if kind.has_receipt:
        declared["file"] = ReceiptFile(required=False)
    if kind.needs_player:
        declared[kind.needs_player] = forms.ModelChoiceField(
            Player.objects.none(), label=Meta.labels[kind.needs_player]
        )
    return type(f"{kind.__name__}Form", (VoucherForm,), {"Meta": Meta, **declared})

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from clubs.base.access import clubs_of
from clubs.base.admin import user_of
from clubs.base.forms import SentOnce
from clubs.models import Player, Role, User
from leagues.money.admin.base import BY_CLUB, AddOnlyAdmin
from leagues.money.forms import HINTS, Amount, MoneyForm, Players
from leagues.money.models import CENT, DRINK, Balance, Cause, LedgerEntry, Voucher
from leagues.money.services.units import format_amount
from leagues.money.services.vouchers import enter_voucher, reverse_voucher

PAIR = ["debtor", "creditor", "unit", "amount"]
FIELDS: dict[str, list[str]] = {
    Cause.PAYMENT: PAIR,
    Cause.ROUND: ["debtor", "players"],
    Cause.CONVERSION: [*PAIR, "price"],
    Cause.OPENING: PAIR,
    Cause.EXPENSE: ["creditor", "amount"],
}


def _kind(request: HttpRequest) -> str:
    kind = request.POST.get("kind") or request.GET.get("kind")
    return kind if kind in FIELDS else Cause.PAYMENT


class VoucherForm(SentOnce, MoneyForm):
    kind = forms.CharField(widget=forms.HiddenInput)
    amount = Amount()
    price = Amount(_("Price of one"), euros=True)
    players = Players(_("Who got a drink"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in self.fields.keys() - set(self._meta.fields or ()):
            del self.fields[name]
        for name in ("debtor", "creditor"):
            if isinstance(field := self.fields.get(name), forms.ModelChoiceField):
                field.empty_label = _("Kitty")
        if "date" in self.fields:
            self.fields["date"].help_text = _("Leave it empty for today.")


@admin.register(Voucher)
class VoucherAdmin(AddOnlyAdmin[Voucher]):
    form = VoucherForm
    change_list_template = "admin/money/vouchers.html"
    list_display = ["date", "what", "parties", "shown_amount", "note", "stands"]
    shown = [*list_display, "booked", "club", "created_at"]
    list_filter = ["kind", BY_CLUB]
    list_select_related = ["debtor", "creditor", "reversed_by"]
    ordering = ["-date", "-created_at"]
    actions = ["reverse"]

    def get_fieldsets(self, request: HttpRequest, obj: Voucher | None = None) -> Any:
        if obj:
            return [(None, {"fields": self.shown})]
        kind = _kind(request)
        fields = ["sending", "kind", "club", "date", *FIELDS[kind], "note"]
        return [(Cause(kind).label, {"fields": fields, "description": HINTS[kind]})]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        kind = _kind(request)
        return {"kind": kind, "unit": DRINK if kind == Cause.CONVERSION else CENT}

    def players(self, request: HttpRequest) -> QuerySet[Player]:
        """Those who have left stay on offer until they are square."""
        mine = clubs_of(user_of(request), Role.TREASURER)
        open_ = Balance.objects.filter(club__in=mine)
        owing = Q(pk__in=open_.values("debtor")) | Q(pk__in=open_.values("creditor"))
        return Player.objects.filter(Q(active=True) | owing, club__in=mine)

    def save_model(self, request: HttpRequest, obj: Voucher, form: Any, change: bool) -> None:
        drinkers = [player.pk for player in form.cleaned_data.get("players", ())]
        self.save_once(request, form, lambda: enter_voucher(user_of(request), obj, drinkers))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        # Django's long title would run under the five buttons.
        context = {"title": capfirst(_("vouchers")), "kinds": [Cause(kind) for kind in FIELDS]}
        return super().changelist_view(request, context)

    @admin.action(description=_("Reverse"), permissions=["add"])
    def reverse(self, request: HttpRequest, rows: QuerySet[Voucher]) -> None:
        def reverse_one(user: User, voucher: Voucher) -> None:
            reverse_voucher(user, Voucher(club=voucher.club, reverses=voucher))

        self.for_each(request, rows, reverse_one)

    @admin.display(description=_("kind"))
    def what(self, voucher: Voucher) -> str:
        text = voucher.get_kind_display()
        if voucher.price:
            text = f"{text} ({format_amount(voucher.price, CENT)})"
        return _("Reversed: %(cause)s") % {"cause": text} if voucher.reverses_id else text

    @admin.display(description=_("who"))
    def parties(self, voucher: Voucher) -> str:
        if voucher.kind == Cause.ROUND or voucher.debtor_id == voucher.creditor_id:
            return self.shown_debtor(voucher)
        return f"{self.shown_debtor(voucher)} → {self.shown_creditor(voucher)}"

    @admin.display(description=_("in force"), boolean=True)
    def stands(self, voucher: Voucher) -> bool:
        return not hasattr(voucher, "reversed_by")

    @admin.display(description=_("ledger"))
    def booked(self, voucher: Voucher) -> str:
        entries = LedgerEntry.objects.filter(club=voucher.club_id, source=voucher.pk).order_by("id")
        return "; ".join(
            f"{self.shown_debtor(one)} → {self.shown_creditor(one)}: {self.shown_amount(one)}"
            for one in entries
        )

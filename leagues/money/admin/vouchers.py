from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from clubs.base.admin import BY_CLUB, REFUSAL, user_of
from clubs.models import Player, User
from leagues.money.admin.base import AddOnlyAdmin, wait_for_books
from leagues.money.forms.vouchers import Overdrawn, VoucherForm, voucher_form
from leagues.money.models import CENT, Cause, LedgerEntry, Voucher
from leagues.money.services.pickers import payers
from leagues.money.services.units import format_amount
from leagues.money.services.voucher_kinds import KINDS
from leagues.money.services.voucher_kinds.base import VoucherKind
from leagues.money.services.voucher_kinds.debts import Payment
from leagues.money.services.vouchers import reverse_voucher


def _kind(request: HttpRequest) -> type[VoucherKind]:
    return KINDS.get(request.POST.get("kind") or request.GET.get("kind", ""), Payment)


@admin.register(Voucher)
class VoucherAdmin(AddOnlyAdmin[Voucher]):
    change_list_template = "admin/money/vouchers.html"
    list_display = ["date", "what", "parties", "shown_amount", "note", "stands"]
    shown = [*list_display, "method", "booked", "carried_to", "club", "created_at"]
    list_filter = ["kind", "method", BY_CLUB]
    list_select_related = ["debtor", "creditor", "reversed_by"]
    ordering = ["-date", "-created_at"]
    actions = ["reverse"]

    def get_fieldsets(self, request: HttpRequest, obj: Voucher | None = None) -> Any:
        if obj:
            return [(None, {"fields": self.shown})]
        kind = _kind(request)
        fields = list(voucher_form(kind, "kind", "club").base_fields)
        return [(kind.cause.label, {"fields": fields, "description": kind.hint})]

    def get_form(
        self, request: HttpRequest, obj: Voucher | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        if not obj:
            form = voucher_form(_kind(request), "kind", "club")
            kwargs |= {"form": form, "widgets": {"kind": forms.HiddenInput}}
        return super().get_form(request, obj, change, **kwargs)

    def fill_pickers(self, request: HttpRequest, form: forms.BaseForm) -> None:
        for name, field in form.fields.items():
            if name in ("debtor", "creditor") and isinstance(field, forms.ModelChoiceField):
                field.empty_label = "…" if field.required else _("Kitty")
            elif name == "date":
                field.help_text = _("Leave it empty for today.")
        if isinstance(form, VoucherForm) and isinstance(request.META.get(REFUSAL), Overdrawn):
            form.offer_to_overdraw()
        super().fill_pickers(request, form)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"kind": _kind(request).cause, "unit": _kind(request).unit}

    def players(self, request: HttpRequest) -> QuerySet[Player]:
        return payers(self.clubs(request))

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        wait_for_books(request, self.clubs(request))
        return super().add_view(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Voucher, form: Any, change: bool) -> None:
        self.save_once(request, form, lambda: form.enter(user_of(request)))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        # Django's long title would run under the buttons.
        context = {"title": capfirst(_("vouchers")), "kinds": [Cause(kind) for kind in KINDS]}
        return super().changelist_view(request, context)

    @admin.action(description=_("Reverse"), permissions=["add"])
    def reverse(self, request: HttpRequest, rows: QuerySet[Voucher]) -> HttpResponse | None:
        def reverse_one(user: User, voucher: Voucher) -> None:
            reverse_voucher(user, Voucher(club=voucher.club, reverses=voucher))

        def describe(voucher: Voucher) -> str:
            return f"{voucher}, {voucher.parties}: {self.shown_amount(voucher)}"

        return self.confirm_each(request, rows, reverse_one, _("Reverse these vouchers?"), describe)

    @admin.display(description=_("kind"))
    def what(self, voucher: Voucher) -> str:
        text = voucher.get_kind_display()
        if voucher.price:
            text = f"{text} ({format_amount(voucher.price, CENT)})"
        return _("Reversed: %(cause)s") % {"cause": text} if voucher.reverses_id else text

    @admin.display(description=_("who"))
    def parties(self, voucher: Voucher) -> str:
        return voucher.parties

    @admin.display(description=_("in force"), boolean=True)
    def stands(self, voucher: Voucher) -> bool:
        return not hasattr(voucher, "reversed_by")

    @admin.display(description=_("ledger"))
    def booked(self, voucher: Voucher) -> str:
        entries = LedgerEntry.objects.filter(source=voucher.pk).order_by("id")
        return "; ".join(
            f"{self.shown_debtor(one)} → {self.shown_creditor(one)}: {self.shown_amount(one)}"
            for one in entries
            # Asked for the club too, SQLite would walk its whole ledger.
            if one.club_id == voucher.club_id
        )

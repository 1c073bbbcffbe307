"""Own rates, reported payments, reminders, receipts and the PayPal link."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from clubs.base.admin import user_of
from clubs.models import Role
from leagues.money.admin.base import AddOnlyAdmin, M, MoneyAdmin
from leagues.money.forms.base import MoneyForm
from leagues.money.forms.dues import OwnRateForm
from leagues.money.models import CENT, OwnRate, PayPalLink, Receipt, Reminder, ReportedPayment
from leagues.money.services import own_rates, paying, receipts
from leagues.money.services.reported_payments import withdraw_report
from leagues.money.services.units import format_amount
from leagues.money.services.vouchers import confirm_payment


@admin.display(description=_("amount"))
def euros(row: OwnRate | ReportedPayment) -> str:
    return format_amount(row.amount, CENT)


@admin.register(OwnRate)
class OwnRateAdmin(AddOnlyAdmin[OwnRate]):
    form = OwnRateForm
    fields = ["club", "player", *OwnRateForm.Meta.fields, "sending"]
    shown = list_display = ["player", euros, "starts_on", "ends_on", "withdrawn_at", "club"]
    ordering = ["-created_at"]
    actions = ["withdraw"]

    def save_model(self, request: HttpRequest, obj: OwnRate, form: Any, change: bool) -> None:
        self.save_once(request, form, lambda: own_rates.add_rate(user_of(request), obj))

    @admin.action(description=_("Withdraw"), permissions=["add"])
    def withdraw(self, request: HttpRequest, rows: QuerySet[OwnRate]) -> HttpResponse | None:
        return self.confirm_each(request, rows, own_rates.withdraw_rate, _("Withdraw"))


class MadeElsewhereAdmin(AddOnlyAdmin[M]):
    """The club's pages make these rows. Here the treasurer only acts on them."""

    ordering = ["-created_at"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_act_permission(self, request: HttpRequest) -> bool:
        return self.may(request, self.writer)


@admin.register(ReportedPayment)
class ReportedPaymentAdmin(MadeElsewhereAdmin[ReportedPayment]):
    shown = list_display = ["player", euros, "date", "method", "waits", "club"]
    list_select_related = ["player", "club", "payment__reversed_by"]
    actions = ["confirm", "withdraw"]

    @admin.display(description=_("waiting"), boolean=True)
    def waits(self, reported: ReportedPayment) -> bool:
        return reported.is_waiting

    @admin.action(description=_("The money has come"), permissions=["act"])
    def confirm(self, request: HttpRequest, rows: QuerySet[ReportedPayment]) -> None:
        self.for_each(request, rows, confirm_payment)

    @admin.action(description=_("Withdraw"), permissions=["act"])
    def withdraw(
        self, request: HttpRequest, rows: QuerySet[ReportedPayment]
    ) -> HttpResponse | None:
        return self.confirm_each(request, rows, withdraw_report, _("Withdraw"))


@admin.register(Reminder)
class ReminderAdmin(MadeElsewhereAdmin[Reminder]):
    reader = Role.TREASURER
    shown = list_display = ["player", "created_at", "club"]


@admin.register(Receipt)
class ReceiptAdmin(MadeElsewhereAdmin[Receipt]):
    shown = list_display = ["file", "created_at", "club"]
    list_display_links = None
    list_select_related = ["voucher", "club"]
    actions = ["remove"]

    @admin.display(description=_("receipt"))
    def file(self, receipt: Receipt) -> str:
        address = reverse("web:receipt", args=[receipt.club_id, receipt.pk])
        return format_html('<a href="{}">{}</a>', address, f"{receipt} {receipt.voucher.note}")

    @admin.action(description=_("Remove"), permissions=["act"])
    def remove(self, request: HttpRequest, rows: QuerySet[Receipt]) -> HttpResponse | None:
        return self.confirm_each(request, rows, receipts.remove_receipt, _("Remove"))


@admin.register(PayPalLink)
class PayPalLinkAdmin(MoneyAdmin[PayPalLink]):
    service = staticmethod(paying.save_paypal_link)
    form = MoneyForm
    fields = ["club", "handle"]
    list_display = ("handle", "club")
    actions = ["remove"]

    @admin.action(description=_("Remove"), permissions=["change"])
    def remove(self, request: HttpRequest, rows: QuerySet[PayPalLink]) -> HttpResponse | None:
        return self.confirm_each(request, rows, paying.remove_paypal_link, _("Remove"))

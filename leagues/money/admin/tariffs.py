from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from clubs.base.access import clubs_of
from clubs.base.admin import user_of
from clubs.models import Club, Role
from leagues.money.admin.base import AddOnlyAdmin, MoneyAdmin, asked_for
from leagues.money.forms.base import MoneyForm
from leagues.money.forms.tariffs import TariffEditor
from leagues.money.models import BankAccount, Tariff, Unit
from leagues.money.services import bank, tariffs, units
from leagues.money.services.wording import Wording


@admin.register(Unit)
class UnitAdmin(MoneyAdmin[Unit]):
    service = staticmethod(units.save_unit)
    form = MoneyForm
    fields = ["club", "name", "code"]
    list_display = ["name", "code", "club"]
    fixed = ("club", "code")


@admin.register(BankAccount)
class BankAccountAdmin(MoneyAdmin[BankAccount]):
    service = staticmethod(bank.save_account)
    form = MoneyForm
    fields = ["club", "holder", "iban", "bic"]
    list_display = ["holder", "iban", "bic", "has_code", "club"]
    actions = ["remove"]

    @admin.action(description=_("Remove the bank account"), permissions=["change"])
    def remove(self, request: HttpRequest, rows: QuerySet[BankAccount]) -> HttpResponse | None:
        return self.confirm_each(request, rows, bank.remove_account, _("Remove the bank account"))

    @admin.display(description=_("QR code for a banking app"), boolean=True)
    def has_code(self, account: BankAccount) -> bool:
        return bank.allows_code(account.iban, account.bic)


def _chosen_club(request: HttpRequest) -> Club | None:
    """Return the club that `?club=` names, or else the user's only one."""
    clubs = clubs_of(user_of(request), Role.TREASURER)
    found = asked_for(request, "club", clubs) or clubs[:2]
    return found[0] if len(found) == 1 else None


@admin.register(Tariff)
class TariffAdmin(AddOnlyAdmin[Tariff]):
    list_display = ["starts_on", "club", "fees", "withdrawn_at"]
    list_select_related = ["club"]
    shown = ["starts_on", "club", "prices", "fees", "withdrawn_at", "replaced"]
    ordering = ["-starts_on", "-created_at"]
    actions = ["withdraw"]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Whoever has several clubs first says whose tariff is copied."""
        if not self.has_add_permission(request):
            raise PermissionDenied
        context = {**self.admin_site.each_context(request), "opts": self.opts}
        if not (club := _chosen_club(request)):
            context |= {"title": _("For which club?"), "clubs": self.clubs(request)}
            return TemplateResponse(request, "admin/money/which_club.html", context)
        sent = request.POST if request.method == "POST" else None
        editor = TariffEditor(club, sent, request.GET.get("template"))
        if editor.save(user_of(request)):
            if editor.is_new:
                self.log_addition(request, editor.form.instance, [{"added": {}}])
            self.message_user(request, editor.outcome, messages.SUCCESS)
            return redirect("admin:leagues_tariff_changelist")
        context |= {"title": _("Change the prices"), "subtitle": club.name, "editor": editor}
        return TemplateResponse(request, "admin/money/new_tariff.html", context)

    @admin.action(description=_("Withdraw"), permissions=["add"])
    def withdraw(self, request: HttpRequest, rows: QuerySet[Tariff]) -> HttpResponse | None:
        question = _("Withdraw this tariff? Its evenings then cost what the tariff before it says.")
        return self.confirm_each(request, rows, tariffs.withdraw_tariff, question)

    @admin.display(description=_("prices"))
    def prices(self, tariff: Tariff) -> str:
        sentences = Wording(tariff.club).sentences(tariffs.Terms(tariff, list(tariff.prices.all())))
        return format_html_join("", "{}.<br>", zip(sentences))

    @admin.display(description=_("fees"))
    def fees(self, tariff: Tariff) -> str:
        return format_html_join("", "{}: {}<br>", Wording(tariff.club).fees(tariff))

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.forms.models import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from clubs.base.access import clubs_of
from clubs.base.admin import user_of
from clubs.base.refusals import Refused
from clubs.models import Club, Role
from games.rules.names import renamed
from leagues.money.admin.base import AddOnlyAdmin, MoneyAdmin, amount_of, asked_for, unit_field
from leagues.money.forms import FEES, PRICE_FIELDS, MoneyForm, PriceForm, TariffForm
from leagues.money.models import CENT, BankAccount, Price, Tariff, Unit
from leagues.money.services import bank, tariffs, units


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
    """The one that `?club=` names, or the user's only one."""
    clubs = clubs_of(user_of(request), Role.TREASURER)
    found = asked_for(request, "club", clubs) or clubs[:2]
    return found[0] if len(found) == 1 else None


def _todays_terms(request: HttpRequest) -> tariffs.Terms:
    """A new tariff starts as a copy of today's, so that only the change is typed."""
    if club := _chosen_club(request):
        return tariffs.terms_on(club.pk, club.today())
    return tariffs.Terms(Tariff(), tariffs.one_drink_each())


class PriceInline(admin.TabularInline[Price, Tariff]):
    model = Price
    form = PriceForm
    max_num = tariffs.MOST_PRICES

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return ["shown_event", "hand", "shown_amount", "to"] if obj else PRICE_FIELDS

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.get_fields(request, obj) if obj else []

    def get_extra(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> int:
        return 0 if obj else len(_todays_terms(request).prices) + 2

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "unit":
            return unit_field(request, db_field)
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    # The tariff's page has checked the role.
    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return obj is None

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return obj is None

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return obj is None

    @admin.display(description=_("event"))
    def shown_event(self, price: Price) -> str:
        return renamed(price.get_event_display(), price.tariff.club.hand_names) if price.pk else ""

    @admin.display(description=_("amount"))
    def shown_amount(self, price: Price) -> str:
        return amount_of(price, price.tariff.club_id) if price.pk else ""


@admin.register(Tariff)
class TariffAdmin(AddOnlyAdmin[Tariff]):
    form = TariffForm
    inlines = [PriceInline]
    fields = [
        *("club", "starts_on", "monthly_dues", "guest_fee"),
        *("absence", "absence_fee", "excused_fee", "excused_percent"),
    ]
    list_display = ["starts_on", "club", "dues", "guests", "absent", "excused", "withdrawn_at"]
    shown = [*list_display, "replaced"]
    ordering = ["-starts_on", "-created_at"]
    actions = ["withdraw"]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        initial = model_to_dict(
            _todays_terms(request).tariff, [*FEES, "absence", "excused_percent"]
        )
        club = _chosen_club(request)
        return {**initial, "club": club, "starts_on": club and club.today()}

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Whoever has several clubs first says whose tariff is copied."""
        if request.method == "POST" or _chosen_club(request) or not self.clubs(request):
            return super().add_view(request, *args, **kwargs)
        context = {"title": _("For which club?"), "clubs": self.clubs(request)}
        context |= self.admin_site.each_context(request)
        return TemplateResponse(request, "admin/money/which_club.html", context)

    def get_formset_kwargs(self, request: HttpRequest, obj: Any, inline: Any, prefix: str) -> Any:
        kwargs = super().get_formset_kwargs(request, obj, inline, prefix)
        if club := _chosen_club(request):
            kwargs["form_kwargs"] = {"hand_names": club.hand_names}
        if obj._state.adding and request.method == "GET":
            prices = _todays_terms(request).prices
            kwargs["initial"] = [model_to_dict(price, PRICE_FIELDS) for price in prices]
        return kwargs

    def save_model(self, request: HttpRequest, obj: Tariff, form: Any, change: bool) -> None:
        """A tariff is stored with its prices, in `save_formset`."""

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        rows = [row for row in formset if row.has_changed() and row not in formset.deleted_forms]
        formset.new_objects = [row.instance for row in rows]
        formset.changed_objects = formset.deleted_objects = []
        try:
            tariffs.add_tariff(user_of(request), form.instance, formset.new_objects)
        except Refused as refusal:
            match (refusal.attr or "").split("."):
                case ["prices", index, _field]:
                    refusal.detail = f"{rows[int(index)].instance}: {refusal.detail}"
            raise

    @admin.action(description=_("Withdraw"), permissions=["add"])
    def withdraw(self, request: HttpRequest, rows: QuerySet[Tariff]) -> HttpResponse | None:
        question = _("Withdraw this tariff? Its evenings then cost what the tariff before it says.")
        return self.confirm_each(request, rows, tariffs.withdraw_tariff, question)

    @admin.display(description=_("monthly dues"))
    def dues(self, tariff: Tariff) -> str:
        amount = units.format_amount(tariff.monthly_dues, CENT)
        if not tariff.monthly_dues:
            return amount
        first = _("first charged on %(day)s") % {"day": date_format(tariff.dues_from)}
        return f"{amount}, {first}"

    @admin.display(description=_("guest fee"))
    def guests(self, tariff: Tariff) -> str:
        return units.format_amount(tariff.guest_fee, CENT)

    @admin.display(description=_("absence costs"))
    def absent(self, tariff: Tariff) -> str:
        if tariff.absence == Tariff.Absence.FLAT:
            return units.format_amount(tariff.absence_fee, CENT)
        return tariff.get_absence_display()

    @admin.display(description=_("Excused"))
    def excused(self, tariff: Tariff) -> str:
        if tariff.absence == Tariff.Absence.AVERAGE:
            return f"{tariff.excused_percent} %"
        return units.format_amount(tariff.excused_fee, CENT)

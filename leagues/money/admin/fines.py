from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import linebreaksbr
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from clubs.base.admin import user_of
from clubs.base.forms import SentOnce
from clubs.models import Player, Role
from leagues.money.admin.base import AddOnlyAdmin, MoneyAdmin
from leagues.money.forms import Amount, MoneyForm, Players
from leagues.money.models import Closing, Fine, FineType
from leagues.money.services import closings, fines
from leagues.money.services.summary import summary


class FineTypeForm(MoneyForm):
    amount = Amount(required=False)


@admin.register(FineType)
class FineTypeAdmin(MoneyAdmin[FineType]):
    service = staticmethod(fines.save_fine_type)
    form = FineTypeForm
    fields = ["club", "name", "kind", "amount", "unit", "per", "active"]
    list_display = ["name", "kind", "shown_amount", "per", "active", "club"]
    ordering = ["name"]


class FineForm(SentOnce, MoneyForm):
    amount = Amount(required=False, help_text=_("Only for a free amount: euros, or a count."))

    def clean(self) -> dict[str, Any]:
        if listed := self.cleaned_data.get("fine_type"):
            self.cleaned_data["unit"] = listed.unit
        return super().clean()


@admin.register(Fine)
class FineAdmin(AddOnlyAdmin[Fine]):
    writer = Role.SCOREKEEPER
    form = FineForm
    fields = ["club", "evening", "date", "player", "fine_type", "quantity", "amount", "note"]
    fields += ["sending"]
    list_display = ["name", "player", "shown_day", "quantity", "shown_amount", "withdrawn_at"]
    shown = [*list_display, "note", "club", "created_at"]
    list_select_related = ["player", "evening"]
    ordering = ["-created_at"]
    actions = ["withdraw"]

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field = super().formfield_for_foreignkey(db_field, request, **kwargs)
        if db_field.name == "fine_type":
            field.queryset = field.queryset.filter(active=True).order_by("name")
        return field

    def save_model(self, request: HttpRequest, obj: Fine, form: Any, change: bool) -> None:
        self.save_once(request, form, lambda: fines.give_fine(user_of(request), obj))

    @admin.action(description=_("Withdraw"), permissions=["add"])
    def withdraw(self, request: HttpRequest, rows: QuerySet[Fine]) -> None:
        self.for_each(request, rows, fines.withdraw_fine)

    @admin.display(description=_("date"))
    def shown_day(self, fine: Fine) -> str:
        return date_format(fine.day)


class ClosingForm(MoneyForm):
    excused = Players(_("Excused"))
    present = Players(_("Came without playing"))


@admin.register(Closing)
class ClosingAdmin(AddOnlyAdmin[Closing]):
    form = ClosingForm
    fields = ["club", "evening", "excused", "present"]
    list_display = ["evening", "club", "created_at", "withdrawn_at"]
    shown = [*list_display, "shown_summary"]
    ordering = ["-created_at"]
    actions = ["reopen"]

    def players(self, request: HttpRequest) -> QuerySet[Player]:
        return super().players(request).filter(guest=False)

    def save_model(self, request: HttpRequest, obj: Closing, form: Any, change: bool) -> None:
        excused, present = (
            [player.pk for player in form.cleaned_data[mark]] for mark in ("excused", "present")
        )
        closings.close_evening(user_of(request), obj, excused, present)

    @admin.action(description=_("Reopen the evening"), permissions=["add"])
    def reopen(self, request: HttpRequest, rows: QuerySet[Closing]) -> None:
        self.for_each(request, rows, closings.reopen_evening)

    @admin.display(description=_("summary"))
    def shown_summary(self, closing: Closing) -> str:
        return linebreaksbr(summary(closing.club, closing.evening.date), autoescape=True)

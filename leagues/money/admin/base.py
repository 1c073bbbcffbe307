"""What the treasurer's admin pages share: units, players, and rows that are not edited."""

from collections.abc import Callable
from typing import Any, TypeVar

from django import forms
from django.contrib import admin
from django.db import models
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from clubs.base.access import clubs_of
from clubs.base.admin import ClubAdmin, user_of
from clubs.base.forms import SAVED_BEFORE
from clubs.models import Player, Role
from leagues.money.models import CENT, DRINK, Unit
from leagues.money.services.units import built_in_units, format_amount, unit_names

M = TypeVar("M", bound=models.Model)
BY_CLUB = ("club", admin.RelatedOnlyFieldListFilter)


def unit_field(request: HttpRequest, db_field: Any) -> forms.ChoiceField:
    own = Unit.objects.filter(club__in=clubs_of(user_of(request), Role.TREASURER))
    choices = {**built_in_units(), **dict(own.values_list("code", "name"))}
    return forms.ChoiceField(
        label=_("Unit"), choices=list(choices.items()), initial=db_field.get_default() or DRINK
    )


def amount_of(row: Any, club_id: Any) -> str:
    names = None if row.unit in (CENT, DRINK) else unit_names(club_id)
    return format_amount(row.amount, row.unit, names)


class MoneyAdmin(ClubAdmin[M]):
    writer: Role | None = Role.TREASURER
    list_filter = [BY_CLUB]

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "unit":
            return unit_field(request, db_field)
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def players(self, request: HttpRequest) -> QuerySet[Player]:
        mine = clubs_of(user_of(request), self.writer or self.reader)
        return Player.objects.filter(club__in=mine, active=True)

    def get_form(
        self, request: HttpRequest, obj: M | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        players = self.players(request)

        class Form(super().get_form(request, obj, change, **kwargs)):  # type: ignore[misc]
            # Not on the class's own fields, which all requests share.
            def __init__(self, *args: Any, **kwargs: Any) -> None:
                super().__init__(*args, **kwargs)
                for field in self.fields.values():
                    if (
                        isinstance(field, forms.ModelChoiceField)
                        and field.queryset is not None
                        and field.queryset.model is Player
                    ):
                        field.queryset = players

        return Form

    @admin.display(description=_("amount"))
    def shown_amount(self, row: Any) -> str:
        return amount_of(row, row.club_id) if row.amount else "–"

    @admin.display(description=_("debtor"), ordering="debtor__name")
    def shown_debtor(self, row: Any) -> str:
        return str(row.debtor or _("Kitty"))

    @admin.display(description=_("creditor"), ordering="creditor__name")
    def shown_creditor(self, row: Any) -> str:
        return str(row.creditor or _("Kitty"))


class AddOnlyAdmin(MoneyAdmin[M]):
    """`fields` are asked for once, and `shown` from then on."""

    shown: list[Any]

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def get_fields(self, request: HttpRequest, obj: M | None = None) -> Any:
        return self.shown if obj else super().get_fields(request)

    def save_once(self, request: HttpRequest, form: Any, save: Callable[[], object]) -> None:
        """For rows that a double click would book twice. The form is `SentOnce`."""
        if not form.store_once(form.instance, save):
            form.instance.refresh_from_db()
            self.message_user(request, SAVED_BEFORE)

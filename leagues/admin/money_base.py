"""What the treasurer's admin pages share: euros instead of cents, and rows that are not edited."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any, TypeVar

from django import forms
from django.contrib import admin
from django.db import models
from django.db.models import QuerySet
from django.forms.models import construct_instance
from django.http import HttpRequest
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from clubs.base.access import clubs_of
from clubs.base.admin import ClubAdmin, user_of
from clubs.base.forms import SAVED_BEFORE, show_refusal
from clubs.base.refusals import Refused
from clubs.models import Player, Role
from leagues.models.money import CENT, DRINK, Unit
from leagues.money.units import built_in_units, format_amount, read_amount, unit_names

M = TypeVar("M", bound=models.Model)
BY_CLUB = ("club", admin.RelatedOnlyFieldListFilter)


class Amount(forms.CharField):
    """Euros when the form's unit is money or `euros` is set, else a count."""

    def __init__(self, label: Any = None, *, euros: bool = False, **kwargs: Any) -> None:
        self.euros = euros
        kwargs.setdefault("help_text", _("In euros.") if euros else _("In euros, or as a count."))
        widget = forms.TextInput({"inputmode": "decimal", "size": 9})
        super().__init__(label=label or _("Amount"), widget=widget, **kwargs)


class Players(forms.ModelMultipleChoiceField[Player]):
    """Offers what `MoneyAdmin.players` gives."""

    def __init__(self, label: Any) -> None:
        widget = forms.CheckboxSelectMultiple
        super().__init__(Player.objects.none(), label=label, required=False, widget=widget)


class MoneyForm(forms.ModelForm[Any]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, unit in self._amounts(self.initial).items():
            if isinstance(amount := self.initial.get(name), int) and unit == CENT:
                self.initial[name] = number_format(Decimal(amount).scaleb(-2), 2) if amount else ""

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        for name, unit in self._amounts(data).items():
            try:
                if name in data:
                    data[name] = read_amount(data[name], unit, name) if data[name] else None
            except Refused as refusal:
                show_refusal(self, refusal)
        return data

    def _amounts(self, values: Any) -> dict[str, str]:
        return {
            name: CENT if field.euros else values.get("unit", CENT)
            for name, field in self.fields.items()
            if isinstance(field, Amount)
        }

    def _post_clean(self) -> None:
        # The service checks the row, in better words than the name of a constraint.
        construct_instance(self, self.instance, self._meta.fields, self._meta.exclude)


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

"""What the treasurer's admin pages share: units, players, and rows that are not edited."""

from collections.abc import Callable
from typing import Any, TypeVar
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.db import models
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from clubs.alphabet import Alphabetical
from clubs.base.access import clubs_of
from clubs.base.admin import BY_CLUB, ClubAdmin, name_clubs, user_of
from clubs.base.forms import SAVED_BEFORE
from clubs.models import Club, Player, Role
from games.models import Evening
from leagues.money.forms.base import offer_players
from leagues.money.models import CENT, DRINK, Unit
from leagues.money.services.units import built_in_units, format_amount, unit_names
from leagues.settlement.services import wait_until_settled

M = TypeVar("M", bound=models.Model)
EVENINGS_OFFERED = 20


def asked_for(request: HttpRequest, name: str, rows: QuerySet[M]) -> QuerySet[M]:
    """Narrow the rows to the one whose id the address gives under this name."""
    try:
        return rows.filter(pk=UUID(request.GET.get(name, "")))
    except ValueError:
        return rows.none()


def wait_for_books(request: HttpRequest, clubs: QuerySet[Club]) -> None:
    settled = [wait_until_settled(club_id) for club_id in clubs.values_list("pk", flat=True)]
    if not all(settled):
        messages.warning(request, _("The latest changes are still being booked. Reload soon."))


def unit_choices(request: HttpRequest) -> list[tuple[str, str]]:
    own = Unit.objects.filter(club__in=clubs_of(user_of(request), Role.TREASURER))
    return list({**built_in_units(), **dict(own.values_list("code", "name"))}.items())


def amount_of(row: Any, club_id: Any) -> str:
    names = None if row.unit in (CENT, DRINK) else unit_names(club_id)
    return format_amount(row.amount, row.unit, names)


class MoneyAdmin(ClubAdmin[M]):
    writer: Role | None = Role.TREASURER
    list_filter = [BY_CLUB]

    def clubs(self, request: HttpRequest) -> QuerySet[Club]:
        return clubs_of(user_of(request), self.writer or self.reader)

    def players(self, request: HttpRequest) -> QuerySet[Player]:
        return Player.objects.filter(club__in=self.clubs(request), active=True)

    def get_form(
        self, request: HttpRequest, obj: M | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        fill_pickers = self.fill_pickers

        class Form(super().get_form(request, obj, change, **kwargs)):  # type: ignore[misc]
            # Not on the class's own fields, which all requests share.
            def __init__(self, *args: Any, **kwargs: Any) -> None:
                super().__init__(*args, **kwargs)
                fill_pickers(request, self)

        return Form

    def fill_pickers(self, request: HttpRequest, form: forms.BaseForm) -> None:
        for name, field in form.fields.items():
            if name == "unit" and isinstance(field, forms.ChoiceField):
                field.choices = unit_choices(request)
            elif isinstance(field, forms.ModelChoiceField) and field.queryset is not None:
                if field.queryset.model is Player:
                    name_clubs(field, self.clubs(request))
                    offer_players(field, self.players(request))
                elif field.queryset.model is Evening:
                    self._offer_evenings(request, field)

    def _offer_evenings(self, request: HttpRequest, field: Any) -> None:
        """Offer the latest evenings, and the one that `?evening=` names."""
        offered = list(asked_for(request, "evening", field.queryset))
        for club in self.clubs(request):
            offered += club.evenings.filter(date__lte=club.today())[:EVENINGS_OFFERED]
        labels = {evening.pk: field.label_from_instance(evening) for evening in offered}
        field.widget.choices = [("", field.empty_label), *labels.items()]
        field.help_text = _("The latest evenings. For an older one, use the club's own pages.")

    @admin.display(description=_("amount"))
    def shown_amount(self, row: Any) -> str:
        return amount_of(row, row.club_id) if row.amount else "–"

    @admin.display(description=_("debtor"), ordering=Alphabetical("debtor__name"))
    def shown_debtor(self, row: Any) -> str:
        return str(row.debtor or _("Kitty"))

    @admin.display(description=_("creditor"), ordering=Alphabetical("creditor__name"))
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
        """Save through a `BookingForm`, so that a double click books once."""
        if not form.store_once(form.instance, save):
            form.instance.refresh_from_db()
            self.message_user(request, SAVED_BEFORE)

"""What a new club has yet to set up."""

from typing import NamedTuple

from django import template
from django.db.models import Model
from django.urls import reverse
from django.utils.translation import gettext as _

from clubs.models import Club
from leagues.money.models import BankAccount, FineType, Tariff
from leagues.planning.models import PlannedEvening
from leagues.transfer.models import Import

register = template.Library()


class SetupStep(NamedTuple):
    label: str
    url: str
    is_done: bool


@register.filter
def ends_a_step(page: str) -> bool:
    return page in {"members", "tariffs", "dues", "fines", "calendar", "money", "records"}


@register.simple_tag
def setup_steps(club: Club) -> list[SetupStep]:
    """Return no steps once all are done, or the owner has put the list away."""
    if not club.checklist:
        return []

    def has(model: type[Model]) -> bool:
        return model._default_manager.filter(club=club).exists()

    dates = [(_("Plan your evenings"), "new_calendar_rule", has(PlannedEvening))]
    steps = [
        (_("Get the members in"), "members", club.memberships.exclude(player=None).count() > 1),
        (_("Say what losing costs"), "new_tariff", has(Tariff)),
        (_("Tick your fines"), "starter_fines", has(FineType)),
        *(dates if club.calendar else []),
        (_("Add the bank account"), "bank_account", has(BankAccount)),
        (_("Bring in old records"), "records", has(Import)),
    ]
    if all(is_done for _label, _page, is_done in steps):
        return []
    return [SetupStep(label, reverse(f"web:{p}", args=[club.pk]), done) for label, p, done in steps]

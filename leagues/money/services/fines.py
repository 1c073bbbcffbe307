"""The catalogue of fines, and fines given by hand."""

import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from clubs.alphabet import Alphabetical
from clubs.base.access import require, require_same_club
from clubs.base.changes import note_change
from clubs.base.locks import lock_club
from clubs.base.refusals import Invalid, save_checked
from clubs.models import Role, User
from clubs.names import tidy
from games.models import Evening
from games.services.evenings import locked_date
from leagues.money.dates import refuse_future
from leagues.money.models import Fine, FineTo, FineType
from leagues.money.services.units import check_amount, check_unit, unit_names
from leagues.money.steps import check_steps, cost_in_steps
from leagues.money.withdrawal import withdraw
from leagues.seasons.services.guard import refuse_if_closed


@transaction.atomic
def save_fine_type(user: User | None, fine_type: FineType) -> FineType:
    """Fines already given keep their name and amount."""
    require(user, fine_type.club_id, Role.TREASURER)
    lock_club(fine_type.club_id)
    check_unit(fine_type.unit, unit_names(fine_type.club_id))
    if fine_type.kind == FineType.Kind.STEPPED:
        if fine_type.amount is not None:
            raise Invalid("invalid", _("Leave the amount empty: the steps set it."), "amount")
        fine_type.steps = check_steps(fine_type.steps, fine_type.unit)
    elif fine_type.steps:
        raise Invalid("invalid", _("Only a fine in steps has steps."), "steps")
    elif fine_type.kind != FineType.Kind.FREE:
        check_amount(fine_type.amount, fine_type.unit)
    elif fine_type.amount is not None:
        raise Invalid("invalid", _("Leave the amount empty: it is named with each fine."), "amount")
    fine_type.name = tidy(fine_type.name)
    others = FineType.objects.filter(club_id=fine_type.club_id).exclude(pk=fine_type.pk)
    if fine_type.name in others.values_list("name", flat=True):
        raise Invalid("name_taken", _("The catalogue has a fine of this name already."), "name")
    save_checked(fine_type)
    return fine_type


@transaction.atomic
def give_fine(user: User | None, fine: Fine) -> Fine:
    """A kind that is no longer offered is still taken: a phone may have given it offline."""
    require(user, fine.club_id, Role.SCOREKEEPER)
    require_same_club(
        fine.club_id, player=fine.player, fine_type=fine.fine_type, evening=fine.evening
    )
    if fine.evening and fine.date:
        raise Invalid("invalid", _("Give an evening or a date, not both."), "date")
    fine.to = fine.fine_type.to
    if not fine.evening and fine.to == FineTo.PLAYERS:
        detail = _("This fine goes to an evening's players, so it needs an evening.")
        raise Invalid("required", detail, "evening")
    if not fine.evening:
        fine.date = fine.date or fine.club.today()
    fine.amount = _amount(fine)
    fine.name, fine.unit, fine.entered_by = fine.fine_type.name, fine.fine_type.unit, user
    instead = _("Give the fine for a day after the season, and name the evening in its note.")
    day = _lock_day(fine, instead)
    save_checked(fine)
    refuse_future(day, fine.club.today(), "evening" if fine.evening else "date")
    note_change(fine.club_id, day, day)
    return fine


@transaction.atomic
def withdraw_fine(user: User | None, fine: Fine) -> Fine:
    require(user, fine.club_id, Role.SCOREKEEPER)
    instead = _("The treasurer can credit the amount to the player as an opening balance.")
    day = _lock_day(fine, instead)
    if withdraw(user, Fine.objects.filter(pk=fine.pk)):
        note_change(fine.club_id, day, day)
    fine.refresh_from_db()
    return fine


def fines_of(club_id: UUID, day: datetime.date) -> QuerySet[Fine]:
    """Return the fines of this date that were not withdrawn."""
    evenings = list(Evening.objects.filter(club_id=club_id, date=day).values_list("pk", flat=True))
    on_day = Q(evening__in=evenings) | Q(club_id=club_id, date=day)
    return Fine.objects.filter(on_day, withdrawn_at=None).order_by("created_at", "id")


def _lock_day(fine: Fine, if_closed: str) -> datetime.date:
    """Were the evening to move before this transaction ends, the wrong day would be settled."""
    if not fine.evening_id:
        return fine.day
    day = locked_date(fine.club_id, fine.evening_id)
    refuse_if_closed(fine.club_id, day, day, if_closed)
    return day


def _amount(fine: Fine) -> int:
    listed = fine.fine_type
    if not listed.counts and fine.quantity is not None:
        raise Invalid(
            "invalid", _("Leave the quantity empty: this fine counts nothing."), "quantity"
        )
    if listed.kind == FineType.Kind.FREE:
        return check_amount(fine.amount, listed.unit)
    if fine.amount is not None:
        raise Invalid("invalid", _("Leave the amount empty: the catalogue sets it."), "amount")
    price = listed.amount or 0
    if not listed.counts:
        return price
    quantity = check_amount(fine.quantity, "", "quantity")
    cost = cost_in_steps(listed.steps, quantity) if listed.steps else price * quantity
    return check_amount(cost, listed.unit, "quantity")


def fine_type_names(club_id: UUID) -> dict[str, str]:
    """Return the names of all kinds of fine, offered or not, by their ids as text."""
    kinds = FineType.objects.filter(club_id=club_id).order_by(Alphabetical("name"))
    return {str(id): name for id, name in kinds.values_list("id", "name")}

"""Single planned evenings: adding one, moving it, calling it off."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from clubs.base.access import absent, require_same_club
from clubs.base.refusals import Conflict, Invalid, save_checked
from clubs.models import Club, User
from clubs.names import tidy
from leagues.planning import replanning
from leagues.planning.models import PlannedEvening
from leagues.planning.services.rules import plan_ahead, require_planner

MOST_DAYS_AHEAD, MOST_COMING = 730, 1000
EDITABLE = ("date", "time", "venue", "host_id", "called_off")


def coming(club: Club) -> QuerySet[PlannedEvening]:
    """From today on, with those that are called off."""
    plan_ahead([club])
    return club.planned_evenings.filter(date__gte=club.today())


@transaction.atomic
def save_planned_evening(user: User | None, evening: PlannedEvening) -> PlannedEvening:
    """The answers stay when it moves."""
    require_planner(user, evening.club)
    require_same_club(evening.club_id, host=evening.host)
    if evening.host:
        evening.host = evening.host.merged_into or evening.host
    evening.venue = tidy(evening.venue)
    if evening._state.adding:
        _require_room(evening.club)
        changed = list(EDITABLE)
    else:
        changed = _changes(evening)
    if "host_id" in changed and evening.host and not evening.host.active:
        raise Invalid("inactive", _("Choose a host who still plays."), "host")
    if "date" in changed:
        _require_in_reach(evening)
    others = evening.club.planned_evenings.filter(called_off=False).exclude(pk=evening.pk)
    if not evening.called_off and others.filter(date=evening.date).exists():
        raise Conflict("date_taken", _("An evening is planned for this date already."), "date")
    save_checked(evening)
    replanning.excuse_those_in_time(evening)
    return evening


def _changes(evening: PlannedEvening) -> list[str]:
    before = evening.club.planned_evenings.filter(pk=evening.pk).first()
    if before is None:
        raise absent()
    changed = [name for name in EDITABLE if getattr(before, name) != getattr(evening, name)]
    leaves_its_day = "date" in changed or ("called_off" in changed and evening.called_off)
    if leaves_its_day and not before.called_off and replanning.is_played(before):
        detail = _("Games were played on this evening, so it cannot be moved or called off.")
        raise Conflict("played", detail)
    evening.set_apart = sorted({*before.set_apart, *changed})
    evening.version, evening.turn = before.version, before.turn
    if changed:
        replanning.note_change(evening)
    return changed


def _require_in_reach(evening: PlannedEvening) -> None:
    today = evening.club.today()
    if not today <= evening.date <= today + timedelta(days=MOST_DAYS_AHEAD):
        detail = _("Give a date from today up to %(days)s days ahead.") % {"days": MOST_DAYS_AHEAD}
        raise Invalid("out_of_range", detail, "date")


def _require_room(club: Club) -> None:
    if club.planned_evenings.filter(date__gte=club.today()).count() >= MOST_COMING:
        detail = _("A club plans at most %(most)s evenings ahead.") % {"most": MOST_COMING}
        raise Conflict("too_many_evenings", detail)

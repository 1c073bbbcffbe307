"""Single planned evenings: adding one, moving it, calling it off."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.base.access import absent, require_same_club
from clubs.base.refusals import Conflict, Invalid, save_checked
from clubs.models import Club, User
from clubs.names import tidy
from leagues.planning import replanning
from leagues.planning.changing import save_change
from leagues.planning.models import PlannedEvening
from leagues.planning.recurrence import days_of
from leagues.planning.services.rules import plan_ahead, require_planner

MOST_DAYS_AHEAD, MOST_COMING = 730, 1000
EDITABLE = ("date", "time", "venue", "host_id", "called_off")


def coming(club: Club) -> QuerySet[PlannedEvening]:
    """Return the planned evenings from today on, including those that are called off."""
    plan_ahead([club])
    return club.planned_evenings.filter(date__gte=club.today())


def next_evening(club: Club) -> PlannedEvening | None:
    """Return the next evening that takes place, if the club keeps a calendar."""
    return coming(club).filter(called_off=False).first() if club.calendar else None


@transaction.atomic
def save_planned_evening(user: User | None, evening: PlannedEvening) -> PlannedEvening:
    """Store the evening. If its date changes, those who had answered are asked again."""
    require_planner(user, evening.club)
    require_same_club(evening.club_id, host=evening.host)
    if evening.host:
        evening.host = evening.host.merged_into or evening.host
    evening.venue = tidy(evening.venue)
    before = evening.club.planned_evenings.filter(pk=evening.pk).first()
    if evening._state.adding:
        _require_room(evening.club)
        before, changed = None, set(EDITABLE)
    elif before is None:
        raise absent()
    else:
        changed = _changes(before, evening)
    if "host_id" in changed and evening.host and not evening.host.active:
        raise Invalid("inactive", _("Choose a host who still plays."), "host")
    if "date" in changed:
        _require_in_reach(evening)
    others = evening.club.planned_evenings.filter(called_off=False).exclude(pk=evening.pk)
    if not evening.called_off and others.filter(date=evening.date).exists():
        raise Conflict("date_taken", _("An evening is planned for this date already."), "date")
    if before is None:
        evening.scheduled_at = timezone.now()
        save_checked(evening)
    elif changed:
        save_change(before, evening)
        # Answers that were read with the evening may be outdated now.
        evening.refresh_from_db()
    return evening


def _changes(before: PlannedEvening, evening: PlannedEvening) -> set[str]:
    changed = {name for name in EDITABLE if getattr(before, name) != getattr(evening, name)}
    leaves_its_day = "date" in changed or ("called_off" in changed and evening.called_off)
    if leaves_its_day and not before.called_off and replanning.is_played(before):
        detail = _("Games were played on this evening, so it cannot be moved or called off.")
        raise Conflict("played", detail)
    # A form may have read the evening before its rule was edited.
    for name in ("rule_id", "rule_date", "turn", "scheduled_at"):
        setattr(evening, name, getattr(before, name))
    evening.set_apart = sorted({*before.set_apart, *changed} - _back_to_the_rule(evening, changed))
    return changed


def _back_to_the_rule(evening: PlannedEvening, changed: set[str]) -> set[str]:
    """A move or a calling off that is taken back leaves the evening to its rule again."""
    rule, day = evening.rule, evening.rule_date
    if not (rule and day and days_of(rule, day, day)):
        return set()
    as_planned = {"date": evening.date == day, "called_off": not evening.called_off}
    return {name for name in changed if as_planned.get(name)}


def _require_in_reach(evening: PlannedEvening) -> None:
    today = evening.club.today()
    if not today <= evening.date <= today + timedelta(days=MOST_DAYS_AHEAD):
        detail = _("Give a date from today up to %(days)s days ahead.") % {"days": MOST_DAYS_AHEAD}
        raise Invalid("out_of_range", detail, "date")


def _require_room(club: Club) -> None:
    if club.planned_evenings.filter(date__gte=club.today()).count() >= MOST_COMING:
        detail = _("A club plans at most %(most)s evenings ahead.") % {"most": MOST_COMING}
        raise Conflict("too_many_evenings", detail)

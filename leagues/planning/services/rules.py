"""The rules that plan evenings, and the club's deadline."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.base.access import absent, require
from clubs.base.features import require_switched_on
from clubs.base.locks import lock_club
from clubs.base.refusals import Busy, Conflict, Invalid, save_checked
from clubs.models import Club, Role, User
from clubs.names import tidy
from clubs.people.services import merged_ids
from leagues.planning import replanning
from leagues.planning.changing import excuse_those_in_time
from leagues.planning.models import CalendarRule, Deadline

MOST_RULES, MOST_HOSTS = 10, 100


def require_planner(user: User | None, club: Club, role: Role = Role.SCOREKEEPER) -> None:
    """Check the user's role and the calendar's switch, and lock the club."""
    require(user, club.pk, role)
    require_switched_on(club, "calendar")
    lock_club(club.pk)


@transaction.atomic
def save_rule(user: User | None, rule: CalendarRule) -> CalendarRule:
    """Store the rule. If its hosts change, the first of them has the next evening."""
    require_planner(user, rule.club)
    rules = rule.club.calendar_rules
    before = None if rule._state.adding else rules.filter(pk=rule.pk).first()
    if before is None and not rule._state.adding:
        raise absent()
    if before is None and rules.count() >= MOST_RULES:
        detail = _("A club has at most %(most)s rules. Delete one first.") % {"most": MOST_RULES}
        raise Conflict("too_many_rules", detail)
    rule.venue, rule.hosts = tidy(rule.venue), _checked_hosts(rule)
    save_checked(rule)
    new_hosts = rule.restarts_turns or before is None or before.hosts != rule.hosts
    replanning.replan(rule, new_hosts=new_hosts)
    # Another rule may plan the days that this one has left.
    for other in rules.exclude(pk=rule.pk):
        replanning.replan(other)
    return rule


def _checked_hosts(rule: CalendarRule) -> list[str]:
    if len(rule.hosts) > MOST_HOSTS:
        detail = _("Name at most %(most)s hosts.") % {"most": MOST_HOSTS}
        raise Invalid("max_length", detail, "hosts")
    who = {str(player): str(kept) for player, kept in merged_ids(rule.club_id).items()}
    if not all(str(host) in who for host in rule.hosts):
        raise absent("hosts")
    return list(dict.fromkeys(who[str(host)] for host in rule.hosts))


@transaction.atomic
def delete_rule(user: User | None, rule: CalendarRule) -> None:
    require_planner(user, rule.club)
    replanning.drop(replanning.coming_of(rule))
    rule.delete()
    replanning.replan_club(rule.club_id)


@transaction.atomic
def save_deadline(user: User | None, deadline: Deadline) -> Deadline:
    """The deadline decides what absence costs, so it takes a treasurer to change it."""
    require_planner(user, deadline.club, Role.TREASURER)
    save_checked(deadline)
    club = Club.objects.get(pk=deadline.club_id)
    late = {"answers__coming": False, "answers__excused": False}
    for evening in club.planned_evenings.filter(date__gte=club.today(), **late).distinct():
        excuse_those_in_time(evening)
    return deadline


def plan_ahead(clubs: QuerySet[Club] | list[Club]) -> None:
    """Call it before reading planned evenings. It writes about once a week for each rule."""
    horizon = timezone.now().date() + replanning.AHEAD - timedelta(weeks=1)
    rules = CalendarRule.objects.filter(club__in=clubs, club__calendar=True)
    running_out = rules.filter(Q(planned_until=None) | Q(planned_until__lt=horizon))
    for club_id in set(running_out.values_list("club", flat=True)):
        # What is stored will do for a reader, and the next one tries again.
        with suppress(Busy):
            replanning.replan_club(club_id)

"""Makes a rule's stored evenings what the rule says, from today on."""

from copy import copy
from datetime import date, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from clubs.base.locks import lock_club
from clubs.models import Club
from leagues.planning.changing import save_change
from leagues.planning.models import CalendarRule, PlannedEvening
from leagues.planning.recurrence import days_of, period_of

AHEAD = timedelta(days=365)


@transaction.atomic
def replan_club(club_id: UUID) -> None:
    """An evening whose host no longer plays goes to the next in turn."""
    lock_club(club_id)
    club = Club.objects.get(pk=club_id)
    for evening in club.planned_evenings.filter(date__gte=club.today(), host__active=False):
        before, evening.host = copy(evening), None
        evening.set_apart = [name for name in evening.set_apart if name != "host_id"]
        save_change(before, evening)
    for rule in club.calendar_rules.all():
        replan(rule)


def replan(rule: CalendarRule, *, new_hosts: bool = False) -> None:
    """Bring the rule's planned evenings in line with it. The caller has locked the club."""
    today = rule.club.today()
    turn = 0 if new_hosts else _next_turn(rule)
    days = days_of(rule, today, today + AHEAD)
    _take_over(rule, days)
    drop(coming_of(rule).exclude(rule_date__in=days).filter(rule_date__gte=today))

    stored = {each.rule_date: each for each in rule.evenings.filter(rule_date__gte=today)}
    taken = _taken_days(rule.club, today)
    active = {str(pk) for pk in rule.club.players.filter(active=True).values_list("pk", flat=True)}
    new = []
    for day in days:
        if day not in stored and day in taken:
            continue
        turn, host = _host_from(turn, rule.hosts, active)
        said = {"time": rule.time, "venue": rule.venue, "host_id": host}
        if day not in stored:
            place = {"rule": rule, "rule_date": day, "date": day, "turn": turn}
            new.append(PlannedEvening(club=rule.club, scheduled_at=timezone.now(), **place, **said))
        elif stored[day].date >= today:
            # One that an earlier edit of the rule has called off comes back with its answers.
            _follow(stored[day], turn, said | ({} if day in taken else {"called_off": False}))
        turn += 1
    PlannedEvening.objects.bulk_create(new)
    rule.planned_until = today + AHEAD
    rule.save(update_fields=["planned_until"])


def _take_over(rule: CalendarRule, days: list[date]) -> None:
    """Gives each new day the evening of its week or month that no rule plans any more.

    That evening keeps its id, its answers and what was set on it alone.
    """
    club, today = rule.club, rule.club.today()
    coming = club.planned_evenings.filter(date__gte=today, rule_date__gte=today)
    spare = [each for each in coming if _is_spare(each, rule, days) and not is_played(each)]
    filled, taken = set(rule.evenings.values_list("rule_date", flat=True)), _taken_days(club, today)
    for day in (day for day in days if day not in filled):
        fitting = {
            abs(each.rule_date - day): each
            for each in spare
            if each.rule_date
            and period_of(rule, each.rule_date) == period_of(rule, day)
            and (day not in taken or day in (each.date, each.rule_date))
        }
        if fitting:
            evening = fitting[min(fitting)]
            before, evening.rule, evening.rule_date = copy(evening), rule, day
            if "date" not in evening.set_apart:
                evening.date = day
            save_change(before, evening)


def _is_spare(evening: PlannedEvening, rule: CalendarRule, days: list[date]) -> bool:
    if evening.rule_id == rule.pk:
        return evening.rule_date not in days
    was_dropped = evening.called_off and "called_off" not in evening.set_apart
    return evening.rule_id is None or was_dropped


def coming_of(rule: CalendarRule) -> QuerySet[PlannedEvening]:
    return rule.evenings.filter(date__gte=rule.club.today())


def drop(evenings: QuerySet[PlannedEvening]) -> None:
    """Removes evenings that their rule no longer plans.

    One that is being played stays, as does one that an organiser moved, called off or brought
    back. One that holds anybody's work, or that members were told of, is called off.
    """
    for evening in evenings.select_related("club"):
        if evening.moved or "called_off" in evening.set_apart or is_played(evening):
            continue
        is_announced = evening.club.notices and evening.announced_at <= timezone.now()
        if not (is_announced or evening.set_apart or evening.answers.exists()):
            evening.delete()
        elif not evening.called_off:
            before, evening.called_off = copy(evening), True
            save_change(before, evening)


def is_played(evening: PlannedEvening) -> bool:
    club = evening.club
    games = club.games.filter(~Q(status="void"), evening__club=club, evening__date=evening.date)
    return evening.date <= club.today() and games.exists()


def _taken_days(club: Club, today: date) -> set[date]:
    """A day that an organiser has cleared counts as taken, so no second rule fills it."""
    taken = set()
    for evening in club.planned_evenings.filter(date__gte=today):
        if not evening.called_off or "called_off" in evening.set_apart:
            taken.add(evening.date)
        if evening.rule_date and evening.moved:
            taken.add(evening.rule_date)
    return taken


def _next_turn(rule: CalendarRule) -> int:
    evenings = rule.evenings.order_by("rule_date")
    if coming := evenings.filter(rule_date__gte=rule.club.today()).first():
        return coming.turn
    last = evenings.last()
    return last.turn + 1 if last else 0


def _host_from(turn: int, hosts: list[str], active: set[str]) -> tuple[int, UUID | None]:
    """The first from this place on who still plays, and that host's place."""
    for step in range(len(hosts)):
        place = (turn + step) % len(hosts)
        if hosts[place] in active:
            return place, UUID(hosts[place])
    return 0, None


def _follow(evening: PlannedEvening, turn: int, said: dict[str, Any]) -> None:
    changes = {
        name: value
        for name, value in said.items()
        if name not in evening.set_apart and getattr(evening, name) != value
    }
    before, evening.turn = copy(evening), turn
    for name, value in changes.items():
        setattr(evening, name, value)
    if changes:
        save_change(before, evening)
    elif turn != before.turn:
        evening.save()

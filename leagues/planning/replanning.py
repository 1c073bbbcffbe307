"""Makes a rule's stored evenings what the rule says, from today on."""

from datetime import date, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from clubs.base.locks import lock_club
from clubs.models import Club
from leagues.planning.models import CalendarRule, PlannedEvening
from leagues.planning.recurrence import days_of

AHEAD = timedelta(days=365)


@transaction.atomic
def replan_club(club_id: UUID) -> None:
    """An evening whose host no longer plays goes to the next in turn."""
    lock_club(club_id)
    club = Club.objects.get(pk=club_id)
    for evening in club.planned_evenings.filter(date__gte=club.today(), host__active=False):
        evening.host = None
        evening.set_apart = [name for name in evening.set_apart if name != "host_id"]
        note_change(evening)
        evening.save()
    for rule in club.calendar_rules.all():
        replan(rule)


def replan(rule: CalendarRule, *, new_hosts: bool = False) -> None:
    """The caller has locked the club."""
    today = rule.club.today()
    turn = 0 if new_hosts else _next_turn(rule)
    days = days_of(rule, today, today + AHEAD)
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
            new.append(
                PlannedEvening(
                    club=rule.club, rule=rule, rule_date=day, date=day, turn=turn, **said
                )
            )
        elif stored[day].date >= today:
            # One that an earlier edit of the rule has called off comes back with its answers.
            _follow(stored[day], turn, said | ({} if day in taken else {"called_off": False}))
        turn += 1
    PlannedEvening.objects.bulk_create(new)
    rule.planned_until = today + AHEAD
    rule.save(update_fields=["planned_until"])


def coming_of(rule: CalendarRule) -> QuerySet[PlannedEvening]:
    return rule.evenings.filter(date__gte=rule.club.today())


def drop(evenings: QuerySet[PlannedEvening]) -> None:
    """One that was moved or is being played stays. One that members count on is called off."""
    for evening in evenings.select_related("club"):
        if evening.moved or is_played(evening):
            continue
        is_announced = evening.club.notices and evening.announced_at <= timezone.now()
        if not (is_announced or evening.answers.exists()):
            evening.delete()
        elif not evening.called_off:
            evening.called_off = True
            note_change(evening)
            evening.save()


def is_played(evening: PlannedEvening) -> bool:
    club = evening.club
    games = club.games.filter(~Q(status="void"), evening__club=club, evening__date=evening.date)
    return evening.date <= club.today() and games.exists()


def note_change(evening: PlannedEvening) -> None:
    evening.version, evening.changed_at = evening.version + 1, timezone.now()


def follow_timezone(instance: Club, **signal: Any) -> None:
    """Before a club is saved. In another zone, the same wall clock is another moment."""
    if instance.calendar:
        elsewhere = PlannedEvening.objects.filter(~Q(club__timezone=instance.timezone))
        coming = elsewhere.filter(club=instance.pk, date__gte=instance.today())
        coming.update(version=F("version") + 1, changed_at=timezone.now())


def excuse_those_in_time(evening: PlannedEvening) -> None:
    """For an evening whose deadline may have become later."""
    evening.answers.filter(coming=False, excused=False, at__lte=evening.deadline).update(
        excused=True
    )


def _taken_days(club: Club, today: date) -> set[date]:
    """Also those that an organiser has cleared, which a second rule must not fill again."""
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
    for name, value in changes.items():
        setattr(evening, name, value)
    if changes:
        note_change(evening)
    if changes or turn != evening.turn:
        evening.turn = turn
        evening.save()
    if "time" in changes:
        excuse_those_in_time(evening)

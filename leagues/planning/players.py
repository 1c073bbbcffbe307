"""Keeps the plan in step with the club's players."""

from typing import Any

from django.db.models import Q

from clubs.models import Player
from leagues.planning.changing import mark_changed
from leagues.planning.models import Answer, CalendarRule, PlannedEvening
from leagues.planning.replanning import replan_club


def follow_merge(kept: Player, merged: Player, **signal: Any) -> None:
    """Where both spellings answered for one evening, the later answer holds."""
    for given in Answer.objects.filter(player=merged):
        others = Answer.objects.filter(evening=given.evening_id, player=kept)
        if others.filter(at__gt=given.at).exists():
            given.delete()
        else:
            others.delete()
    mark_changed(PlannedEvening.objects.filter(Q(host=merged) | Q(answers__player=merged)))
    Answer.objects.filter(player=merged).update(player=kept)
    PlannedEvening.objects.filter(host=merged).update(host=kept)
    for rule in CalendarRule.objects.filter(club=kept.club_id):
        hosts = [str(kept.pk) if host == str(merged.pk) else host for host in rule.hosts]
        if hosts != rule.hosts:
            rule.hosts = list(dict.fromkeys(hosts))
            rule.save()


def follow_name(instance: Player, **signal: Any) -> None:
    """Runs before a player is saved, because a calendar event names its host."""
    if not instance._state.adding and instance.club.calendar:
        mark_changed(PlannedEvening.objects.filter(host=instance).exclude(host__name=instance.name))


def follow_host(instance: Player, created: bool, **signal: Any) -> None:
    """Plan the hosts anew for a player who has retired, come back or been merged."""
    if created or not instance.club.calendar:
        return
    club = instance.club
    takes_turns = any(str(instance.pk) in rule.hosts for rule in club.calendar_rules.all())
    if takes_turns or club.planned_evenings.filter(date__gte=club.today(), host=instance).exists():
        replan_club(club.pk)

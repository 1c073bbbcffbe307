from typing import Any

from django.db.models import F

from clubs.models import Player
from leagues.planning.models import Answer, CalendarRule, PlannedEvening


def follow_merge(kept: Player, merged: Player, **signal: Any) -> None:
    """Where both spellings answered for one evening, the later answer holds."""
    for given in Answer.objects.filter(player=merged):
        others = Answer.objects.filter(evening=given.evening_id, player=kept)
        if others.filter(at__gt=given.at).exists():
            given.delete()
        else:
            others.delete()
    Answer.objects.filter(player=merged).update(player=kept)
    PlannedEvening.objects.filter(host=merged).update(host=kept, version=F("version") + 1)
    for rule in CalendarRule.objects.filter(club=kept.club_id):
        hosts = [str(kept.pk) if host == str(merged.pk) else host for host in rule.hosts]
        if hosts != rule.hosts:
            rule.hosts, rule.planned_until = list(dict.fromkeys(hosts)), None
            rule.save()

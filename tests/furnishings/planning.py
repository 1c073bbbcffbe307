from datetime import time, timedelta

from leagues.planning.models import Answer, CalendarRule, Deadline
from leagues.planning.services.rules import save_rule


def add_to(pub, ids):
    club = pub.club
    club.calendar = True
    club.save(update_fields=["calendar"])
    first = club.today() + timedelta(days=3)
    rule = CalendarRule(club=club, weekday="friday", rhythm="weekly", time=time(20))
    rule.starts_on, rule.ends_on, rule.hosts = first, first + timedelta(days=6), [pub.ids["A"]]
    evening = save_rule(None, rule).evenings.get()
    Deadline.objects.create(club=club, hours=12)
    Answer.objects.create(evening=evening, player=pub.players["B"], coming=True, guest_name="Uli")
    link = pub.member.create(f"clubs/{pub.id}/calendar-link/")
    ids.update(calendar_rule=str(rule.pk), planned=str(evening.pk))
    ids["calendar_code"] = link["url"].split("/")[-1].removesuffix(".ics")


def add_to_archive(pub):
    add_to(pub, {})

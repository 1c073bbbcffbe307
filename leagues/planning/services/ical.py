"""The planned evenings as an iCalendar file.

Each evening is one event under its own id, so a moved one moves. Times are in UTC, worked out for
each date from the club's zone, so no app has to know the zone's summer time.
"""

from collections.abc import Callable
from datetime import timedelta

from django.utils import translation
from django.utils.translation import gettext as _

from clubs.base.access import membership_in
from leagues.planning.models import Answer, CalendarLink, PlannedEvening
from leagues.planning.services.rules import plan_ahead

LASTS, SHOWN_AFTERWARDS = timedelta(hours=4), timedelta(days=90)


def calendar_file(link: CalendarLink, url_of: Callable[[PlannedEvening], str]) -> bytes:
    # Here, so that a process whose clubs have no calendar does not hold it in memory.
    from icalendar import Calendar, Event, vDuration

    club = link.club
    plan_ahead([club])
    evenings = club.planned_evenings.filter(date__gte=club.today() - SHOWN_AFTERWARDS)
    membership = membership_in(link.user, club.pk)
    own = Answer.objects.filter(evening__in=evenings, player=membership and membership.player_id)
    coming = dict(own.values_list("evening", "coming"))

    calendar = Calendar()
    calendar.add("prodid", "-//Schocken League//Calendar//EN")
    calendar.add("version", "2.0")
    calendar.add("name", club.name)
    calendar.add("x-wr-calname", club.name)
    calendar.add("refresh-interval", vDuration(timedelta(hours=6)), {"VALUE": "DURATION"})
    with translation.override(link.language):
        for evening in evenings.select_related("host"):
            event, url = Event(), url_of(evening)
            event.add("uid", f"{evening.pk}@schocken-league")
            event.add("sequence", evening.version)
            event.add("dtstamp", evening.changed_at)
            event.add("last-modified", evening.changed_at)
            event.add("dtstart", evening.starts_at)
            event.add("dtend", evening.starts_at + LASTS)
            event.add("summary", _summary(evening))
            event.add("description", _description(evening, coming.get(evening.pk), url))
            event.add("url", url)
            event.add("status", "CANCELLED" if evening.called_off else "CONFIRMED")
            if evening.venue:
                event.add("location", evening.venue)
            if evening.called_off or coming.get(evening.pk) is False:
                event.add("transp", "TRANSPARENT")
            calendar.add_component(event)
    return bytes(calendar.to_ical())


def _summary(evening: PlannedEvening) -> str:
    """Some apps show a cancelled event like any other."""
    title = f"Schocken: {evening.club.name}"
    return f"{_('Called off')} – {title}" if evening.called_off else title


def _description(evening: PlannedEvening, coming: bool | None, url: str) -> str:
    answers = {True: _("You are coming."), False: _("You are not coming."), None: ""}
    host = _("Host: %(name)s") % {"name": evening.host} if evening.host else ""
    return "\n".join(filter(None, [host, answers[coming], url]))

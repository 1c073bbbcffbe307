"""The planned evenings as an iCalendar file.

Each evening is one event under its own id, so a moved one moves. Times are in UTC, worked out for
each date from the club's zone, so no app has to know the zone's summer time.
"""

from collections.abc import Callable
from datetime import timedelta
from typing import TYPE_CHECKING
from uuid import UUID

from django.db.models import Prefetch, QuerySet
from django.utils import translation
from django.utils.translation import gettext as _
from more_itertools import only

from clubs.base.access import membership_in
from leagues.planning.models import Answer, CalendarLink, PlannedEvening
from leagues.planning.services.rules import plan_ahead

if TYPE_CHECKING:
    from icalendar import Calendar, Event

UrlOf = Callable[[PlannedEvening], str]

LASTS, SHOWN_AFTERWARDS = timedelta(hours=4), timedelta(days=90)


def calendar_file(link: CalendarLink, url_of: UrlOf) -> bytes:
    """What a calendar app subscribes to."""
    # Here, so that a process whose clubs have no calendar does not hold it in memory.
    from icalendar import Timezone, vDuration

    club = link.club
    plan_ahead([club])
    evenings = club.planned_evenings.filter(date__gte=club.today() - SHOWN_AFTERWARDS)
    membership = membership_in(link.user, club.pk)
    with translation.override(link.language):
        calendar = _calendar(evenings, membership.player_id if membership else None, url_of)
    calendar.add("name", club.name)
    calendar.add("x-wr-calname", club.name)
    calendar.add("refresh-interval", vDuration(timedelta(hours=6)), {"VALUE": "DURATION"})
    if not calendar.subcomponents:
        # RFC 5545, 3.6 asks for at least one component, and a time zone shows nothing.
        calendar.add_component(Timezone.from_tzid("UTC"))
    return bytes(calendar.to_ical())


def evening_file(evening: PlannedEvening, player: UUID | None, url_of: UrlOf) -> bytes:
    """One evening to import, for an app that cannot subscribe."""
    evenings = evening.club.planned_evenings.filter(pk=evening.pk)
    return bytes(_calendar(evenings, player, url_of).to_ical())


def _calendar(evenings: QuerySet[PlannedEvening], player: UUID | None, url_of: UrlOf) -> "Calendar":
    from icalendar import Calendar

    calendar = Calendar()
    calendar.add("prodid", "-//Schocken League//Calendar//EN")
    calendar.add("version", "2.0")
    own = Prefetch("answers", Answer.objects.filter(player=player))
    for evening in evenings.select_related("host").prefetch_related(own):
        calendar.add_component(_event(evening, only(evening.standing_answers), url_of(evening)))
    return calendar


def _event(evening: PlannedEvening, own: Answer | None, url: str) -> "Event":
    from icalendar import Event

    event, coming = Event(), own.coming if own else None
    changed_at = max(evening.changed_at, own.at) if own else evening.changed_at
    event.add("uid", f"{evening.pk}@schocken-league")
    event.add("sequence", evening.version)
    event.add("dtstamp", changed_at)
    event.add("last-modified", changed_at)
    event.add("dtstart", evening.starts_at)
    event.add("dtend", evening.starts_at + LASTS)
    event.add("summary", _summary(evening))
    event.add("description", _description(evening, None if evening.called_off else coming, url))
    event.add("url", url)
    event.add("status", "CANCELLED" if evening.called_off else "CONFIRMED")
    if evening.venue:
        event.add("location", evening.venue)
    if evening.called_off or coming is False:
        event.add("transp", "TRANSPARENT")
    return event


def _summary(evening: PlannedEvening) -> str:
    """Some apps show a cancelled event like any other."""
    title = f"Schocken: {evening.club.name}"
    return f"{_('Called off')} – {title}" if evening.called_off else title


def _description(evening: PlannedEvening, coming: bool | None, url: str) -> str:
    answers = {True: _("You are coming."), False: _("You are not coming."), None: ""}
    host = _("Host: %(name)s") % {"name": evening.host} if evening.host else ""
    return "\n".join(filter(None, [host, answers[coming], url]))

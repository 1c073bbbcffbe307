"""A planned evening, to share."""

from datetime import date

from django.utils import timezone
from django.utils.formats import date_format, time_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from clubs.base.features import require_switched_on
from clubs.models import Club
from leagues.money.services.closings import members_on
from leagues.planning.models import PlannedEvening
from leagues.planning.services.dates import coming
from leagues.sharing.content.posters import Note, Poster, listed, long_date


def date_poster(evening: PlannedEvening) -> Poster:
    club = evening.club
    require_switched_on(club, "calendar")
    if evening.called_off:
        return Poster(club.name, _("Called off"), long_date(evening.date))
    notes = _answers(evening)
    if evening.host:
        notes.insert(0, Note(_("Host"), evening.host.name))
    if timezone.now() < evening.deadline:
        until = evening.deadline.astimezone(club.zone)
        notes.append(Note(_("Say no by"), _day_and_time(until.date(), time_format(until))))
    where = Note(_("Where"), evening.venue) if evening.venue else None
    when = _("at %(time)s") % {"time": time_format(evening.time)}
    return Poster(club.name, long_date(evening.date), when, where, notes=notes)


def next_date(club: Club, after: date) -> list[Note]:
    planned = club.calendar and coming(club).filter(called_off=False, date__gt=after).first()
    if not planned:
        return []
    parts = [_day_and_time(planned.date, time_format(planned.time)), planned.venue]
    return [Note(_("Next time"), ", ".join(filter(None, parts)))]


def _day_and_time(day: date, time: str) -> str:
    written = f"{date_format(day, 'l')}, {date_format(day, 'MONTH_DAY_FORMAT')}"
    return _("%(day)s at %(time)s") % {"day": written, "time": time}


def _answers(evening: PlannedEvening) -> list[Note]:
    answers = {answer.player_id: answer for answer in evening.standing_answers}
    members = members_on(evening.club_id, evening.date)
    yes, no, silent = [], [], []
    for player in evening.club.players.filter(pk__in=members | answers.keys()):
        if (answer := answers.get(player.pk)) is None:
            silent.append(player.name)
        elif answer.coming:
            yes.append(player.name)
            if answer.guest_name:
                yes.append(_("%(name)s (guest)") % {"name": answer.guest_name})
        else:
            no.append(player.name)
    groups = {
        pgettext("has said yes", "Coming"): yes,
        _("Cannot come"): no,
        _("No answer yet"): silent if answers else [],
    }
    return [Note(f"{label} ({len(who)})", listed(who)) for label, who in groups.items() if who]

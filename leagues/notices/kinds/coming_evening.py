"""An evening is announced a day before its deadline, and again if it moves or is called off.

Whoever has answered hears of such a change at once, however far away the evening is.
"""

from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple
from zlib import crc32

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from clubs.models import Club, Player
from leagues.notices.kinds.base import Cause, Message
from leagues.notices.models import Notice, NoticeKind
from leagues.planning.models import PlannedEvening
from leagues.planning.services.dates import coming

NEEDS_SETTLEMENT = False
COMING, MOVED, OFF, BACK = "coming", "moved", "off", "back"
# Shorter than notices are kept, so that a change is not told again once that is forgotten.
NEWS_FOR = timedelta(days=7)


class News(NamedTuple):
    """A cause's key, in its parts."""

    evening: str
    # Counts the evening's news, so that calling it off a second time is news again.
    number: int
    what: str
    time_and_place: str
    # Told before the evening was near, which is then still to be told.
    early: bool

    @property
    def key(self) -> str:
        return f"{self.evening} {self.number} {self.what} {self.time_and_place} {self.early:d}"

    @classmethod
    def of(cls, key: str) -> "News":
        evening, number, what, time_and_place, early = key.split()
        return cls(evening, int(number), what, time_and_place, early == "1")

    def holds_for(self, evening: PlannedEvening) -> bool:
        if evening.called_off or self.what == OFF:
            return evening.called_off and self.what == OFF
        return self.time_and_place == _time_and_place(evening)


def _time_and_place(evening: PlannedEvening) -> str:
    return f"{evening.date}T{evening.time:%H:%M}@{crc32(evening.venue.encode()):x}"


def causes(club: Club) -> Iterator[Cause]:
    if not club.calendar:
        return
    notices = Notice.objects.filter(club=club, kind=NoticeKind.COMING_EVENING).order_by()
    told = sorted(map(News.of, notices.values_list("cause", flat=True).distinct()))
    last_told, is_next = {news.evening: news for news in told}, True
    announced = {news.evening for news in told if not news.early}
    for evening in coming(club).prefetch_related("answers"):
        if evening.starts_at > timezone.now():
            if news := _news_of(evening, last_told.get(str(evening.pk))):
                to_all = not news.early or news.evening in announced
                yield _cause(evening, news, is_next=is_next, to_all=to_all)
            is_next &= evening.called_off


def _news_of(evening: PlannedEvening, last: News | None) -> News | None:
    early = timezone.now() < evening.announced_at
    what = OFF if evening.called_off else COMING
    if last is None:
        change = _change_since_answers(evening)
        if early and not change:
            return None
        what = change or what
    elif last.holds_for(evening):
        if what == OFF or early or not last.early:
            return last
    elif what != OFF:
        what = MOVED if last.time_and_place != _time_and_place(evening) else BACK
    return News(
        str(evening.pk), last.number + 1 if last else 0, what, _time_and_place(evening), early
    )


def _change_since_answers(evening: PlannedEvening) -> str | None:
    answers = evening.answers.all()
    if not answers or evening.changed_at + NEWS_FOR < timezone.now():
        return None
    if evening.called_off:
        return OFF
    return MOVED if any(each.moved_from for each in answers) else None


def _cause(evening: PlannedEvening, news: News, *, is_next: bool, to_all: bool) -> Cause:
    declined = {each.player_id for each in evening.standing_answers if not each.coming}
    # Whoever could not come may be able to at the new time.
    spared = set() if news.what == MOVED else declined
    answered = {each.player_id for each in evening.answers.all() if each.at <= evening.changed_at}
    happened_at = max(
        evening.changed_at, evening.created_at if news.early else evening.announced_at
    )
    return Cause(
        news.key,
        evening.starts_at,
        None if is_next and news.what == COMING else happened_at,
        lambda member: member.player_id not in spared and (to_all or member.player_id in answered),
    )


def message(club: Club, player: Player | None, key: str) -> Message | None:
    news = News.of(key)
    evening = club.planned_evenings.filter(pk=news.evening).first()
    if not (club.calendar and evening and news.holds_for(evening)):
        return None
    titles = {
        COMING: _("The coming evening"),
        MOVED: _("The evening has a new time or place"),
        OFF: _("Called off"),
        BACK: _("It takes place after all"),
    }
    details = [] if evening.called_off else filter(None, _details(evening, player))
    return Message(titles[news.what], [str(evening), *details], f"calendar/{evening.pk}/")


def _details(evening: PlannedEvening, player: Player | None) -> Iterator[str]:
    yield evening.venue
    if evening.host:
        yield _("Host: %(name)s") % {"name": evening.host}
    if player is None:
        return
    own = evening.answers.filter(player=player).first()
    if own and own.is_outdated and own.moved_from:
        day = date_format(own.moved_from.astimezone(evening.club.zone))
        yield _("You had answered for %(day)s. Are you coming on the new date?") % {"day": day}
        return
    if own and not own.coming:
        yield _("You are not coming.")
        return
    yield _("You are coming.") if own else _("Are you coming?")
    if evening.deadline > timezone.now():
        deadline = date_format(evening.deadline.astimezone(evening.club.zone), "DATETIME_FORMAT")
        yield _("Deadline for an excused no: %(deadline)s") % {"deadline": deadline}

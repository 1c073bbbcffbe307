"""An evening's losers and the member's own bill: once it is over, and when that bill changes."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, Max, Min, Q
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.models import Club, Player
from games.models import Game
from leagues.money.models import Closing
from leagues.notices.kinds.base import Cause, Message, morning_of
from leagues.notices.kinds.own_bill import OwnBills
from leagues.notices.models import Choice, Notice, NoticeKind
from leagues.settlement.played import games_of

NEEDS_SETTLEMENT = False
# An evening that is typed in later than this is history.
RECENT = timedelta(days=7)
NEWS_FOR = timedelta(days=2)
# Somebody who types in a past evening game by game is not done after the first.
QUIET_FOR = timedelta(hours=1)
# A change to a bill is told for this long after the evening.
FOLLOWED_FOR = timedelta(days=31)


class Told(NamedTuple):
    """A cause's key, in its parts."""

    day: date
    # Counts one member's bills for the day, so that a change back is news too.
    number: int
    # Empty in the keys of release 0.1, which are only the date.
    digest: str

    @property
    def key(self) -> str:
        return f"{self.day} {self.number} {self.digest}"

    @classmethod
    def of(cls, key: str) -> "Told":
        day, number, digest = key.split() if " " in key else (key, "0", "")
        return cls(date.fromisoformat(day), int(number), digest)


def causes(club: Club) -> Iterator[Cause]:
    now, over, last_told = timezone.now(), dict(evenings_over(club)), _last_told(club)
    choices = Choice.objects.filter(club=club, kind=NoticeKind.EVENING_RESULT)
    players: dict[UUID, UUID | None] = dict.fromkeys(choices.values_list("user", flat=True))
    players |= club.memberships.filter(user__in=list(players)).values_list("user", "player")
    lately = club.games.filter(created_at__gt=now - QUIET_FOR)
    going_on = set(lately.values_list("evening__date", flat=True))
    for day in over.keys() | last_told.keys():
        bills = OwnBills(club, day)
        for user, player in players.items():
            last, digest = last_told[day].get(user), bills.digest(player)
            if last is None and day in over:
                yield _cause(user, Told(day, 0, digest), over[day])
            elif last and last.digest not in ("", digest) and day not in going_on:
                yield _cause(user, Told(day, last.number + 1, digest), now)


def _cause(user: UUID, told: Told, at: datetime) -> Cause:
    return Cause(told.key, at + NEWS_FOR, at, lambda member: member.user_id == user)


def _last_told(club: Club) -> defaultdict[date, dict[UUID, Told]]:
    """Return what each user was last told, for each date that is still followed."""
    notices = Notice.objects.filter(club=club, kind=NoticeKind.EVENING_RESULT)
    keys = notices.values_list("cause", "user")
    last: defaultdict[date, dict[UUID, Told]] = defaultdict(dict)
    for told, user in sorted((Told.of(key), user) for key, user in keys):
        if told.day >= club.today() - FOLLOWED_FOR:
            last[told.day][user] = told
    return last


def evenings_over(club: Club) -> Iterator[tuple[date, datetime]]:
    """Return the recent evenings, each with the time of its closing, or else the next morning.

    Imported games make no evening news.
    """
    now, today = timezone.now(), club.today()
    recent = club.evenings.filter(date__range=(today - RECENT, today))
    games = Game.objects.filter(evening__in=recent, imported=None).values_list("evening__date")
    counted = games.annotate(
        finished=Count("pk", filter=Q(status=Game.Status.FINISHED)),
        running=Count("pk", filter=Q(status=Game.Status.PLAYING)),
        last=Max("created_at"),
    )
    closings = Closing.objects.filter(evening__in=recent, withdrawn_at=None)
    closed = dict(closings.values_list("evening__date").annotate(at=Min("created_at")).order_by())
    for day, finished, running, last in counted.order_by("evening__date"):
        over_at = max(morning_of(day + timedelta(days=1), club), last + QUIET_FOR)
        if day in closed and not running:
            over_at = min(over_at, closed[day])
        if finished and over_at <= now < over_at + NEWS_FOR:
            yield day, over_at


def message(club: Club, player: Player | None, key: str) -> Message | None:
    day, number, _digest = Told.of(key)
    games, evening = games_of(club.pk, day), club.evenings.filter(date=day).last()
    if not (games or number):
        return None
    names = dict(club.players.values_list("pk", "name"))
    lost = Counter(game.loser for game in games).most_common()
    played = ngettext("%(count)d game", "%(count)d games", len(games)) % {"count": len(games)}
    lines = [f"{date_format(day)}: {played}"]
    if lost:
        lines.append(f"{_('Lost')}: " + ", ".join(f"{names[pk]} {count}×" for pk, count in lost))
    if player:
        lines += OwnBills(club, day).sentences(player.pk)
    title = _("Your bill has changed") if number else _("The evening's result")
    return Message(title, lines, f"evenings/{evening.pk}/" if evening else "evenings/")

"""An evening's losers and the member's own bill, once it is over. A key is its date."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, datetime, timedelta

from django.db.models import Count, Max, Min, Q
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.models import Club, Player
from games.models import Game
from leagues.money.models import Closing
from leagues.money.services.bills import bill
from leagues.money.services.units import format_amounts, unit_names
from leagues.notices.kinds.base import Cause, Message, morning_of
from leagues.settlement.played import games_of

NEEDS_SETTLEMENT = False
# An evening that is typed in later than this is history.
RECENT = timedelta(days=7)
NEWS_FOR = timedelta(days=2)
# Somebody who types in a past evening game by game is not done after the first.
QUIET_FOR = timedelta(hours=1)


def causes(club: Club) -> Iterator[Cause]:
    for day, over_at in evenings_over(club):
        yield Cause(day.isoformat(), over_at + NEWS_FOR, over_at)


def evenings_over(club: Club) -> Iterator[tuple[date, datetime]]:
    """The recent ones, each with the time of its closing, or else the next morning.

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
    day = date.fromisoformat(key)
    games, evening = games_of(club.pk, day), club.evenings.filter(date=day).last()
    if not (games and evening):
        return None
    names = dict(club.players.values_list("pk", "name"))
    lost = Counter(game.loser for game in games).most_common()
    played = ngettext("%(count)d game", "%(count)d games", len(games)) % {"count": len(games)}
    losers = ", ".join(f"{names[pk]} {count}×" for pk, count in lost)
    lines = [f"{date_format(day)}: {played}", f"{_('Lost')}: {losers}"]
    own = _own_bill(club, player, day) if player else []
    return Message(_("The evening's result"), [*lines, *own], f"evenings/{evening.pk}/")


def _own_bill(club: Club, player: Player, day: date) -> list[str]:
    to_kitty, to_table, owed = Counter[str](), Counter[str](), Counter[str]()
    for line in bill(club, day).lines:
        if line.debtor == player.pk:
            (to_table if line.creditor else to_kitty)[line.unit] += line.amount
        elif line.creditor == player.pk:
            owed[line.unit] += line.amount
    units = unit_names(club.pk)
    sentences = [
        (_("You owe the kitty %(amount)s."), to_kitty),
        (_("You owe the others %(amount)s."), to_table),
        (_("You are owed %(amount)s."), owed),
    ]
    lines = [text % {"amount": format_amounts(sums, units)} for text, sums in sentences if sums]
    return lines or [_("This evening cost you nothing.")]

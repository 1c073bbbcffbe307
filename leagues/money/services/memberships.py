"""Members who were in the club before it added them here, and owe the dues of that time."""

import datetime
from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from clubs.base.access import require
from clubs.base.changes import note_change
from clubs.base.locks import lock_club
from clubs.base.refusals import Invalid
from clubs.models import Club, Period, Player, Role, User
from clubs.people.services import players_of
from leagues.money.dues import Dues


def added_after(club: Club, month: datetime.date | None) -> QuerySet[Player]:
    """The members without a recorded start who were added too late to owe this month's dues."""
    if month is None:
        return Player.objects.none()
    following = (month + datetime.timedelta(days=31)).replace(day=1)
    begins = datetime.datetime.combine(following, datetime.time(), club.zone)
    return _without_a_start(club).filter(created_at__gte=begins)


@transaction.atomic
def backdate_members(
    user: User | None, club: Club, players: Iterable[Player], since: datetime.date
) -> None:
    """Gives each a period from that day on. Whoever has a period already keeps it."""
    require(user, club.pk, Role.TREASURER)
    lock_club(club.pk)
    if since > club.today():
        raise Invalid("in_the_future", _("Give a day that has already come."), "since")
    chosen = _without_a_start(club).filter(pk__in=[player.pk for player in players])
    Period.objects.bulk_create(Period(player=player, starts_on=since) for player in chosen)
    Dues.so_far(club).check("since")
    note_change(club.pk, days=False, dues=True)


def _without_a_start(club: Club) -> QuerySet[Player]:
    return players_of(club.pk).filter(guest=False, guest_until=None, periods=None)

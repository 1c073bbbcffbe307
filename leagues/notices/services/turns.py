from datetime import timedelta

from django.utils import timezone

from clubs.models import Club
from leagues.notices import watching
from leagues.notices.kinds.base import Cause
from leagues.notices.models import Channel, Choice, Notice, NoticeKind

NEWS_FOR = timedelta(minutes=1)


def tell_turn(club: Club, player: str, key: str) -> None:
    """Push "Your turn" to this player's devices that chose it, once for each key."""
    chosen = Choice.objects.filter(club=club, kind=NoticeKind.YOUR_TURN, channel=Channel.PUSH)
    if club.notices and (choices := list(chosen)):
        cause = Cause(key, timezone.now() + NEWS_FOR, concerns=lambda m: str(m.player_id) == player)
        watching.store(club, NoticeKind.YOUR_TURN, [cause], choices, Notice.State.WAITING)

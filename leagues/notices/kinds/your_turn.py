"""An online table waits for the member. The table gives the cause, and nothing is looked for."""

from django.utils.translation import gettext as _

from clubs.models import Club, Player
from leagues.notices.kinds.base import Cause, Message

NEEDS_SETTLEMENT = False


def causes(club: Club) -> list[Cause]:
    return []


def message(club: Club, player: Player | None, key: str) -> Message:
    return Message(_("Your turn"), [_("The others are waiting for you.")], "online/")

"""What a member asks for, to see that notices arrive."""

from django.utils.translation import gettext as _

from clubs.models import Club, Player
from leagues.notices.kinds.base import Cause, Message

NEEDS_SETTLEMENT = False


def causes(club: Club) -> list[Cause]:
    return []


def message(club: Club, player: Player | None, key: str) -> Message:
    return Message(_("A trial notice"), [_("Notices reach you here.")], "notices/")

from django.db import transaction
from django.utils.translation import gettext as _

from clubs.base.access import require
from clubs.base.refusals import Forbidden, save_checked
from clubs.models import Club, Role, User
from clubs.names import tidy
from games.replay import refereed
from games.rules.house_rules import resolve


@transaction.atomic
def save_club(user: User | None, club: Club) -> Club:
    """Save a club once the referee has checked its house rules. Running games keep theirs."""
    if not club._state.adding:
        require(user, club.id, Role.OWNER)
    elif user is not None and not user.is_superuser:
        raise Forbidden("permission_denied", _("Only the site's operator can create a club."))
    with refereed(within="house_rules"):
        resolve(club.house_rules)
    club.name = tidy(club.name)
    save_checked(club)
    return club

"""What a club's `odds` setting lets its members see."""

from django.utils.translation import gettext as _

from clubs.base.refusals import Forbidden
from clubs.models.club import Club, Odds


def shows_odds(club: Club) -> bool:
    return club.odds != Odds.OFF


def shows_live_odds(club: Club) -> bool:
    return club.odds == Odds.LIVE


def require_odds(club: Club) -> None:
    if not shows_odds(club):
        detail = _("This club shows no odds. An owner can change that in its settings.")
        raise Forbidden("odds_hidden", detail)


def require_live_odds(club: Club) -> None:
    if not shows_live_odds(club):
        require_odds(club)
        detail = _(
            "This club shows odds only after the game. An owner can change that in its settings."
        )
        raise Forbidden("odds_hidden", detail)

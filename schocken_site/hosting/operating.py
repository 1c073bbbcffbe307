"""What the operator decides about a club."""

from clubs.models import Club
from schocken_site.hosting.models import Usage
from schocken_site.hosting.quotas import recount


def set_suspended(club: Club, suspended: bool) -> None:
    """To all but superusers a suspended club is as absent as another's. See `clubs_of`."""
    Club.objects.filter(id=club.id).update(suspended=suspended)


def set_quota(club: Club, quota: int | None) -> None:
    """Give the club a quota of its own, or with None the site's."""
    recount(club.id)
    Usage.objects.filter(club=club.id).update(quota=quota)

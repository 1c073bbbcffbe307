"""Publishing a club's leaderboards by a link. Only the digest of its code is stored."""

import secrets

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.auth.invitations import digest_of
from clubs.base.access import require
from clubs.base.addresses import url_for_phones
from clubs.base.refusals import NotFound, save_checked
from clubs.models import Club, Role, User
from clubs.names import tidy
from leagues.seasons.models import PublicLink


def publish(user: User | None, link: PublicLink) -> PublicLink:
    require(user, link.club_id, Role.OWNER)
    link.code, link.note = secrets.token_urlsafe(32), tidy(link.note)
    link.digest = digest_of(link.code)
    save_checked(link)
    return link


def revoke(user: User | None, link: PublicLink) -> None:
    require(user, link.club_id, Role.OWNER)
    link.revoked_at = link.revoked_at or timezone.now()
    link.save(update_fields=["revoked_at"])


def public_url(request: HttpRequest, code: str) -> str:
    return url_for_phones(request, f"/public/{code}/")


def club_behind(code: str) -> Club:
    links = PublicLink.objects.filter(
        digest=digest_of(code), revoked_at=None, club__suspended=False
    )
    if link := links.select_related("club").first():
        return link.club
    raise NotFound("invalid_link", _("This link is not valid, or no longer. Ask the club for one."))

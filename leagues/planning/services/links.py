"""A member's calendar link. Only the digest of its code is stored."""

import secrets

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from clubs.auth.invitations import digest_of
from clubs.base.access import role_in
from clubs.base.addresses import url_for_phones
from clubs.base.refusals import NotFound, save_checked
from clubs.models import Club, Role, User
from leagues.planning.models import CalendarLink
from leagues.planning.services.rules import require_planner


@transaction.atomic
def make_link(user: User, link: CalendarLink) -> CalendarLink:
    """Store the link in place of the user's earlier one to this club."""
    require_planner(user, link.club, Role.MEMBER)
    CalendarLink.objects.filter(user=user, club=link.club).exclude(pk=link.pk).delete()
    link.code = secrets.token_urlsafe(32)
    link.user, link.digest, link.language = user, digest_of(link.code), get_language()
    save_checked(link)
    return link


def link_of(user: User, club: Club) -> CalendarLink | None:
    return CalendarLink.objects.filter(user=user, club=club).first()


def revoke_link(user: User, club: Club) -> None:
    CalendarLink.objects.filter(user=user, club=club).delete()


def link_url(request: HttpRequest, code: str) -> str:
    return url_for_phones(request, f"/calendar/{code}.ics")


def link_behind(code: str) -> CalendarLink:
    links = CalendarLink.objects.filter(
        digest=digest_of(code), user__is_active=True, club__calendar=True, club__suspended=False
    )
    link = links.select_related("club", "user").first()
    if link and role_in(link.user, link.club_id):
        return link
    raise NotFound("invalid_link", _("This link is not valid, or no longer. Ask the club for one."))

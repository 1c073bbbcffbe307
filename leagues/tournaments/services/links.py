"""The link by which people enter themselves, and the one that shows a tournament to everyone."""

from uuid import UUID

from django.db import transaction
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from clubs.base.refusals import NotFound
from clubs.models import Role, User
from leagues.tournaments.codes import claimed_id
from leagues.tournaments.models import Link, Tournament
from leagues.tournaments.services.tournaments import locked


@transaction.atomic
def open_link(user: User | None, tournament: Tournament, kind: str) -> Link:
    return locked(user, tournament, Role.OWNER).links.get_or_create(kind=Link.Kind(kind))[0]


@transaction.atomic
def close_link(user: User | None, tournament: Tournament, kind: str) -> None:
    """Close the link. If it is opened again, it gets another code."""
    locked(user, tournament, Role.OWNER).links.filter(kind=kind).delete()


def link_id_in(code: str) -> UUID | None:
    """Return the id in a code that this site signed. The link may have been closed since."""
    link_id = claimed_id(code)
    return link_id if link_id and constant_time_compare(Link(id=link_id).code, code) else None


def tournament_behind(code: str, kind: str) -> Tournament:
    if link_id := link_id_in(code):
        open_to_all = Tournament.objects.filter(club__suspended=False).select_related("club")
        if tournament := open_to_all.filter(links=link_id, links__kind=kind).first():
            return tournament
    raise NotFound("invalid_link", _("This link is not valid, or no longer. Ask the club for one."))

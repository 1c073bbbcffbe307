"""Who may do what. A user of None is the operator at the command line."""

from collections.abc import Iterable
from operator import attrgetter
from typing import cast
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from clubs.base.refusals import Forbidden, NotFound
from clubs.models import AnonymisedAuthor, Club, Membership, Player, Role, User


def clubs_of(user: User | None, role: Role = Role.MEMBER) -> QuerySet[Club]:
    """Return the clubs in which the user has at least this role."""
    if user is None or user.is_superuser:
        return Club.objects.all()
    roles = [other for other in Role if other.includes(role)]
    return Club.objects.filter(memberships__user=user, memberships__role__in=roles, suspended=False)


def club_id_of(row: object, club_path: str) -> UUID:
    """Follows a look-up such as `game__club`. A club's own path is `id`."""
    path = club_path if club_path == "id" else club_path.replace("__", ".") + "_id"
    return cast(UUID, attrgetter(path)(row))


def membership_in(user: User | None, club_id: UUID) -> Membership | None:
    if user is None:
        return None
    return Membership.objects.filter(user=user, club_id=club_id).first()


def role_in(user: User | None, club_id: UUID, least: Role = Role.MEMBER) -> Role | None:
    """A screen counts as an outsider, unless the caller asks for it with `least`."""
    if user is None or user.is_superuser:
        return Role.OWNER
    membership = user.memberships.filter(club=club_id, club__suspended=False).first()
    role = Role(membership.role) if membership else None
    return role if role and role.includes(least) else None


def require(user: User | None, club_id: UUID, needed: Role) -> None:
    require_role(role_in(user, club_id, Role.SCREEN), needed)


def require_role(role: Role | None, needed: Role) -> None:
    if role is None:
        raise absent()
    if not role.includes(needed):
        detail = _("This needs the role “%(role)s”. Ask the club's owner.") % {"role": needed.label}
        raise Forbidden("permission_denied", detail)


def absent(attr: str | None = None) -> NotFound:
    """Return the one refusal for what does not exist and for what is another club's."""
    return NotFound("not_found", _("There is no such thing in your club. Check the id."), attr)


def require_same_club(club_id: UUID, **things: object) -> None:
    """Refuses a player, evening or the like of another club, and names the field that holds it."""
    for attr, thing in things.items():
        if thing is not None and getattr(thing, "club_id", None) != club_id:
            raise absent(attr)


def user_names(club_id: UUID, user_ids: Iterable[UUID | None]) -> dict[UUID, str]:
    """Name each user by their player in this club, or else by their user name."""
    ids = {user_id for user_id in user_ids if user_id}
    names = dict(User.objects.filter(id__in=ids).values_list("id", "username"))
    return names | {user: p.name for user, p in players_of_users(club_id).items() if user in ids}


def players_of_users(club_id: UUID) -> dict[UUID, Player]:
    """Return the player that each user stands for, or stood for until it was anonymised."""
    former = AnonymisedAuthor.objects.filter(player__club=club_id).select_related("player")
    held = Membership.objects.filter(club=club_id).select_related("player")
    return {each.user_id: each.player for each in former} | {
        each.user_id: each.player for each in held if each.player
    }

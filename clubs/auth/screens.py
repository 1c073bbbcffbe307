"""Setting a TV up as a club's screen, and ending it."""

from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from clubs.base.access import require
from clubs.models import Club, Membership, Role, User

NAME = "TV"


def set_up_screen(user: User, club: Club, user_agent: str) -> User:
    """Any member may, because a screen sees less than a member does."""
    require(user, club.id, Role.MEMBER)
    screen = User.objects.create_user(User.new_device_name(), first_name=NAME)
    Membership.objects.create(
        club=club, user=screen, role=Role.SCREEN, set_up_by=user, device=user_agent
    )
    return screen


def screens_of(user: User) -> QuerySet[Membership]:
    """Return the screens that the user may end: the own ones, and all of an owner's clubs."""
    owned = user.memberships.filter(role=Role.OWNER).values("club")
    screens = Membership.objects.filter(Q(set_up_by=user) | Q(club__in=owned), role=Role.SCREEN)
    return screens.select_related("club", "user")


def screens_set_up_by(user: User, club_id: UUID) -> QuerySet[Membership]:
    return Membership.objects.filter(club=club_id, role=Role.SCREEN, set_up_by=user)


@transaction.atomic
def end_screen(screen: Membership) -> None:
    screen.delete()
    if screen.user.is_device and not screen.user.memberships.exists():
        screen.user.is_active = False
        screen.user.save()

"""Who entered what. Accounts stay behind; an author arrives as a name that cannot sign in."""

from collections.abc import Iterator
from uuid import UUID

from django.utils.translation import gettext as _

from clubs.base.access import players_of_users
from clubs.models import Membership, Role, User
from leagues.transfer.archive.contents import TABLES

AUTHORS = "authors"
FIELDS = ["id", "name", "player"]

Author = tuple[UUID, str, UUID | None]


def authors_of(club_id: UUID) -> Iterator[Author]:
    ids = {
        author
        for table in TABLES
        for field in table.model._meta.fields
        if field.related_model is User
        for author in table.rows(club_id).order_by().values_list(field.name, flat=True).distinct()
    }
    players = {user: player.id for user, player in players_of_users(club_id).items()}
    for user_id, name in (
        User.objects.filter(id__in=ids).order_by("id").values_list("id", "username")
    ):
        player = players.get(user_id)
        yield user_id, "" if player else name, player


def create_author(user_id: UUID, name: str) -> None:
    # The brackets keep the plain name free for the same person's new account.
    username = f"{name.split(' (')[0][:100] or 'author'} ({user_id.hex[:8]})"
    user = User(id=user_id, username=username, is_active=False)
    user.set_unusable_password()
    user.save(force_insert=True)


def link_author(club_id: UUID, user_id: UUID, player: UUID) -> None:
    """Through this the log shows the player's name, and forgets it with the player."""
    Membership.objects.create(
        club_id=club_id, user_id=user_id, player_id=player, role=Role.MEMBER, device=_("Archive")
    )

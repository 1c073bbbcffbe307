from django.db.models import Q

from clubs.base.feed import Kind, Source, parent
from clubs.models import Club, Invitation, Membership, Period, Player, Role, User

KINDS = (
    Kind(
        "club",
        "clubs/{id}/",
        Club,
        club_path="id",
        # So that a member hears when their role or player changes.
        sources=[Source(Membership, "pk", "club", ("UPDATE",), ("role", "player"))],
    ),
    Kind(
        "player",
        "players/{id}/",
        Player,
        among=Q(entrant=False),
        shown=Q(merged_into=None, withdrawn=False),
    ),
    Kind("period", "periods/{id}/", Period, club_path="player__club"),
    Kind("invitation", "invitations/{id}/", Invitation, reader=Role.OWNER),
    Kind(
        "membership",
        "memberships/{id}/",
        Membership,
        reader=Role.OWNER,
        sources=[
            parent(User, "user", "username", "first_name", "last_name"),
            parent(Player, "player", "name"),
        ],
    ),
)

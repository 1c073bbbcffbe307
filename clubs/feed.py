from django.db.models import Q

from clubs.base.feed import FeedKind, Source, parent
from clubs.models import Club, Invitation, JoinRequest, Membership, Period, Player, Role, User

KINDS = (
    FeedKind(
        "club",
        "clubs/{id}/",
        Club,
        club_path="id",
        # A member must hear when their role or player changes.
        sources=[Source(Membership, "pk", "club", ("UPDATE",), ("role", "player"))],
    ),
    FeedKind(
        "player",
        "players/{id}/",
        Player,
        among=Q(entrant=False),
        shown=Q(merged_into=None, withdrawn=False),
    ),
    FeedKind("period", "periods/{id}/", Period, club_path="player__club"),
    FeedKind("invitation", "invitations/{id}/", Invitation, reader=Role.OWNER),
    FeedKind("join_request", "join-requests/{id}/", JoinRequest, reader=Role.OWNER),
    FeedKind(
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

from django.db.models import Q

from clubs.base.feed import FeedKind, Source, parent, settlement
from clubs.models import Club, Player, Role
from leagues.seasons.models import PublicLink, Season


def _names(club: str) -> Source:
    return Source(Player, club, "club", ("UPDATE",), ("name", "merged_into"))


KINDS = (
    FeedKind("season", "seasons/{id}/", Season),
    FeedKind("public_link", "public-links/{id}/", PublicLink, reader=Role.OWNER),
    FeedKind(
        "standings",
        "seasons/{id}/standings/",
        Season,
        settled=True,
        sources=[
            settlement("club", only=Q(closed_at=None)),
            _names("club"),
            parent(Club, "club", "hand_names"),
        ],
    ),
    # The table of all time goes by the club's id.
    FeedKind(
        "standings",
        "clubs/{id}/standings/",
        Club,
        club_path="id",
        settled=True,
        sources=[settlement("pk"), _names("pk")],
    ),
)

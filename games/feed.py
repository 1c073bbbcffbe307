from django.db.models import Q

from clubs.base.feed import FeedKind, parent
from clubs.models import Club
from games.models import Evening, Game
from games.writer import MOVED_BY_PLAY

KINDS = (
    FeedKind("evening", "evenings/{id}/", Evening, among=Q(apart=False), shown=Q(withdrawn=False)),
    FeedKind(
        "game",
        "games/{id}/",
        Game,
        among=Q(apart=False),
        shown=Q(evening__withdrawn=False),
        # A running game is followed by its own ETag.
        quiet=MOVED_BY_PLAY,
        sources=[parent(Evening, "evening", "withdrawn"), parent(Club, "club", "hand_names")],
    ),
)

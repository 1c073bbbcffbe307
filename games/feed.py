from django.db.models import Q

from clubs.base.feed import Kind, child, parent
from clubs.models import Club
from games.models import Entry, Evening, Game
from games.writer import CORRECTIONS

KINDS = (
    Kind("evening", "evenings/{id}/", Evening, among=Q(apart=False), shown=Q(withdrawn=False)),
    Kind(
        "game",
        "games/{id}/",
        Game,
        among=Q(apart=False),
        shown=Q(evening__withdrawn=False),
        # A running game's ordinary entries are followed by its own ETag.
        updates=~Q(status=Game.Status.PLAYING.value),
        sources=[
            child(
                Entry,
                "game",
                events=("INSERT",),
                when=Q(data__type__in=[kind.type for kind in CORRECTIONS]),
            ),
            parent(Evening, "evening", "withdrawn"),
            parent(Club, "club", "hand_names"),
        ],
    ),
)

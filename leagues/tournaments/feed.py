from django.db.models import Q

from clubs.base.feed import FeedKind, Source, child, parent
from clubs.models import Player
from games.models import Game
from leagues.tournaments.models import (
    Entrant,
    Identity,
    Ranking,
    Series,
    Session,
    SharedTournament,
    Table,
    TableGame,
    Tournament,
)

_MEMBERS = [child(Tournament, "series", fields=("series",)), child(SharedTournament, "series")]

KINDS = (
    FeedKind("series", "series/{id}/", Series, sources=_MEMBERS),
    FeedKind("tournament", "tournaments/{id}/", Tournament),
    FeedKind(
        "entrant",
        "entrants/{id}/",
        Entrant,
        club_path="tournament__club",
        sources=[parent(Player, "player", "name")],
    ),
    FeedKind(
        "session",
        "sessions/{id}/",
        Session,
        club_path="tournament__club",
        sources=[child(Table, "session", fields=("players",))],
    ),
    # Its games are not among the club's, and are followed through their table.
    FeedKind(
        "table",
        "tables/{id}/",
        Table,
        club_path="session__tournament__club",
        sources=[
            child(TableGame, "table"),
            parent(Session, "session", "ends_at", "time_called"),
            Source(
                Game,
                "games__game",
                "pk",
                ("UPDATE",),
                ("status", "loser"),
                when=Q(in_tournament=True),
            ),
        ],
    ),
    FeedKind(
        "tournament_standings",
        "tournaments/{id}/standings/",
        Tournament,
        settled=True,
        sources=[child(Ranking, "tournament", events=("INSERT", "UPDATE"))],
    ),
    FeedKind(
        "series_standings",
        "series/{id}/standings/",
        Series,
        settled=True,
        sources=[
            Source(Ranking, "tournaments", "tournament", ("INSERT", "UPDATE")),
            Source(Ranking, "shared__tournament", "tournament", ("INSERT", "UPDATE")),
            child(Identity, "series"),
            *_MEMBERS,
        ],
    ),
)

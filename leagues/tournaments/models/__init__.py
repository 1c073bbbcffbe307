from leagues.tournaments.models.rankings import Ranking, Recount, TableTally
from leagues.tournaments.models.sessions import Session, Table, TableGame
from leagues.tournaments.models.tournaments import (
    MAX_ANNOUNCEMENT,
    MOST_ENTRANTS,
    MOST_IN_A_SERIES,
    Entrant,
    Identity,
    Link,
    Series,
    SharedTournament,
    Tournament,
)

__all__ = [
    "MAX_ANNOUNCEMENT",
    "MOST_ENTRANTS",
    "MOST_IN_A_SERIES",
    "Entrant",
    "Identity",
    "Link",
    "Ranking",
    "Recount",
    "Series",
    "Session",
    "SharedTournament",
    "Table",
    "TableGame",
    "TableTally",
    "Tournament",
]

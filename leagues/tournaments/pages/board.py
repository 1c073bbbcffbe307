"""What the hall sees of a tournament. It is worked out once for all who watch."""

import threading
from collections import OrderedDict
from dataclasses import dataclass, field
from time import monotonic
from typing import NamedTuple
from uuid import UUID

from clubs.alphabet import alphabetical
from clubs.base import news
from leagues.tournaments.models import Session, Tournament
from leagues.tournaments.services import draws
from leagues.tournaments.services.entrants import names_of
from leagues.tournaments.services.links import tournament_behind
from leagues.tournaments.services.standings import Result, standings, version_of
from leagues.tournaments.services.standings import TournamentStandings as Standings
from leagues.tournaments.services.tables import progress_of
from leagues.tournaments.spelling import fits, words_in
from leagues.tournaments.stages import Stage, stages_of

# Between two looks at the database, polls are answered from the board as it is. The rest is
# several times as long as the last look took, so that watching leaves the time to those who play.
REST_SECONDS, RESTS_A_LOOK, LONGEST_REST = 1.0, 10, 5.0
# With more entrants than this, so are pages that are opened anew.
CROWD = 100
MOST_BOARDS = 16


class TableOnBoard(NamedTuple):
    number: int
    names: list[str]
    done: bool


class Person(NamedTuple):
    name: str
    result: Result | None
    table: TableOnBoard | None
    seat: int | None


@dataclass
class Board:
    tournament: Tournament
    version: str
    standings: Standings
    stages: list[Stage]
    session: Session | None
    tables: list[TableOnBoard]
    # By name.
    people: list[Person]
    rests_until: float = 0
    # The `news.moment` at which it was last compared with the database.
    looked: int = 0
    # The parts of pages that have been rendered from it.
    parts: dict[tuple[object, ...], str] = field(default_factory=dict)

    @property
    def playing(self) -> int:
        return sum(not table.done for table in self.tables)

    @property
    def results(self) -> list[Result]:
        """Before the first game everybody would be first, so there are none."""
        results = self.standings.results
        return results if any(result.games for result in results) else []

    def find(self, name: str) -> list[Person]:
        """Whoever has just this name comes first."""
        found = [person for person in self.people if fits(name, person.name)]
        return sorted(found, key=lambda person: words_in(person.name) != words_in(name))


# By the code of the public link.
_boards: OrderedDict[str, Board] = OrderedDict()
_keeping = threading.Lock()


def board_behind(code: str, *, is_poll: bool) -> Board:
    board, began = _boards.get(code), monotonic()
    is_resting = board is not None and began < board.rests_until
    if board and is_resting and is_poll:
        return board
    looked = news.moment()
    tournament = tournament_behind(code, "public")
    if board and is_resting and len(board.people) > CROWD:
        return board
    version = version_of(tournament)
    if board is None or board.version != version:
        board = _read(tournament, version)
    now, board.looked = monotonic(), looked
    board.rests_until = now + min(max(REST_SECONDS, RESTS_A_LOOK * (now - began)), LONGEST_REST)
    with _keeping:
        _boards[code] = board
        _boards.move_to_end(code)
        if len(_boards) > MOST_BOARDS:
            _boards.popitem(last=False)
    return board


def _read(tournament: Tournament, version: str) -> Board:
    ranked, session = standings(tournament, wait=False), draws.current_session(tournament)
    found = progress_of(session) if session else []
    names, results = names_of(tournament), {result.player: result for result in ranked.results}
    tables = []
    seats: dict[UUID, tuple[TableOnBoard, int]] = {}
    for progress in found:
        players = [UUID(player) for player in progress.table.players]
        table = TableOnBoard(progress.table.number, [names[id] for id in players], progress.done)
        tables.append(table)
        seats |= {player: (table, seat) for seat, player in enumerate(players, 1)}
    people = [
        Person(name, results.get(id), *seats.get(id, (None, None))) for id, name in names.items()
    ]
    people.sort(key=lambda person: alphabetical(person.name))
    return Board(tournament, version, ranked, stages_of(tournament), session, tables, people)

"""A whole game as text, out and in."""

from collections.abc import Callable
from uuid import UUID

from clubs.models import Player
from clubs.names import name_key
from clubs.people.services import players_by_key
from games.models import Evening, Game
from games.replay import log_of, namer, refereed, state_of
from games.rules import notation
from games.services import Plan, Posted, rules_of


def game_as_text(game: Game) -> str:
    return notation.write_log(log_of(game), namer(game.club_id))


def plan_from_text(evening: Evening, text: str) -> Plan:
    """Read a whole game for `start_game`. A mistake is refused with its line."""
    with refereed(evening.club_id):
        start, entries = notation.read_game(text, _finder(evening.club_id), rules_of(evening.club))
    return Plan(evening, start.players, start.leader, start.rules.as_json(), entries)


def entries_from_text(game: Game, text: str, version: int | None = None) -> list[Posted]:
    """Read lines that were typed for a running game, for `add_entries`."""
    state = state_of(game)
    with refereed(game.club_id):
        entries = notation.read_play(text, state, _finder(game.club_id, state.players))
    return [
        Posted(entry, version=game.version if version is None else version) for entry in entries
    ]


def _finder(club_id: UUID, seated: tuple[str, ...] = ()) -> Callable[[str], str | None]:
    """Return a function from a name to an id. A merged player keeps the id of the seat."""
    at_table = list(Player.with_entrants.filter(club=club_id, id__in=seated))
    seat_of = {p.merged_into_id: p.id for p in at_table}
    ids = {key: str(seat_of.get(p.id, p.id)) for key, p in players_by_key(club_id).items()}
    ids |= {p.key: str(p.id) for p in at_table if p.entrant}
    return lambda name: ids.get(name_key(name))

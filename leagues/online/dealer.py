"""Runs the games that have virtual seats. See `games.virtual_seats`."""

from clubs.models import User
from games.models import Game
from games.queries import role_and_player
from games.rules.shapes import Json
from leagues.online import seen
from leagues.online.rounds import RunningRound
from leagues.online.services.turns import Caller
from leagues.online.services.typed import add_entries

__all__ = ["add_entries", "game_as_seen"]


def game_as_seen(user: User, game: Game) -> Json:
    round, (role, player) = RunningRound(game), role_and_player(user, game)
    return seen.game_as_seen(round, Caller(player, user.id, role).looking_at(round))

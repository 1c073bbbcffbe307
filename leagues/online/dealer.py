"""Runs the games that have virtual seats. See `games.virtual_seats`."""

from clubs.models import User
from games.models import Game
from games.rules.shapes import Json
from leagues.online import seen
from leagues.online.rounds import RunningRound
from leagues.online.services.typed import add_entries

__all__ = ["add_entries", "game_as_seen"]


def game_as_seen(user: User, game: Game) -> Json:
    return seen.game_as_seen(RunningRound(game), user.id)

"""Runs the games that have virtual seats. See `games.virtual_seats`."""

from clubs.base.access import membership_in
from clubs.models import User
from games.models import Game
from games.rules.shapes import Json
from leagues.online import seen
from leagues.online.rounds import RunningRound
from leagues.online.services.typed import add_entries

__all__ = ["add_entries", "game_as_seen"]


def game_as_seen(user: User, game: Game) -> Json:
    # A game that `games.queries` has found knows its reader's player, which saves a query.
    if hasattr(game, "own"):
        player = game.own
    else:
        membership = membership_in(user, game.club_id)
        player = membership.player_id if membership else None
    round = RunningRound(game)
    return seen.game_as_seen(round, round.seat_of(player))

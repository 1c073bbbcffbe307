"""A game of the user's clubs in one prepared query, for rolls and their followers."""

from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet

from clubs.base.access import absent, membership_in
from clubs.base.locks import games_if_free, lock_games
from clubs.base.prepared import Given, Prepared
from clubs.base.refusals import NotFound
from clubs.models import Club, Role, User
from games.models import Game


class _Finder:
    def __init__(self, games: QuerySet[Game]) -> None:
        game = games.filter(id=Given("game")).annotate(hand_names=F("club__hand_names"))
        self.as_operator = Prepared(game)
        self.as_member = Prepared(
            game.filter(club__memberships__user=Given("user"), club__suspended=False).annotate(
                role=F("club__memberships__role"), own=F("club__memberships__player")
            )
        )

    def __call__(self, user: User | None, game_id: UUID | str) -> Any:
        if user is None or user.is_superuser:
            game = self.as_operator.find(game=game_id)
        else:
            game = self.as_member.find(game=game_id, user=user.id)
        if game is None:
            raise absent()
        return game


_read = _Finder(Game.with_tournaments.all())
_lock_if_free = _Finder(games_if_free(Game.with_tournaments.all()))


def read_game(user: User, game_id: UUID | str) -> Game:
    return _with_club(_read(user, game_id))


def lock_game(user: User | None, game_id: UUID | str) -> tuple[Game, Role, UUID | None]:
    """Lock the game, and return it with the user's role and the user's own player."""
    try:
        game = _lock_if_free(user, game_id)
    except NotFound:
        # Only those who may see the game get to wait for it.
        lock_games(Game.with_tournaments.filter(id=_read(user, game_id).id))
        game = _read(user, game_id)
    return _with_club(game), *role_and_player(user, game)


def role_and_player(user: User | None, game: Any) -> tuple[Role, UUID | None]:
    """A game that was found here carries both. An operator is an owner, with no player."""
    if hasattr(game, "role"):
        return Role(game.role), game.own
    if user and not user.is_superuser and (membership := membership_in(user, game.club_id)):
        return Role(membership.role), membership.player_id
    return Role.OWNER, None


def _with_club(found: Any) -> Game:
    """The club's other fields load when they are first read."""
    game: Game = found
    game.club = Club.from_db(game._state.db, ["id", "hand_names"], [game.club_id, found.hand_names])
    return game

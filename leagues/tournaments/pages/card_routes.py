"""What the table's scripts ask and post under a card, in the API's form."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.authentication import SessionAuthentication
from rest_framework.decorators import api_view, authentication_classes, permission_classes
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.base.api.views import IdField
from games.models import Game
from games.replay import state_of
from games.rules.fields import MOST_PLAYERS
from games.services import read_posted
from leagues.table.pages import comparing
from leagues.tournaments.pages.card import COOKIE, Holder, holder_of
from leagues.tournaments.services import cards, late_games

# A table's games, with the void ones.
MOST_SEEN = 1000


def _route(method: Any) -> Callable[[Callable[..., Response]], Any]:
    """The card's code is the credential. A session only tells somebody of the desk."""

    def decorate(view: Callable[..., Response]) -> Any:
        open_view = authentication_classes([SessionAuthentication])(permission_classes([])(view))
        return extend_schema(exclude=True)(api_view([method])(open_view))

    return decorate


def _scorekeeper(request: Request, code: str) -> Holder:
    holder = holder_of(request, code)
    if not holder.is_scorekeeper:
        raise cards.not_the_keeper()
    return holder


def _as_json(game: Game) -> dict[str, Any]:
    """As much of the game as the outbox reads."""
    state = state_of(game)
    return {
        "id": game.pk,
        "version": game.version,
        "loser": state.loser,
        "leader": state.leader,
        "turn": state.turn and {"player": state.turn.player},
    }


@_route("GET")
def access(request: Request, code: str) -> Response:
    """Tells a card that has ended from a hotspot that is in the way."""
    return Response({"scorekeeper": holder_of(request, code).is_scorekeeper})


class Start(serializers.Serializer[Any]):
    id = IdField()
    players = serializers.ListField(child=IdField(), max_length=MOST_PLAYERS)
    begun = serializers.DateTimeField()
    seen = serializers.ListField(child=IdField(), max_length=MOST_SEEN, required=False)


@_route("POST")
def start(request: Request, code: str) -> Response:
    holder, body = _scorekeeper(request, code), Start(data=request.data)
    body.is_valid(raise_exception=True)
    game = cards.start_game(holder.official, holder.table, **body.validated_data)
    return Response(_as_json(game), 201)


@_route("GET")
def game_now(request: Request, code: str, game: UUID) -> Response:
    found = cards.game_at(holder_of(request, code).table, game)
    headers = {"ETag": f'"{found.version}"', "Cache-Control": "private, no-cache"}
    return Response(_as_json(found), headers=headers)


@_route("POST")
def enter(request: Request, code: str, game: UUID) -> Response:
    holder = _scorekeeper(request, code)
    entered, new = cards.enter(holder.official, holder.table, game, read_posted(request.data))
    return Response(_as_json(entered), 201 if new else 200)


@_route("POST")
def compare(request: Request, code: str, game: UUID) -> Response:
    found = cards.game_at(_scorekeeper(request, code).table, game)
    return Response(comparing.answer(found, request.data, may_undo=True))


class AllSent(serializers.Serializer[Any]):
    games = serializers.ListField(child=IdField(), max_length=MOST_SEEN)


@_route("POST")
def all_sent(request: Request, code: str) -> Response:
    """Time is up, and the phone has nothing more to send."""
    holder, body = _scorekeeper(request, code), AllSent(data=request.data)
    body.is_valid(raise_exception=True)
    cards.report_all_sent(holder.table, **body.validated_data)
    return Response({})


class GameOnPhone(serializers.Serializer[Any]):
    id = IdField()
    entries = serializers.ListField(child=serializers.DictField())
    players = serializers.ListField(child=IdField(), max_length=MOST_PLAYERS, required=False)
    starter = IdField(required=False)
    seen = serializers.ListField(child=IdField(), max_length=MOST_SEEN, required=False)


class Late(serializers.Serializer[Any]):
    games = serializers.ListField(child=GameOnPhone(), min_length=1, max_length=MOST_SEEN)


@_route("POST")
def late(request: Request, code: str) -> Response:
    """Take what was refused to the desk. This works after the card's session too."""
    table, key = cards.table_behind(code)[0], request.COOKIES.get(COOKIE, "")
    is_keeper = cards.is_keeper(table, key)
    if not cards.has_kept_score(table, key):
        # Whoever of the desk keeps score has no key.
        _scorekeeper(request, code)
        is_keeper = True
    body = Late(data=request.data)
    body.is_valid(raise_exception=True)
    games = [late_games.PhoneGame(**game) for game in body.validated_data["games"]]
    return Response({"at_the_desk": late_games.hand_to_desk(table, games, is_keeper=is_keeper)})

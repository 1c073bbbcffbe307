from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.base.access import require
from clubs.base.api.schema import RefusalSerializer
from clubs.base.api.views import ClubViewSet, user_of
from clubs.base.prepared import Given, Prepared
from clubs.models import Club, Role
from games.models import Game
from games.queries import read_game
from leagues.luck.serializers import (
    GameOddsSerializer,
    GameReviewSerializer,
    LuckSerializer,
    odds_as_json,
    review_as_json,
)
from leagues.luck.services.chances import odds_of_game, review_of_game
from leagues.luck.services.seasons import luck_of
from leagues.seasons.models import Season

OVER = OpenApiResponse(RefusalSerializer, "The game is over")
NOT_FINISHED = OpenApiResponse(RefusalSerializer, "The game is running or void")

# Prepared like the game's own query, since a table asks after every roll.
_setting = Prepared(Club.objects.filter(id=Given("club")).only("odds"))


def _read_with_setting(request: Request, game_id: UUID) -> Game:
    game = read_game(user_of(request), game_id)
    if club := _setting.find(club=game.club_id):
        game.club.odds = club.odds
    return game


class GameOddsViewSet(ClubViewSet[Game]):
    queryset = Game.objects.all()

    @extend_schema(responses={200: GameOddsSerializer, 409: OVER})
    def odds(self, request: Request, pk: UUID) -> Response:
        """Everyone's chances in a running game. 403 `odds_hidden` unless the club's are `live`."""
        game = _read_with_setting(request, pk)
        return Response(odds_as_json(game, odds_of_game(game)))

    @extend_schema(responses={200: GameReviewSerializer, 409: NOT_FINISHED})
    def review(self, request: Request, pk: UUID) -> Response:
        """How a finished game's chances moved, and how much of that was luck."""
        game = _read_with_setting(request, pk)
        require(user_of(request), game.club_id, Role.MEMBER)
        return Response(review_as_json(game, review_of_game(game)))


class SeasonLuckViewSet(ClubViewSet[Season]):
    queryset = Season.objects.select_related("club").defer("frozen")

    @extend_schema(responses=LuckSerializer)
    def luck(self, request: Request, pk: UUID) -> Response:
        """Each player's luck beside their choices, from the season's games with rolls."""
        season = self.get_object()
        return Response(LuckSerializer(luck_of(season.club, season)).data)


class ClubLuckViewSet(ClubViewSet[Club]):
    queryset = Club.objects.all()
    club_path = "id"

    @extend_schema(responses=LuckSerializer)
    def luck(self, request: Request, pk: UUID) -> Response:
        """Each player's luck beside their choices, from all of the club's games with rolls."""
        return Response(LuckSerializer(luck_of(self.get_object())).data)

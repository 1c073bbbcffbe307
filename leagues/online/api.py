from typing import Any
from uuid import UUID, uuid4

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.base.api.views import ClubViewSet, IdField, Strict, user_of
from clubs.base.refusals import Invalid
from games.api.serializers import GameSerializer
from games.models import Game
from games.rules.entries import BONUS_THROW
from leagues.online.seen import game_as_seen
from leagues.online.services.turns import Play, playing

ANSWERS = {201: GameSerializer, 200: GameSerializer}


class SeatSerializer(Strict):
    player = IdField()


class ThrowSerializer(SeatSerializer):
    id = IdField(required=False)
    kept = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=6), max_length=2, required=False
    )
    throw = serializers.IntegerField(
        min_value=1,
        max_value=BONUS_THROW,
        required=False,
        help_text="Which throw of the turn this is. Any other is refused.",
    )
    throws = serializers.IntegerField(
        min_value=1,
        max_value=BONUS_THROW,
        required=False,
        help_text="For a real seat, instead of `kept`: how often it threw.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "throws" in attrs and attrs.keys() & {"kept", "throw"}:
            raise Invalid("invalid", _("A real seat says only how often it threw."), "throws")
        return attrs


class CupsViewSet(ClubViewSet[Game]):
    queryset = Game.with_tournaments.all()

    @extend_schema(request=ThrowSerializer, responses=ANSWERS)
    def throw(self, request: Request, pk: UUID) -> Response:
        """Casts the dice of your own virtual seat, and answers with the game as you may see it."""
        body = self.body(ThrowSerializer)
        id, player = body.get("id") or uuid4(), str(body["player"])
        with playing(user_of(request), pk) as play:
            if "throws" in body:
                play.tell_throws(id, player, body["throws"])
            else:
                play.throw(id, player, body.get("kept", ()), body.get("throw"))
        return _answer(play)

    @extend_schema(request=SeatSerializer, responses=ANSWERS)
    def lift(self, request: Request, pk: UUID) -> Response:
        """Lifts your cup once all have thrown, or another player's 15 seconds later."""
        player = str(self.body(SeatSerializer)["player"])
        with playing(user_of(request), pk) as play:
            play.lift(player)
        return _answer(play)

    @extend_schema(request=SeatSerializer, responses={201: GameSerializer})
    def play_out(self, request: Request, pk: UUID) -> Response:
        """Finishes the turn of a player who has not moved for a minute."""
        player = str(self.body(SeatSerializer)["player"])
        with playing(user_of(request), pk) as play:
            play.play_out(player)
        return _answer(play)


def _answer(play: Play) -> Response:
    seen = game_as_seen(play.round, play.caller.looking_at(play.round))
    return Response(seen, 201 if play.dealing.has_changed else 200)

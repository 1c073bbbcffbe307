from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView
from rest_framework_dataclasses.serializers import DataclassSerializer

from clubs.base.access import clubs_of, require
from clubs.base.api.views import PlayerId, Strict, user_of
from clubs.models import Role
from games.models import Game
from games.rules.entries import BONUS_THROW, Tally
from games.rules.fields import MOST_PLAYERS
from leagues.corrections.services import Corrected, Correction, correct


class AddedHandSerializer(Strict):
    player = PlayerId()
    dice = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=6), min_length=3, max_length=3
    )
    throws = serializers.IntegerField(min_value=1, max_value=BONUS_THROW, required=False)


class CorrectionSerializer(Strict):
    version = serializers.IntegerField(help_text="The game's version that the client saw.")
    loser = PlayerId(required=False)
    halves = serializers.ListField(
        child=PlayerId(),
        max_length=MOST_PLAYERS + 1,
        required=False,
        help_text="The losers of the halves, without the final. It may come with `loser`.",
    )
    players = serializers.ListField(
        child=PlayerId(),
        max_length=MOST_PLAYERS,
        required=False,
        help_text="The game is voided, and entered again with these.",
    )
    add_hand = AddedHandSerializer(required=False)
    in_final = serializers.BooleanField(required=False, help_text="Where `add_hand` was thrown.")
    remove_hand = serializers.IntegerField(
        required=False,
        help_text="Counts the log's `tally` entries and its halves' `schock_aus` in order, from 0.",
    )
    void = serializers.BooleanField(required=False, help_text="False lets it count again.")
    dry_run = serializers.BooleanField(default=False, help_text="Only show what would change.")


class CorrectedSerializer(DataclassSerializer[Corrected]):
    class Meta:
        dataclass = Corrected


class CorrectionView(APIView):
    @extend_schema(
        operation_id="games_correct_create",
        request=CorrectionSerializer,
        responses=CorrectedSerializer,
    )
    def post(self, request: Request, pk: UUID) -> Response:
        """Correct one thing about a game, and show the effect on points and money."""
        user = user_of(request)
        game = get_object_or_404(Game.objects.filter(club__in=clubs_of(user)), pk=pk)
        require(user, game.club_id, Role.SCOREKEEPER)
        body = CorrectionSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        fields = dict(body.validated_data)
        dry_run = fields.pop("dry_run")
        if hand := fields.get("add_hand"):
            fields["add_hand"] = Tally(hand["player"], tuple(hand["dice"]), hand.get("throws"))
        corrected = correct(user, game, Correction(**fields), dry_run=dry_run)
        return Response(CorrectedSerializer(corrected).data)

from dataclasses import replace
from typing import Any

import django_filters
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.base import news
from clubs.base.access import clubs_of, user_names
from clubs.base.api.lists import IdFilterSet
from clubs.base.api.views import ClubRow, Creates, IdField, Strict, user_of
from clubs.base.refusals import Invalid
from clubs.models import Role
from games import services
from games.api.clubs import HouseRulesField
from games.api.entry_shapes import LoggedEntrySerializer, NewEntriesSerializer, NewRollSerializer
from games.api.etags import etag
from games.api.serializers import GameSerializer, RollSerializer, game_as_json
from games.models import Evening, Game
from games.queries import read_game
from games.replay import log_of, refereed
from games.rules.entries import Roll, read_entry, write_entry
from games.rules.events import Rolled
from games.rules.fields import MOST_PLAYERS
from games.seats import played_by
from games.services.entries import check_batch_size
from games.text import game_as_text, plan_from_text
from games.virtual_seats import dealer_of


class NewGameSerializer(Strict):
    """Give `players`, or a whole game as `text`."""

    id = IdField(required=False)
    evening = ClubRow(queryset=Evening.objects.select_related("club"))
    players = serializers.ListField(child=IdField(), max_length=MOST_PLAYERS, required=False)
    starter = IdField(required=False, allow_null=True)
    house_rules = HouseRulesField(required=False)
    text = serializers.CharField(required=False, trim_whitespace=False)
    virtual = serializers.ListField(child=IdField(), max_length=MOST_PLAYERS, required=False)
    cups = serializers.ChoiceField(Game.Cups.values, required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "text" not in attrs and "players" not in attrs:
            raise Invalid("required", _("Name the players in seat order."), "players")
        if "text" in attrs and attrs.keys() & {"players", "starter", "house_rules", "virtual"}:
            detail = _("A game as text names its own players, starter and rules.")
            raise Invalid("invalid", detail, "text")
        return attrs

    def to_representation(self, instance: Game) -> dict[str, Any]:
        if dealer := dealer_of(instance):
            return dealer.game_as_seen(user_of(self.context["request"]), instance)
        return game_as_json(instance)


class GameTextSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()


class GameFilter(IdFilterSet):
    player = django_filters.UUIDFilter(method="seated")

    class Meta:
        model = Game
        fields = ["club", "evening", "status"]

    def seated(self, games: Any, name: str, player: Any) -> Any:
        return played_by(games, player)


ANSWERS = {201: GameSerializer}


@extend_schema_view(
    list=extend_schema(responses=GameSerializer(many=True)),
    create=extend_schema(responses=ANSWERS),
)
class GameViewSet(Creates[Game]):
    """Games, in the order in which they were played."""

    queryset = Game.with_tournaments.select_related("club").order_by(
        "evening__date", "created_at", "number"
    )
    serializer_class = NewGameSerializer
    filterset_class = GameFilter

    def filter_queryset(self, queryset: Any) -> Any:
        games = super().filter_queryset(queryset)
        if self.action != "list":
            return games
        # Given one club's id, the database walks its evenings by date, and sorts only a few.
        clubs = list(clubs_of(user_of(self.request), Role.SCREEN).values_list("pk", flat=True)[:2])
        games = games.filter(evening__withdrawn=False)
        games = games.filter(evening__club=clubs[0]) if len(clubs) == 1 else games
        # A tournament's games are listed only by their evening.
        return games if self.request.query_params.get("evening") else games.filter(apart=False)

    def store(self, fields: dict[str, Any]) -> Game:
        if "text" in fields:
            plan = replace(plan_from_text(fields["evening"], fields.pop("text")), **fields)
        else:
            plan = services.Plan(**fields)
        return services.start_game(user_of(self.request), plan)

    @extend_schema(
        parameters=[OpenApiParameter(name, str, "header") for name in ("If-None-Match", "Prefer")],
        responses={200: GameSerializer, 304: None},
    )
    def retrieve(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """The game now. Follow it with `If-None-Match` and `Prefer: wait`."""
        game = read_game(user_of(request), kwargs["pk"])
        news.watch(request, game.id, game.club_id)
        return self.answer(game)

    def answer(self, row: Game, status: int = 200) -> Response:
        if dealer := dealer_of(row):
            # Each caller sees other dice, so the ETag is the middleware's hash of the body.
            return Response(dealer.game_as_seen(user_of(self.request), row), status)
        tag = etag(row.version, row.club.hand_names)
        return Response(
            game_as_json(row), status, headers={"ETag": tag, "Cache-Control": "no-cache"}
        )

    @extend_schema(responses=RollSerializer(many=True), filters=False)
    @action(["GET"], detail=True)
    def rolls(self, request: Request, pk: str) -> Response:
        """Every roll in force, as amended."""
        rolls: Any = [
            {
                "id": step.id,
                "half": event.half,
                "round": event.round,
                "throw": event.throw,
                "player": event.player,
                "dice": event.dice,
                "kept": event.kept,
                "stand": step.entry.stand,
            }
            for step in log_of(self.get_object()).steps
            for event in step.events
            if isinstance(event, Rolled) and isinstance(step.entry, Roll)
        ]
        return self.get_paginated_response(self.paginate_queryset(rolls))

    @extend_schema(request=NewRollSerializer, responses=ANSWERS)
    @rolls.mapping.post
    def add_roll(self, request: Request, pk: str) -> Response:
        """Posts a roll, and answers with the game."""
        data: object = request.data
        if isinstance(data, dict):
            if data.get("type", "roll") != "roll":
                raise Invalid("invalid", _("Only rolls go here. Post others to entries/."), "type")
            data = {**data, "type": "roll"}
        return self._add(pk, [services.read_posted(data)])

    @extend_schema(responses=LoggedEntrySerializer(many=True), filters=False)
    @action(["GET"], detail=True)
    def entries(self, request: Request, pk: str) -> Response:
        """The log: every entry as it was made, retracted ones too, with who and when."""
        game = self.get_object()
        log = log_of(game)
        page = self.paginate_queryset(game.entries.filter(number__lte=game.version)) or []
        names = user_names(game.club_id, (entry.author_id for entry in page))
        entries = [
            {
                "id": entry.id,
                "version": entry.number,
                # An entry that is older than one of its fields gets that field's default.
                **write_entry(read_entry(entry.data)),
                "in_force": log.in_force(str(entry.id)),
                "author": entry.author_id,
                "author_name": names.get(entry.author_id),
                "created_at": entry.created_at,
                "entered_at": entry.entered_at or entry.created_at,
            }
            for entry in page
        ]
        return self.get_paginated_response(entries)

    @extend_schema(request=NewEntriesSerializer, responses=ANSWERS)
    @entries.mapping.post
    def add_entries(self, request: Request, pk: str) -> Response:
        """Posts one entry, or a list that is taken whole or not at all."""
        data: object = request.data
        if not isinstance(data, list):
            return self._add(pk, [services.read_posted(data)])
        check_batch_size(len(data))
        posted = []
        for position, one in enumerate(data):
            with refereed(within=position):
                posted.append(services.read_posted(one))
        return self._add(pk, posted, numbered=True)

    @extend_schema(responses=GameTextSerializer)
    @action(["GET"], detail=True)
    def text(self, request: Request, pk: str) -> Response:
        """The entries in force, in the notation. POST `games/` reads it back."""
        return Response({"text": game_as_text(self.get_object())})

    def _add(self, pk: str, posted: Any, *, numbered: bool = False) -> Response:
        game, new = services.add_entries(user_of(self.request), pk, posted, numbered=numbered)
        return self.answer(game, 201 if new else 200)

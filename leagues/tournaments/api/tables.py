"""The tables of a session, and their games."""

from typing import Any
from uuid import UUID, uuid5

import django_filters
from django.db import transaction
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.base.access import absent, require
from clubs.base.addresses import url_for_phones
from clubs.base.api.lists import IdFilterSet
from clubs.base.api.schema import RefusalSerializer
from clubs.base.api.views import ClubViewSet, IdField, Strict, fingerprint_of, user_of
from clubs.base.refusals import Invalid
from clubs.models import Role
from games.api.etags import etag
from games.api.serializers import GameSerializer, game_as_json
from games.rules.entries import Entry, HalfEntry, Result
from games.rules.fields import MOST_MATS, MOST_PLAYERS
from leagues.tournaments.models import Table
from leagues.tournaments.progress import Progress, progress_of_tables
from leagues.tournaments.queries import find_table
from leagues.tournaments.services import cards, late_games, rulings, tables


def _ids(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=IdField(), **options)


class LateGameSerializer(serializers.Serializer[Any]):
    loser = IdField(allow_null=True)


class LateGamesSerializer(serializers.Serializer[Any]):
    after = _ids(help_text="The stored games that come first. The others would be void.")
    games = LateGameSerializer(many=True)


class TournamentTableSerializer(serializers.Serializer[Any]):
    """A table, and how far it has got."""

    id = IdField(source="table.id")
    session = IdField(source="table.session_id")
    number = serializers.IntegerField(source="table.number")
    players = _ids(source="table.players", help_text="In seat order.")
    playing = _ids(help_text="Those who are still in.")
    lives = serializers.DictField(child=serializers.IntegerField(), allow_null=True)
    games = _ids(help_text="In order, without the void ones.")
    running = IdField(allow_null=True, help_text="The game that is being played.")
    closed = serializers.BooleanField(source="table.closed", help_text="It was ended early.")
    awaited = serializers.BooleanField(
        source="is_awaited", help_text="Time is up, and games may still be on paper or on a phone."
    )
    in_doubt = _ids(help_text="After a correction, the games that somebody should have played.")
    sat_out = _ids(help_text="Those who should have played them.")
    late_games = serializers.SerializerMethodField(help_text="What a late phone has sent.")
    done = serializers.BooleanField()

    @extend_schema_field(LateGamesSerializer(allow_null=True))
    def get_late_games(self, progress: Progress) -> Any:
        late = late_games.waiting_at(progress.table)
        return late and LateGamesSerializer(late).data


class DoubtSerializer(Strict):
    replay = serializers.BooleanField(help_text="Voids the games `in_doubt`. Otherwise they stand.")


class LateDecisionSerializer(Strict):
    take = serializers.BooleanField(help_text="Otherwise the stored games stand.")


class TableGameSerializer(Strict):
    id = IdField(required=False)


class HalfFromPaperSerializer(Strict):
    loser = IdField()
    schock_aus = _ids(max_length=MOST_MATS, default=list)
    out = serializers.ListField(
        child=_ids(min_length=1, max_length=MOST_PLAYERS),
        max_length=MOST_PLAYERS,
        default=list,
        help_text="The order of getting out, as in a `half` entry.",
    )


class GameFromPaperSerializer(Strict):
    """Give its `halves`, the final too, or only its `loser`."""

    loser = IdField(required=False)
    halves = serializers.ListField(
        child=HalfFromPaperSerializer(), min_length=1, max_length=MOST_MATS, required=False
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            raise Invalid("invalid", _("Give a game's halves or its loser, not both."), "games")
        return attrs


class TableResultsSerializer(Strict):
    id = IdField(required=False, help_text="With it, the request may be sent again.")
    games = serializers.ListField(
        child=GameFromPaperSerializer(), min_length=1, max_length=tables.MOST_FROM_PAPER
    )
    replace = serializers.BooleanField(default=False, help_text="Voids the table's games first.")
    after = serializers.IntegerField(
        min_value=0,
        required=False,
        help_text="How many `games` the table had. If it has others now: 409 `stale_version`.",
    )


def _entries_of(game: dict[str, Any]) -> list[Entry]:
    if "loser" in game:
        return [Result(str(game["loser"]))]
    return [
        HalfEntry(
            str(half["loser"]),
            tuple(map(str, half["schock_aus"])),
            tuple(tuple(map(str, place)) for place in half["out"]),
        )
        for half in game["halves"]
    ]


class TableCardSerializer(serializers.Serializer[Any]):
    url = serializers.CharField(help_text="It lets one phone keep score for this table.")
    taken = serializers.BooleanField(help_text="A phone does.")


class CardChangeSerializer(Strict):
    replace = serializers.BooleanField(default=False, help_text="The old card stops working.")


class TableFilter(IdFilterSet):
    club = django_filters.UUIDFilter("session__tournament__club")
    tournament = django_filters.UUIDFilter("session__tournament")

    class Meta:
        model = Table
        fields = ["session"]


class TournamentTableViewSet(ClubViewSet[Table]):
    """The tables of tournaments, in the order of their draws."""

    queryset = Table.objects.select_related("session__tournament").order_by(
        "session__created_at", "session_id", "number"
    )
    serializer_class = TournamentTableSerializer
    filterset_class = TableFilter
    club_path = "session__tournament__club"

    def paginate_queryset(self, queryset: Any) -> Any:
        return progress_of_tables(super().paginate_queryset(queryset) or [])

    def retrieve(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        return self.answer(self.get_object())

    def answer(self, row: Table, status: int = 200) -> Response:
        row.refresh_from_db(fields=["closed", "left", "awaited", "late_games"])
        return Response(TournamentTableSerializer(tables.progress_at(row)).data, status)

    @extend_schema(request=TableGameSerializer, responses={201: GameSerializer})
    @action(["POST"], detail=True)
    def games(self, request: Request, pk: str) -> Response:
        """Starts the table's next game. It takes its entries like any other."""
        if (table := find_table(UUID(pk))) is None:
            raise absent()
        require(user_of(request), table.session.tournament.club_id, Role.SCOREKEEPER)
        id = self.body(TableGameSerializer).get("id")
        is_repeat = id and table.games.filter(game=id).exists()
        game = tables.next_game(
            user_of(request), table, id=id, fingerprint=fingerprint_of({"table": pk})
        )
        headers = {"ETag": etag(game.version, game.club.hand_names)}
        return Response(game_as_json(game), 200 if is_repeat else 201, headers=headers)

    @extend_schema(request=TableResultsSerializer, responses={201: TournamentTableSerializer})
    @action(["POST"], detail=True)
    def results(self, request: Request, pk: str) -> Response:
        """Whole games from paper, all or none. Also when time is up, and for earlier sessions."""
        table, body = self.get_object(), self.body(TableResultsSerializer)
        games = [_entries_of(game) for game in body.pop("games")]
        if id := body.pop("id", None):
            body["ids"] = [uuid5(id, str(number)) for number in range(len(games))]
            body["fingerprint"] = fingerprint_of(request.data)
        stored = tables.type_results(user_of(request), table, games, **body)
        return self.answer(table, 201 if stored else 200)

    @extend_schema(request=None)
    @action(["POST"], detail=True)
    def close(self, request: Request, pk: str) -> Response:
        """Ends a table of points with the games that it has, or an earlier one of lives."""
        rulings.close_table(user_of(request), table := self.get_object())
        return self.answer(table)

    @extend_schema(request=None)
    @action(["POST"], detail=True)
    def reopen(self, request: Request, pk: str) -> Response:
        """Lets a table that was ended early play on."""
        rulings.close_table(user_of(request), table := self.get_object(), closed=False)
        return self.answer(table)

    @extend_schema(request=DoubtSerializer)
    @action(["POST"], detail=True)
    def resolve(self, request: Request, pk: str) -> Response:
        """Decides on the games `in_doubt`."""
        rulings.resolve_doubt(
            user_of(request), table := self.get_object(), **self.body(DoubtSerializer)
        )
        return self.answer(table)

    @extend_schema(request=LateDecisionSerializer)
    @action(["POST"], detail=True, url_path="late-games")
    def decide_late_games(self, request: Request, pk: str) -> Response:
        """Takes or drops the `late_games`."""
        table, body = self.get_object(), self.body(LateDecisionSerializer)
        late_games.decide(user_of(request), table, **body)
        return self.answer(table)

    @extend_schema(responses={200: TableCardSerializer, 409: RefusalSerializer})
    @action(detail=True)
    def card(self, request: Request, pk: str) -> Response:
        """The address in the QR code of the table's card."""
        return self._card_of(self.get_object())

    @extend_schema(request=CardChangeSerializer, responses=TableCardSerializer)
    @card.mapping.post
    @transaction.atomic
    def free_card(self, request: Request, pk: str) -> Response:
        """Lets another phone keep score."""
        table, body = self.get_object(), self.body(CardChangeSerializer)
        (cards.replace if body["replace"] else cards.release)(user_of(request), table)
        return self._card_of(table)

    def _card_of(self, table: Table) -> Response:
        require(user_of(self.request), table.session.tournament.club_id, Role.SCOREKEEPER)
        url = url_for_phones(self.request, cards.card_path(table))
        headers = {"Cache-Control": "private, no-store"}
        return Response({"url": url, "taken": bool(table.keeper)}, headers=headers)

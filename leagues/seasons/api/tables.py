"""The routes that read standings, their course and statistics."""

from typing import Any, TypeVar
from uuid import UUID

from django.db.models import Model
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.base.access import require_same_club
from clubs.base.api.views import ClubRow, ClubViewSet
from clubs.models import Club, Player
from games.models import Evening
from leagues.seasons.api.serializers import (
    CourseSerializer,
    HighlightsSerializer,
    PlayerReportSerializer,
    PointsByEveningSerializer,
    PointsByGameSerializer,
    RecordBookSerializer,
    StatisticsSerializer,
    TableSerializer,
)
from leagues.seasons.models import Season
from leagues.seasons.services import highlights, points, records, statistics, tables
from leagues.settlement.services import wait_until_settled

M = TypeVar("M", bound=Model)


class CourseQuery(serializers.Serializer[Any]):
    last = serializers.IntegerField(
        min_value=1, max_value=100_000, required=False, help_text="Only the last so many evenings."
    )


class SeasonQuery(serializers.Serializer[Any]):
    season = ClubRow(queryset=Season.objects.all(), required=False, help_text="Default: all time.")


class PointsQuery(SeasonQuery):
    before = serializers.DateField(required=False, help_text="Only evenings before this date.")


class EveningQuery(serializers.Serializer[Any]):
    season = ClubRow(
        queryset=Season.objects.all(), required=False, help_text="By its formula. Default: by par."
    )


class PlayerEveningQuery(EveningQuery):
    player = ClubRow(queryset=Player.objects.all())


def _query(shape: type[serializers.Serializer[Any]], request: Request) -> dict[str, Any]:
    checked = shape(data=request.query_params, context={"request": request})
    checked.is_valid(raise_exception=True)
    return dict(checked.validated_data)


class TableViewSet(ClubViewSet[M]):
    def club_and_season(self) -> tuple[UUID, Season | None]:
        raise NotImplementedError

    @extend_schema(responses=TableSerializer)
    @action(detail=True)
    def standings(self, request: Request, pk: str) -> Response:
        """The table, best first. Players without a rank come last."""
        return Response(TableSerializer(tables.standings(*self.club_and_season())).data)

    @extend_schema(parameters=[CourseQuery], responses=CourseSerializer)
    @action(detail=True)
    def course(self, request: Request, pk: str) -> Response:
        """Each player's rank and points after each evening."""
        course = tables.course(*self.club_and_season(), **_query(CourseQuery, request))
        return Response(CourseSerializer(course).data)

    @extend_schema(responses=StatisticsSerializer)
    @action(detail=True)
    def statistics(self, request: Request, pk: str) -> Response:
        """Every player's figures, and the records."""
        found = statistics.statistics(*self.club_and_season())
        return Response(StatisticsSerializer(found).data)

    @extend_schema(responses=RecordBookSerializer)
    @action(detail=True)
    def records(self, request: Request, pk: str) -> Response:
        """Records and milestones. Also each player's fines, noted hands and cost."""
        club_id, season = self.club_and_season()
        book = records.record_book(Club.objects.get(pk=club_id), season)
        return Response(RecordBookSerializer(book).data)


class AllTimeViewSet(TableViewSet[Club]):
    queryset = Club.objects.all()
    club_path = "id"

    def club_and_season(self) -> tuple[UUID, None]:
        return self.get_object().id, None


class EveningTableViewSet(ClubViewSet[Evening]):
    queryset = Evening.objects.all()

    @extend_schema(parameters=[EveningQuery], responses=TableSerializer)
    def standings(self, request: Request, pk: str) -> Response:
        """The games of this evening's date, ranked by par or by a season's formula."""
        evening, query = self.get_object(), _query(EveningQuery, request)
        require_same_club(evening.club_id, **query)
        table = tables.evening_standings(evening.club_id, evening.date, **query)
        return Response(TableSerializer(table).data)

    @extend_schema(parameters=[PlayerEveningQuery], responses=PointsByGameSerializer)
    def points(self, request: Request, pk: str) -> Response:
        """The lines that made one player's points on this date, game by game."""
        evening, query = self.get_object(), _query(PlayerEveningQuery, request)
        require_same_club(evening.club_id, **query)
        found = points.by_game(
            evening.club_id, query["player"].id, evening.date, query.get("season")
        )
        return Response(PointsByGameSerializer(found).data)

    @extend_schema(responses=StatisticsSerializer)
    def statistics(self, request: Request, pk: str) -> Response:
        """The figures of this evening's date."""
        evening = self.get_object()
        found = statistics.evening_statistics(evening.club_id, evening.date)
        return Response(StatisticsSerializer(found).data)

    @extend_schema(responses=HighlightsSerializer)
    def highlights(self, request: Request, pk: str) -> Response:
        """The records and milestones that this evening brought. Those since passed are gone."""
        evening = self.get_object()
        fresh = wait_until_settled(evening.club_id)
        found = highlights.highlights_on(evening.club, evening.date)
        return Response(HighlightsSerializer({"up_to_date": fresh, "results": found}).data)


class PlayerStatisticsViewSet(ClubViewSet[Player]):
    queryset = Player.objects.all()

    @extend_schema(parameters=[SeasonQuery], responses=PlayerReportSerializer)
    def statistics(self, request: Request, pk: str) -> Response:
        """One player's figures, and the records that they hold."""
        player = self.get_object()
        season = _query(SeasonQuery, request).get("season")
        require_same_club(player.club_id, season=season)
        report = statistics.player_statistics(player.club_id, player.id, season)
        return Response(PlayerReportSerializer(report).data)

    @extend_schema(parameters=[PointsQuery], responses=PointsByEveningSerializer)
    def points(self, request: Request, pk: str) -> Response:
        """The lines that made this player's points, for 20 of the club's evenings at a time."""
        player, query = self.get_object(), _query(PointsQuery, request)
        require_same_club(player.club_id, season=query.get("season"))
        found = points.by_evening(player.club_id, player.id, **query)
        return Response(PointsByEveningSerializer(found).data)

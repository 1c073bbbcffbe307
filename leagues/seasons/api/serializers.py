"""Tables and statistics in an answer. Their dataclasses give the fields."""

from typing import Any

from rest_framework import serializers
from rest_framework_dataclasses.serializers import DataclassSerializer

from leagues.events import vocabulary
from leagues.seasons.figures import Count, PlayerStatistics
from leagues.seasons.services.highlights import Highlight
from leagues.seasons.services.points import PointsByEvening, PointsByGame
from leagues.seasons.services.preview import TablePreview
from leagues.seasons.services.records import RecordBook
from leagues.seasons.services.statistics import PlayerReport, Statistics
from leagues.seasons.services.tables import Course, Leaderboard


class PlayerStatisticsSerializer(DataclassSerializer[PlayerStatistics]):
    class Meta:
        dataclass = PlayerStatistics
        exclude = ["counts"]

    def get_fields(self) -> dict[str, Any]:
        """Each counted event is a field of its own."""
        counts: dict[str, Any] = {
            one.key: DataclassSerializer(dataclass=Count, source=f"counts.{one.key}")
            for one in vocabulary.statistics()
        }
        return super().get_fields() | counts


class TableSerializer(DataclassSerializer[Leaderboard]):
    class Meta:
        dataclass = Leaderboard
        ref_name = "Table"


class CourseSerializer(DataclassSerializer[Course]):
    class Meta:
        dataclass = Course


class StatisticsSerializer(DataclassSerializer[Statistics]):
    results = PlayerStatisticsSerializer(many=True)

    class Meta:
        dataclass = Statistics


class PlayerReportSerializer(DataclassSerializer[PlayerReport]):
    statistics = PlayerStatisticsSerializer()

    class Meta:
        dataclass = PlayerReport


class RecordBookSerializer(DataclassSerializer[RecordBook]):
    class Meta:
        dataclass = RecordBook


class HighlightSerializer(DataclassSerializer[Highlight]):
    class Meta:
        dataclass = Highlight


class HighlightsSerializer(serializers.Serializer[Any]):
    up_to_date = serializers.BooleanField()
    results = HighlightSerializer(many=True)


class PointsByEveningSerializer(DataclassSerializer[PointsByEvening]):
    class Meta:
        dataclass = PointsByEvening


class PointsByGameSerializer(DataclassSerializer[PointsByGame]):
    class Meta:
        dataclass = PointsByGame


class TablePreviewSerializer(DataclassSerializer[TablePreview]):
    class Meta:
        dataclass = TablePreview

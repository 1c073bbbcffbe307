"""The routes that create, edit, close and reopen seasons."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework_dataclasses.serializers import DataclassSerializer

from clubs.base.api.lists import Pages
from clubs.base.api.views import Creates, Edits, Strict, StrictModelSerializer, user_of
from leagues.seasons.api.serializers import TablePreviewSerializer
from leagues.seasons.api.tables import TableViewSet
from leagues.seasons.fields import FormulaField, WeightsField
from leagues.seasons.models import Season
from leagues.seasons.services import seasons
from leagues.seasons.services.history import LogLine, log_of
from leagues.seasons.services.preview import preview


class SeasonSerializer(StrictModelSerializer):
    weights = WeightsField(required=False, help_text="For the scoring `weights`.")
    formula = FormulaField(required=False, allow_null=True, help_text="For the scoring `formula`.")

    class Meta:
        model = Season
        fields = [
            *("id", "club", "name", "starts_on", "ends_on", "scoring", "weights", "formula"),
            *("min_games", "best_evenings", "rank_guests", "closed_at"),
        ]


class SeasonTermsSerializer(SeasonSerializer):
    class Meta:
        model = Season
        fields = ["scoring", "weights", "formula", "min_games", "best_evenings", "rank_guests"]


class SeasonNoteSerializer(Strict):
    note = serializers.CharField(max_length=200, allow_blank=True, default="")


class SeasonLogLineSerializer(DataclassSerializer[LogLine]):
    class Meta:
        dataclass = LogLine
        ref_name = "SeasonLogLine"


class SeasonViewSet(Creates[Season], Edits[Season], TableViewSet[Season], mixins.DestroyModelMixin):
    """A range of dates with a table. Seasons may overlap."""

    queryset = Season.objects.all()
    serializer_class = SeasonSerializer
    filterset_fields = ["club"]
    service = staticmethod(seasons.save_season)

    def club_and_season(self) -> tuple[UUID, Season]:
        season = self.get_object()
        return season.club_id, season

    def perform_destroy(self, instance: Season) -> None:
        seasons.delete_season(user_of(self.request), instance)

    @extend_schema(request=SeasonNoteSerializer)
    @action(["POST"], detail=True)
    def close(self, request: Request, pk: str) -> Response:
        """Freezes the table. The season's games cannot change until it is reopened."""
        season, body = self.get_object(), self.body(SeasonNoteSerializer)
        return self.answer(seasons.close_season(user_of(request), season, **body))

    @extend_schema(request=SeasonNoteSerializer)
    @action(["POST"], detail=True)
    def reopen(self, request: Request, pk: str) -> Response:
        """Allows corrections again."""
        season, body = self.get_object(), self.body(SeasonNoteSerializer)
        return self.answer(seasons.reopen_season(user_of(request), season, **body))

    @extend_schema(request=SeasonTermsSerializer, responses=TablePreviewSerializer)
    @action(["POST"], detail=True)
    def preview(self, request: Request, pk: str) -> Response:
        """The table as it is, and as these changes would make it. Nothing is stored."""
        season = self.get_object()
        for term, value in self.body(SeasonTermsSerializer).items():
            setattr(season, term, value)
        return Response(TablePreviewSerializer(preview(user_of(request), season)).data)

    @extend_schema(responses=SeasonLogLineSerializer(many=True))
    @action(detail=True, filterset_fields=[])
    def log(self, request: Request, pk: str) -> Response:
        """Who closed and reopened the season, oldest first."""
        pages = Pages()
        lines = pages.paginate_queryset(log_of(self.get_object()), request)
        return pages.get_paginated_response(SeasonLogLineSerializer(lines, many=True).data)

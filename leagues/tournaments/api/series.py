import msgspec
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework_dataclasses.serializers import DataclassSerializer

from clubs.base.api.views import Creates, Edits, StrictModelSerializer, user_of
from leagues.tournaments.models import MOST_ENTRANTS, Series
from leagues.tournaments.services import series


class SeriesSerializer(StrictModelSerializer):
    places = serializers.ListField(
        child=serializers.IntegerField(min_value=0, max_value=series.MOST_POINTS),
        max_length=MOST_ENTRANTS,
        required=False,
        help_text="Points by rank. Without any: 1, and 1 more for everyone ranked lower.",
    )

    class Meta:
        model = Series
        fields = ["id", "club", "name", "best", "places"]


class SeriesStandingsSerializer(DataclassSerializer[series.SeriesStandings]):
    class Meta:
        dataclass = series.SeriesStandings


class SeriesViewSet(Creates[Series], Edits[Series], mixins.DestroyModelMixin):
    """A series adds up the tournaments that name it. DELETE leaves them as they are."""

    queryset = Series.objects.all()
    serializer_class = SeriesSerializer
    filterset_fields = ["club"]
    service = staticmethod(series.save_series)

    def perform_destroy(self, instance: Series) -> None:
        series.delete_series(user_of(self.request), instance)

    @extend_schema(responses=SeriesStandingsSerializer)
    @action(detail=True)
    def standings(self, request: Request, pk: str) -> Response:
        """Of its finished tournaments, best first."""
        return Response(msgspec.to_builtins(series.series_standings(self.get_object())))

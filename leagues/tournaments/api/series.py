from typing import Any

import msgspec
from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework_dataclasses.serializers import DataclassSerializer

from clubs.base.api.views import Creates, Edits, IdField, Strict, StrictModelSerializer, user_of
from clubs.base.locks import lock_club
from leagues.tournaments.models import MOST_ENTRANTS, MOST_IN_A_SERIES, Series
from leagues.tournaments.services import people, series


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


class SeriesTournamentsSerializer(Strict):
    tournaments = serializers.ListField(child=IdField(), max_length=MOST_IN_A_SERIES)


class NamesakesSerializer(DataclassSerializer[people.Namesakes]):
    class Meta:
        dataclass = people.Namesakes


class SeriesNamesakesSerializer(serializers.Serializer[Any]):
    namesakes = NamesakesSerializer(many=True)


class SeriesPeopleSerializer(Strict):
    people = serializers.ListField(
        child=serializers.ListField(child=IdField(), min_length=1, max_length=MOST_IN_A_SERIES),
        max_length=MOST_ENTRANTS,
        help_text="Each list of entrants is one person, and nobody else is that person.",
    )


class SeriesViewSet(Creates[Series], Edits[Series], mixins.DestroyModelMixin):
    """A series adds up its tournaments. DELETE leaves them as they are."""

    queryset = Series.objects.all()
    serializer_class = SeriesSerializer
    filterset_fields = ["club"]
    service = staticmethod(series.save_series)

    def perform_destroy(self, instance: Series) -> None:
        series.delete_series(user_of(self.request), instance)

    @extend_schema(responses=SeriesStandingsSerializer)
    @action(detail=True)
    def standings(self, request: Request, pk: str) -> Response:
        """The series' standings, best first, from its finished tournaments."""
        return Response(msgspec.to_builtins(series.series_standings(self.get_object())))

    @extend_schema(responses=SeriesTournamentsSerializer)
    @action(detail=True)
    def tournaments(self, request: Request, pk: str) -> Response:
        """The tournaments that count in the series, also those that name another."""
        ids = self.get_object().all_tournaments().values_list("id", flat=True)
        return Response({"tournaments": list(ids)})

    @extend_schema(request=SeriesTournamentsSerializer, responses=SeriesTournamentsSerializer)
    @tournaments.mapping.post
    @transaction.atomic
    def choose_tournaments(self, request: Request, pk: str) -> Response:
        """Sets which tournaments count in the series. They stay in their other series."""
        lock_club(self.get_object().club_id)
        ids = self.body(SeriesTournamentsSerializer)["tournaments"]
        series.save_series(user_of(request), self.get_object(), ids)
        return Response({"tournaments": sorted(set(ids))})

    @extend_schema(responses=SeriesNamesakesSerializer)
    @action(detail=True)
    def namesakes(self, request: Request, pk: str) -> Response:
        """The entrants who have the same or a similar name, and who is taken for whom."""
        return self._namesakes()

    @extend_schema(request=SeriesPeopleSerializer, responses=SeriesNamesakesSerializer)
    @namesakes.mapping.post
    def identify(self, request: Request, pk: str) -> Response:
        """Joins or parts entrants."""
        people.identify(user_of(request), self.get_object(), **self.body(SeriesPeopleSerializer))
        return self._namesakes()

    def _namesakes(self) -> Response:
        return Response({"namesakes": msgspec.to_builtins(people.namesakes(self.get_object()))})

"""What an organiser looks at before there is a tournament."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework_dataclasses.serializers import DataclassSerializer

from clubs.base.api.views import Strict
from games.rules.fields import FEWEST_PLAYERS
from leagues.tournaments.api.fields import StagesField
from leagues.tournaments.forecast import Forecast, forecast
from leagues.tournaments.models import MOST_ENTRANTS
from leagues.tournaments.presets import templates


class TournamentTemplateSerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    name = serializers.CharField()
    description = serializers.CharField()
    stages = StagesField()


class TemplatesView(generics.GenericAPIView[Any]):
    serializer_class = TournamentTemplateSerializer
    filter_backends = []

    @extend_schema(responses=TournamentTemplateSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Stages to start from."""
        found: Any = [{"key": key, **one._asdict()} for key, one in templates().items()]
        return self.get_paginated_response(self.paginate_queryset(found))


class TournamentPlanSerializer(Strict):
    stages = StagesField()
    entrants = serializers.IntegerField(min_value=FEWEST_PLAYERS, max_value=MOST_ENTRANTS)


class TournamentForecastSerializer(DataclassSerializer[Forecast]):
    class Meta:
        dataclass = Forecast
        ref_name = "TournamentForecast"


class ForecastView(generics.GenericAPIView[Any]):
    serializer_class = TournamentPlanSerializer

    @extend_schema(responses=TournamentForecastSerializer)
    def post(self, request: Request) -> Response:
        """How many tables, sessions and hours these stages make. Nothing is stored."""
        plan = self.get_serializer(data=request.data)
        plan.is_valid(raise_exception=True)
        return Response(TournamentForecastSerializer(forecast(**plan.validated_data)).data)

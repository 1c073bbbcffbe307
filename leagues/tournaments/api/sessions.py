"""A session: its draw and its clock."""

import django_filters
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.base.api.lists import IdFilterSet
from clubs.base.api.views import ClubViewSet, IdField, Strict, user_of
from leagues.tournaments.models import Session, Table
from leagues.tournaments.services import clock, draws
from leagues.tournaments.stages import MOST_MINUTES


class DrawnTableSerializer(serializers.ModelSerializer[Table]):
    players = serializers.ListField(child=IdField(), help_text="In seat order.")

    class Meta:
        model = Table
        fields = ["id", "number", "players"]
        read_only_fields = fields


class SessionSerializer(serializers.ModelSerializer[Session]):
    seed = serializers.IntegerField()
    tables = DrawnTableSerializer(many=True)

    class Meta:
        model = Session
        ref_name = "TournamentSession"
        fields = ["id", "tournament", "stage", "number", "seed", "survivors", "ends_at", "tables"]
        read_only_fields = fields


class SwapSerializer(Strict):
    players = serializers.ListField(child=IdField(), min_length=2, max_length=2)


class ClockSerializer(Strict):
    minutes = serializers.IntegerField(
        min_value=0,
        max_value=MOST_MINUTES,
        required=False,
        help_text="From now. Default: the stage's. With 0, time is up.",
    )


class SessionFilter(IdFilterSet):
    club = django_filters.UUIDFilter("tournament__club")

    class Meta:
        model = Session
        fields = ["tournament", "stage"]


class SessionViewSet(ClubViewSet[Session], mixins.DestroyModelMixin):
    """The sessions of tournaments. DELETE takes the latest draw back, until its first entry."""

    queryset = Session.objects.select_related("tournament").prefetch_related("tables")
    serializer_class = SessionSerializer
    filterset_class = SessionFilter
    club_path = "tournament__club"

    def perform_destroy(self, instance: Session) -> None:
        draws.take_back(user_of(self.request), instance)

    @extend_schema(request=SwapSerializer)
    @action(["POST"], detail=True)
    def swap(self, request: Request, pk: str) -> Response:
        """Two players change seats, until the first entry at one of their tables."""
        draws.swap(user_of(request), self.get_object(), *self.body(SwapSerializer)["players"])
        return self.answer(self.get_object())

    @extend_schema(request=ClockSerializer)
    @action(["POST"], detail=True)
    def clock(self, request: Request, pk: str) -> Response:
        """Starts the clock, or sets it anew. Otherwise it starts with the session's first game."""
        session = self.get_object()
        return self.answer(
            clock.start_clock(user_of(request), session, **self.body(ClockSerializer))
        )

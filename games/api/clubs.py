"""Clubs with their rules, and evenings."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import generics, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.base.api.views import Creates, Edits, StrictModelSerializer
from clubs.models import Club
from clubs.models.club import SWITCHES
from games import services
from games.api.serializers import PresetSerializer, RankedHandSerializer
from games.models import Evening
from games.rules.hands import table_of_hands
from games.rules.house_rules import PRESETS, SHAPE
from games.rules.names import hand_name


@extend_schema_field(SHAPE)
class HouseRulesField(serializers.JSONField):
    """The service has the referee check it."""


class ClubSerializer(StrictModelSerializer):
    house_rules = HouseRulesField(required=False)

    class Meta:
        model = Club
        fields = ["id", "name", "house_rules", "hand_names", "timezone", "depth", *SWITCHES]


class ClubViewSet(Creates[Club], Edits[Club]):
    """The user's clubs. Superusers create clubs. New `house_rules` replace the old ones whole."""

    queryset = Club.objects.all()
    serializer_class = ClubSerializer
    club_path = "id"
    service = staticmethod(services.save_club)

    @extend_schema(responses=RankedHandSerializer(many=True))
    @action(["GET"], detail=True)
    def hands(self, request: Request, pk: str) -> Response:
        """The club's hands, best first, with their names and worth."""
        club = self.get_object()
        rules = services.rules_of(club)
        hands = [
            {
                "rank": rank,
                "dice": hand.dice,
                "kind": hand.kind,
                "name": hand_name(hand.dice, hand.kind, rules, club.hand_names),
                "mats": hand.mats,
            }
            for rank, hand in enumerate(table_of_hands(rules), 1)
        ]
        return Response({"next": None, "previous": None, "results": hands})


class PresetsView(generics.GenericAPIView[Any]):
    serializer_class = PresetSerializer
    filter_backends = []

    @extend_schema(responses=PresetSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The presets, each with all its house rules."""
        presets: Any = [
            {"name": name, "house_rules": rules.as_json()} for name, rules in PRESETS.items()
        ]
        return self.get_paginated_response(self.paginate_queryset(presets))


class EveningSerializer(StrictModelSerializer):
    class Meta:
        model = Evening
        fields = ["id", "club", "date", "venue", "host", "note"]


class EveningViewSet(Creates[Evening], Edits[Evening]):
    """Evenings, latest first. Editing the date moves the games with it."""

    queryset = Evening.objects.all()
    serializer_class = EveningSerializer
    filterset_fields = {"club": ["exact"], "date": ["exact", "gte", "lte"]}
    service = staticmethod(services.save_evening)

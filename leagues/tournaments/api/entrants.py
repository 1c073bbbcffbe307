from typing import Any

import django_filters
from django.db import transaction
from rest_framework import mixins, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.base.api.lists import IdFilterSet
from clubs.base.api.views import ClubRow, Creates, StrictModelSerializer, user_of
from clubs.base.locks import lock_club
from clubs.models import Player
from clubs.names import MAX_NAME
from leagues.tournaments.models import Entrant
from leagues.tournaments.services import entering, entrants


class EntrantSerializer(StrictModelSerializer):
    """Give a `name`, or a `player` of the club."""

    fixed = ("id", "tournament", "player")
    name = serializers.CharField(max_length=MAX_NAME, required=False)
    player = ClubRow(queryset=Player.with_entrants.all(), required=False)
    left_after = serializers.IntegerField(
        min_value=0,
        required=False,
        write_only=True,
        help_text="With a withdrawal: how many of the table's games they play or played. "
        "Required while their table plays.",
    )

    class Meta:
        model = Entrant
        fields = [
            *("id", "tournament", "player", "name", "team", "checked_in", "withdrawn"),
            *("paid", "left_after"),
        ]


class EntrantFilter(IdFilterSet):
    club = django_filters.UUIDFilter("tournament__club")

    class Meta:
        model = Entrant
        fields = ["tournament", "player", "team", "checked_in", "withdrawn", "paid"]


class EntrantViewSet(Creates[Entrant], mixins.DestroyModelMixin):
    """Entrants, by name. One who has been drawn cannot be deleted, and withdraws instead."""

    queryset = Entrant.objects.select_related("player", "tournament")
    serializer_class = EntrantSerializer
    filterset_class = EntrantFilter
    club_path = "tournament__club"

    def store(self, fields: dict[str, Any]) -> Entrant:
        # Whoever is entered now has no table to leave.
        fields.pop("left_after", None)
        return entering.enter(user_of(self.request), **fields)

    @transaction.atomic
    def partial_update(self, request: Request, pk: str) -> Response:
        # Locked before it is read, so that two edits of different fields both hold.
        lock_club(self.get_object().tournament.club_id)
        entrant = self.get_object()
        checked = self.get_serializer(entrant, data=request.data, partial=True)
        checked.is_valid(raise_exception=True)
        changes = dict(checked.validated_data)
        name, left_after = changes.pop("name", None), changes.pop("left_after", None)
        for field, value in changes.items():
            setattr(entrant, field, value)
        return self.answer(entrants.save_entrant(user_of(request), entrant, name, left_after))

    def perform_destroy(self, instance: Entrant) -> None:
        entrants.remove(user_of(self.request), instance)

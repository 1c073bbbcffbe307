from typing import Any

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework_dataclasses.serializers import DataclassSerializer

from clubs.base.access import require
from clubs.base.api.lists import IdFilterSet
from clubs.base.api.views import ClubRow, Creates, Edits, Strict, StrictModelSerializer, user_of
from clubs.models import Period, Player, Role, validate_day
from clubs.names import MAX_NAME, name_key
from clubs.people import coming_and_going, notes, services


class PlayerSerializer(StrictModelSerializer):
    nicknames = serializers.ListField(
        child=serializers.CharField(max_length=MAX_NAME),
        max_length=services.MAX_NICKNAMES,
        required=False,
    )

    class Meta:
        model = Player
        fields = [
            *("id", "club", "name", "nicknames", "guest", "guest_until", "active"),
            *("merged_into", "anonymised_at"),
        ]


class MakeMemberSerializer(Strict):
    since = serializers.DateField(required=False, validators=[validate_day])


class MergeSerializer(Strict):
    into = ClubRow(queryset=Player.objects.all())


class AnonymiseSerializer(Strict):
    former_name = serializers.CharField(
        max_length=MAX_NAME,
        required=False,
        help_text="For a player who is anonymised already: a name that old notes still show.",
    )


class MentionsSerializer(serializers.Serializer[Any]):
    """Anonymising takes the name out of each text. Only another player's name `stays`."""

    results: Any = DataclassSerializer(dataclass=notes.Mention, many=True)


class PlayerFilter(IdFilterSet):
    name = django_filters.CharFilter(method="known_as", help_text="Or a nickname, in any spelling.")

    class Meta:
        model = Player
        fields = ["club", "guest", "active"]

    def known_as(self, players: QuerySet[Player], field: str, name: str) -> QuerySet[Player]:
        named = [p.id for p in players if name_key(name) in map(name_key, [p.name, *p.nicknames])]
        return players.filter(id__in=named)


class PlayerViewSet(Creates[Player], Edits[Player]):
    """A club's players. The list leaves out merged spellings and tournaments' entrants."""

    queryset = Player.with_entrants.filter(withdrawn=False)
    serializer_class = PlayerSerializer
    filterset_class = PlayerFilter
    service = staticmethod(services.save_player)

    def get_queryset(self) -> QuerySet[Player]:
        players = super().get_queryset()
        if self.action == "list":
            return players.filter(merged_into=None, entrant=False)
        return players

    @extend_schema(request=MakeMemberSerializer)
    @action(["POST"], detail=True, url_path="make-member")
    def make_member(self, request: Request, pk: str) -> Response:
        """Makes a guest a member, from today or from `since`."""
        player = self.get_object()
        since = self.body(MakeMemberSerializer).get("since")
        return self.answer(services.make_member(user_of(request), player, since))

    @extend_schema(request=None)
    @action(["POST"], detail=True)
    def leave(self, request: Request, pk: str) -> Response:
        """Ends this player's membership, and the access of the player's devices."""
        return self.answer(coming_and_going.let_go(user_of(request), self.get_object()))

    @extend_schema(request=MergeSerializer)
    @action(["POST"], detail=True)
    def merge(self, request: Request, pk: str) -> Response:
        """Merges this player into another, for good. Answers with the one that remains."""
        player = self.get_object()
        kept = self.body(MergeSerializer)["into"]
        return self.answer(services.merge_players(user_of(request), player, kept))

    @extend_schema(responses=MentionsSerializer)
    @action(["GET"], detail=True)
    def mentions(self, request: Request, pk: str) -> Response:
        """The notes that name this player. Ask before anonymising, which forgets the name."""
        player = self.get_object()
        require(user_of(request), player.club_id, Role.OWNER)
        return Response(MentionsSerializer({"results": notes.mentions(player)}).data)

    @extend_schema(request=AnonymiseSerializer)
    @action(["POST"], detail=True)
    def anonymise(self, request: Request, pk: str) -> Response:
        """Forgets this player's names and devices, for good."""
        user, player = user_of(request), self.get_object()
        if name := self.body(AnonymiseSerializer).get("former_name"):
            return self.answer(services.forget_former_name(user, player, name))
        return self.answer(services.anonymise(user, player))


class PeriodSerializer(StrictModelSerializer):
    fixed = ("id", "player")

    class Meta:
        model = Period
        fields = ["id", "player", "starts_on", "ends_on"]


class PeriodFilter(IdFilterSet):
    club = django_filters.UUIDFilter("player__club")

    class Meta:
        model = Period
        fields = ["player"]


class PeriodViewSet(Creates[Period], Edits[Period], mixins.DestroyModelMixin):
    """Times of membership. They decide who owes dues and who can be absent."""

    queryset = Period.objects.all()
    serializer_class = PeriodSerializer
    filterset_class = PeriodFilter
    club_path = "player__club"
    service = staticmethod(services.save_period)

    def perform_destroy(self, instance: Period) -> None:
        services.delete_period(user_of(self.request), instance)

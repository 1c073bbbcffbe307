"""Tournaments, with their draws, standings and links."""

from typing import Any

import msgspec
from django.db import transaction
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework_dataclasses.serializers import DataclassSerializer

from clubs.base.access import require
from clubs.base.addresses import url_for_phones
from clubs.base.api.files import ErrorsAsJSON
from clubs.base.api.schema import RefusalSerializer
from clubs.base.api.views import (
    Creates,
    Edits,
    IdField,
    Strict,
    StrictModelSerializer,
    fingerprint_of,
    user_of,
)
from clubs.models import Role
from games.api.clubs import HouseRulesField
from leagues.tournaments.api.entry_lists import EntryLists
from leagues.tournaments.api.fields import StagesField
from leagues.tournaments.api.sessions import SessionSerializer
from leagues.tournaments.models import MAX_ANNOUNCEMENT, MOST_ENTRANTS, Link, Tournament
from leagues.tournaments.services import draws, entrants, export, links, standings, tournaments


class TournamentSerializer(StrictModelSerializer):
    stages = StagesField()
    house_rules = HouseRulesField(required=False)

    class Meta:
        model = Tournament
        fields = [
            *("id", "club", "name", "date", "stages", "house_rules", "counts_for_club", "series"),
            *("most_entrants", "announcement"),
        ]
        read_only_fields = ["announcement"]


class DrawSerializer(Strict):
    id = IdField(required=False)
    seed = serializers.IntegerField(
        min_value=-draws.LARGEST_SEED, max_value=draws.LARGEST_SEED, required=False, allow_null=True
    )
    players = serializers.ListField(
        child=IdField(),
        max_length=MOST_ENTRANTS,
        required=False,
        allow_null=True,
        help_text="All who play, whatever the results say.",
    )


class AnnouncementSerializer(Strict):
    text = serializers.CharField(max_length=MAX_ANNOUNCEMENT, allow_blank=True)


class NextDrawSerializer(DataclassSerializer[draws.NextDraw]):
    class Meta:
        dataclass = draws.NextDraw


class TournamentStandingsSerializer(DataclassSerializer[standings.TournamentStandings]):
    class Meta:
        dataclass = standings.TournamentStandings


class ExportQuery(serializers.Serializer[Any]):
    kind = serializers.ChoiceField(list(export.CONTENT_TYPES), default="csv")


class LinkSwitchesSerializer(Strict):
    entry = serializers.BooleanField(required=False)
    public = serializers.BooleanField(required=False)


class TournamentLinksSerializer(serializers.Serializer[Any]):
    entry = serializers.CharField(allow_null=True, help_text="Where people enter themselves.")
    public = serializers.CharField(allow_null=True, help_text="Seats, clock and standings.")


class TournamentViewSet(
    EntryLists, Creates[Tournament], Edits[Tournament], mixins.DestroyModelMixin
):
    """Tournaments, latest first. One can be deleted while it has no draw."""

    queryset = Tournament.objects.all()
    serializer_class = TournamentSerializer
    filterset_fields = ["club", "series"]
    service = staticmethod(tournaments.save_tournament)

    def perform_destroy(self, instance: Tournament) -> None:
        tournaments.delete_tournament(user_of(self.request), instance)

    @extend_schema(request=None, responses={204: None})
    @action(["POST"], detail=True, url_path="check-in")
    def check_in(self, request: Request, pk: str) -> Response:
        """Checks in everyone who has not withdrawn."""
        entrants.check_in_all(user_of(request), self.get_object())
        return Response(status=204)

    @extend_schema(request=AnnouncementSerializer)
    @action(["POST"], detail=True)
    def announce(self, request: Request, pk: str) -> Response:
        """Shows a text on the hall's screen. An empty one takes it down."""
        tournament, body = self.get_object(), self.body(AnnouncementSerializer)
        return self.answer(tournaments.announce(user_of(request), tournament, **body))

    @extend_schema(request=DrawSerializer, responses={201: SessionSerializer})
    @action(["POST"], detail=True)
    def draw(self, request: Request, pk: str) -> Response:
        """Draws the next session."""
        tournament, body = self.get_object(), self.body(DrawSerializer)
        fingerprint = fingerprint_of(request.data)
        session, is_new = draws.draw_once(user_of(request), tournament, fingerprint, **body)
        return Response(SessionSerializer(session).data, 201 if is_new else 200)

    @extend_schema(responses=NextDrawSerializer)
    @action(detail=True, url_path="next-draw")
    def next_draw(self, request: Request, pk: str) -> Response:
        """Who would be drawn now, and who is tied at the cut."""
        coming = draws.next_draw(self.get_object())
        if coming is None:
            raise draws.tournament_over()
        return Response(NextDrawSerializer(coming).data)

    @extend_schema(responses=TournamentStandingsSerializer)
    @action(detail=True)
    def standings(self, request: Request, pk: str) -> Response:
        """Everyone who has been drawn, best first; the teams; the most Schock aus."""
        # A serializer would take ten times as long for a thousand rows.
        return Response(msgspec.to_builtins(standings.standings(self.get_object())))

    @extend_schema(
        parameters=[ExportQuery],
        responses={
            (200, media.partition(";")[0]): OpenApiTypes.BINARY
            for media in export.CONTENT_TYPES.values()
        },
    )
    @action(detail=True, content_negotiation_class=ErrorsAsJSON)
    def export(self, request: Request, pk: str) -> HttpResponse:
        """The result list, for a spreadsheet."""
        tournament, query = self.get_object(), ExportQuery(data=request.query_params)
        query.is_valid(raise_exception=True)
        file = export.export(tournament, query.validated_data["kind"])
        headers = {"Content-Disposition": content_disposition_header(True, file.name)}
        return HttpResponse(file.content, file.content_type, headers=headers)

    @extend_schema(responses={200: TournamentLinksSerializer, 409: RefusalSerializer})
    @action(detail=True)
    def links(self, request: Request, pk: str) -> Response:
        """The addresses of the links that are open."""
        return self._links_of(self.get_object())

    @extend_schema(request=LinkSwitchesSerializer, responses=TournamentLinksSerializer)
    @links.mapping.post
    @transaction.atomic
    def switch_links(self, request: Request, pk: str) -> Response:
        """Opens and closes links. One that is opened again has a new address."""
        tournament = self.get_object()
        for kind, is_open in self.body(LinkSwitchesSerializer).items():
            (links.open_link if is_open else links.close_link)(user_of(request), tournament, kind)
        return self._links_of(tournament)

    def _links_of(self, tournament: Tournament) -> Response:
        require(user_of(self.request), tournament.club_id, Role.SCOREKEEPER)
        urls: dict[str, str | None] = dict.fromkeys(Link.Kind.values)
        for link in tournament.links.all():
            urls[link.kind] = url_for_phones(self.request, link.path)
        return Response(urls, headers={"Cache-Control": "private, no-store"})

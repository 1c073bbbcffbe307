from typing import Any

import msgspec
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.base.api.views import ClubViewSet, Strict, user_of
from clubs.sheets.api import QuestionSerializer
from clubs.sheets.name_lists import EntryMapping
from games.api.shapes import shape_of
from leagues.tournaments.api.entrants import EntrantSerializer
from leagues.tournaments.models import Tournament
from leagues.tournaments.services import entry_lists


@extend_schema_field(shape_of(EntryMapping))
class EntryMappingField(serializers.JSONField):
    def to_internal_value(self, data: Any) -> Any:
        try:
            return msgspec.convert(data, EntryMapping)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise serializers.ValidationError(ascii(str(error)[:200])) from None

    def to_representation(self, value: Any) -> Any:
        return msgspec.to_builtins(value)


class PastedListSerializer(Strict):
    text = serializers.CharField(
        trim_whitespace=False, help_text="A line each: a name, and after `;` or a tab the team."
    )
    mapping = EntryMappingField(required=False, help_text="Answers, struck lines, mended names.")


class EntryListSerializer(PastedListSerializer):
    checked_in = serializers.BooleanField(default=False)


class EnteredSerializer(serializers.Serializer[Any]):
    results = EntrantSerializer(many=True)


class PastedEntrySerializer(serializers.Serializer[Any]):
    line = serializers.IntegerField()
    name = serializers.CharField()
    team = serializers.CharField()


class EntryListPreviewSerializer(serializers.Serializer[Any]):
    entries = PastedEntrySerializer(many=True)
    questions = QuestionSerializer(many=True)
    mapping = EntryMappingField(help_text="What was said, and what is known.")


class ListedEntrantSerializer(Strict):
    entrant = serializers.UUIDField(help_text="Any entrant who came by the list.")


class EntryLists(ClubViewSet[Tournament]):
    @extend_schema(request=PastedListSerializer, responses=EntryListPreviewSerializer)
    @action(["POST"], detail=True, url_path="entrants/preview")
    def preview_list(self, request: Request, pk: str) -> Response:
        """Shows how a pasted list is read, and stores nothing."""
        tournament, body = self.get_object(), self.body(PastedListSerializer)
        pasted = entry_lists.preview_list(user_of(request), tournament, **body)
        return Response(EntryListPreviewSerializer(pasted).data)

    @extend_schema(request=EntryListSerializer, responses={201: EnteredSerializer})
    @action(["POST"], detail=True, url_path="entrants")
    def enter_list(self, request: Request, pk: str) -> Response:
        """Enters a pasted list, whole or not at all."""
        tournament, body = self.get_object(), self.body(EntryListSerializer)
        entered = entry_lists.enter_list(user_of(request), tournament, **body)
        return Response(EnteredSerializer({"results": entered}).data, 201)

    @extend_schema(request=ListedEntrantSerializer, responses={204: None})
    @action(["POST"], detail=True, url_path="entrants/take-back")
    def take_back_list(self, request: Request, pk: str) -> Response:
        """Removes all who came by one pasted list, unless one of them has been drawn."""
        tournament, body = self.get_object(), self.body(ListedEntrantSerializer)
        entry_lists.take_back_list(user_of(request), tournament, body["entrant"])
        return Response(status=204)

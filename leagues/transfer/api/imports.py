import hashlib
from typing import Any
from uuid import UUID

import msgspec
from django.http import FileResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from clubs.base.access import clubs_of, require
from clubs.base.api.errors import refuse
from clubs.base.api.files import ErrorsAsJSON
from clubs.base.api.views import ClubRow, ClubViewSet, IdField, Strict, fingerprint_of, user_of
from clubs.base.refusals import AgainstTheRules, Invalid
from clubs.base.repeats import store_once, stored_before
from clubs.models import Club, Role
from clubs.sheets.api import QuestionSerializer, RemarkSerializer
from clubs.sheets.dates import DAY_FIRST, MONTH_FIRST
from games.api.shapes import shape_of
from leagues.transfer.exporting.sheets import CONTENT_TYPES
from leagues.transfer.importing.blanks import BLANKS, blank_workbook
from leagues.transfer.importing.plans import ImportPlan, Options
from leagues.transfer.importing.services import HasProblems, preview, run_import
from leagues.transfer.importing.taking_back import take_back
from leagues.transfer.models import Import
from leagues.transfer.reading.mapping import Mapping, read_mapping


class UploadSerializer(Strict):
    id = IdField(required=False)
    club = ClubRow(queryset=Club.objects.all())
    file = serializers.FileField(allow_empty_file=True)
    dry_run = serializers.BooleanField(default=False)
    create_debts = serializers.BooleanField(default=False)
    date_order = serializers.ChoiceField([DAY_FIRST, MONTH_FIRST], required=False)
    encoding = serializers.CharField(required=False, max_length=30)
    sheet = serializers.CharField(required=False, max_length=100)
    names = serializers.CharField(
        required=False, help_text='Whom a spelling means, as JSON: {"Joerg": "Jörg"}.'
    )
    mapping = serializers.CharField(
        required=False,
        help_text="What rows and columns mean, as JSON: a dry run's `mapping`, or a part of it.",
    )

    def validate_names(self, text: str) -> dict[str, str]:
        try:
            return msgspec.json.decode(text, type=dict[str, str])
        except msgspec.DecodeError:
            detail = _('Give the names as JSON, like {"Joerg": "Jörg"}.')
            raise serializers.ValidationError(detail) from None


@extend_schema_field(shape_of(Mapping))
class MappingField(serializers.DictField):
    pass


class ImportQuestionSerializer(QuestionSerializer):
    proposed = serializers.CharField(
        default=None, allow_null=True, help_text="Always null: no answer is chosen beforehand."
    )


class PlayerResultSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    games = serializers.IntegerField(help_text="In the file.")
    lost = serializers.IntegerField()
    games_before = serializers.IntegerField(help_text="In the club.")
    lost_before = serializers.IntegerField()
    games_after = serializers.IntegerField()
    lost_after = serializers.IntegerField()


class ImportedDebtSerializer(serializers.Serializer[Any]):
    debtor = serializers.CharField(allow_null=True, help_text="A name, or null for the kitty.")
    creditor = serializers.CharField(allow_null=True)
    unit = serializers.CharField()
    amount = serializers.IntegerField(help_text="In the file.")
    before = serializers.IntegerField(help_text="In the club. Negative if owed the other way.")
    after = serializers.IntegerField()


class SuggestionSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    like = serializers.ListField(child=serializers.CharField())


class ImportReportSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(allow_null=True, help_text="Null if nothing was stored.")
    games = serializers.IntegerField(help_text="How many are new.")
    balances = serializers.IntegerField()
    already_there = serializers.IntegerField(default=0)
    replaced = serializers.IntegerField(default=0, help_text="Games and balances that give way.")
    new_players = serializers.ListField(child=serializers.CharField())
    problems = RemarkSerializer(many=True, default=list)
    notes = RemarkSerializer(many=True, default=list)
    suggestions = SuggestionSerializer(many=True, default=list)
    mapping = MappingField(default=dict, help_text="What was said, and what is known.")
    questions = ImportQuestionSerializer(many=True, default=list)
    players = PlayerResultSerializer(many=True, default=list, help_text="By the whole file.")
    owed = ImportedDebtSerializer(many=True, default=list, help_text="By the whole file.")


class ImportSerializer(serializers.ModelSerializer[Import]):
    class Meta:
        model = Import
        fields = [
            "id",
            "club",
            "file_name",
            "created_at",
            "games",
            "balances",
            "creates_debts",
            "taken_back_at",
        ]
        read_only_fields = fields


class BlankWorkbook(APIView):
    content_negotiation_class = ErrorsAsJSON

    @extend_schema(
        operation_id="clubs_blank_workbook",
        parameters=[OpenApiParameter("name", str, OpenApiParameter.PATH, enum=list(BLANKS))],
        responses={(200, CONTENT_TYPES["xlsx"]): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, id: UUID, name: str) -> FileResponse:
        """A workbook with the club's names in it, to fill in and import. For owners."""
        club = get_object_or_404(clubs_of(user_of(request)), id=id)
        return blank_workbook(user_of(request), club, name)


class ImportViewSet(ClubViewSet[Import]):
    queryset = Import.objects.defer("also_holds")
    serializer_class = ImportSerializer
    filterset_fields = ["club"]
    parser_classes = [MultiPartParser]
    reader = Role.OWNER

    @extend_schema(
        request=UploadSerializer, responses=dict.fromkeys((200, 201), ImportReportSerializer)
    )
    def create(self, request: Request) -> Response:
        """Reads a file of games or opening balances. 201 means that something was stored."""
        if request.query_params:
            # A dry run asked for in the wrong place must not turn into a real one.
            raise Invalid("invalid", _("Send dry_run and the other options as fields of the form."))
        body, user = self.body(UploadSerializer), user_of(request)
        club, upload, dry_run = body.pop("club"), body.pop("file"), body.pop("dry_run")
        require(user, club.id, Role.OWNER)
        record = Import(club=club, file_name=upload.name)
        record.id = body.pop("id", record.id)
        mapping = read_mapping(body.get("mapping", "{}"))
        data, options = upload.read(), Options(**body | {"mapping": mapping})
        if dry_run:
            return _report(preview(user, club, data, options))
        record.fingerprint = fingerprint_of([str(club.id), hashlib.sha256(data).hexdigest(), body])

        def store() -> Response:
            plan = run_import(user, record, data, options)
            if record._state.adding:
                # With nothing new, the same request may have overtaken this one.
                return _repeat(record) or _report(plan)
            return _report(plan, record)

        try:
            return store_once(lambda: _repeat(record), store, atomic=False)[0]
        except HasProblems as refusal:
            problems = refusal.plan.obstacles
            return refuse(*(AgainstTheRules(p.code, p.detail, f"line.{p.line}") for p in problems))

    @extend_schema(request=None)
    @action(detail=True, methods=["post"], url_path="take-back")
    def take_back(self, request: Request, pk: str) -> Response:
        """Voids the import's games and reverses its opening balances."""
        return self.answer(take_back(user_of(request), self.get_object()))


def _report(plan: ImportPlan, stored: Import | None = None) -> Response:
    report = {
        **vars(plan),
        "replaced": plan.replaced,
        "mapping": plan.reading.mapping.as_json(),
        "id": stored and stored.id,
        "games": len(plan.games),
        "balances": len(plan.balances),
        "new_players": [player.name for player in plan.new_players],
    }
    return Response(ImportReportSerializer(report).data, status=201 if stored else 200)


def _repeat(record: Import) -> Response | None:
    known = stored_before(Import, record.id, fingerprint=record.fingerprint)
    if known is None:
        return None
    added = known.club.players.filter(id__in=known.added_players)
    return Response(ImportReportSerializer({**vars(known), "new_players": added}).data)

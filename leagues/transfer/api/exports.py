from uuid import UUID

from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.views import APIView

from clubs.base.access import clubs_of
from clubs.base.api.files import ErrorsAsJSON
from clubs.base.api.views import ClubRow, Strict, user_of
from clubs.models import Player, validate_day
from leagues.seasons.models import Season
from leagues.transfer.exporting.downloads import TABLES, Scope, archive_download, table_download
from leagues.transfer.exporting.sheets import CONTENT_TYPES


class ScopeSerializer(Strict):
    season = ClubRow(queryset=Season.objects.all(), required=False)
    player = ClubRow(queryset=Player.objects.all(), required=False, help_text="For a statement.")
    first = serializers.DateField(required=False, validators=[validate_day])
    last = serializers.DateField(required=False, validators=[validate_day])


class TableExport(APIView):
    content_negotiation_class = ErrorsAsJSON

    @extend_schema(
        operation_id="clubs_export",
        parameters=[
            ScopeSerializer,
            OpenApiParameter("table", str, OpenApiParameter.PATH, enum=list(TABLES)),
            OpenApiParameter("kind", str, OpenApiParameter.PATH, enum=list(CONTENT_TYPES)),
        ],
        responses={
            (200, media.partition(";")[0]): OpenApiTypes.BINARY for media in CONTENT_TYPES.values()
        },
    )
    def get(self, request: Request, id: UUID, table: str, kind: str) -> FileResponse:
        """Standings, games, a player's statement or the cash report, for a spreadsheet."""
        club = get_object_or_404(clubs_of(user_of(request)), id=id)
        scope = ScopeSerializer(data=request.query_params, context={"request": request})
        scope.is_valid(raise_exception=True)
        return table_download(user_of(request), club, table, kind, Scope(**scope.validated_data))


class ArchiveExport(APIView):
    content_negotiation_class = ErrorsAsJSON

    @extend_schema(responses={(200, "application/gzip"): OpenApiTypes.BINARY})
    def get(self, request: Request, id: UUID) -> FileResponse:
        """The whole club, for `schocken restore_club`. For owners."""
        club = get_object_or_404(clubs_of(user_of(request)), id=id)
        return archive_download(user_of(request), club)

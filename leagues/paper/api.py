from datetime import date
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from clubs.base.access import clubs_of, require
from clubs.base.api.views import user_of
from clubs.base.features import require_switched_on
from clubs.models import Club, Role
from leagues.paper.serializers import SheetDateSerializer, SheetSerializer, TypedSheetSerializer
from leagues.paper.services.columns import columns_on
from leagues.paper.services.saving import save_sheet
from leagues.paper.services.sheets import ScoreSheet, read_sheet


class SheetView(APIView):
    @extend_schema(
        operation_id="clubs_sheet_retrieve",
        parameters=[SheetDateSerializer],
        responses=SheetSerializer,
    )
    def get(self, request: Request, pk: UUID) -> Response:
        """A date's games and fines as a score sheet, with the columns that its statute needs."""
        club = _club(request, pk)
        query = SheetDateSerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        return _answer(club, query.validated_data["date"], 200)

    @extend_schema(request=TypedSheetSerializer, responses={201: SheetSerializer})
    def post(self, request: Request, pk: UUID) -> Response:
        """Adds and corrects games and fines, whole or not at all. What is left out stays."""
        club = _club(request, pk)
        require(user_of(request), club.pk, Role.SCOREKEEPER)
        body = TypedSheetSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        sheet = ScoreSheet(**body.validated_data)
        changed = save_sheet(user_of(request), club, sheet, with_host="host" in body.validated_data)
        return _answer(club, sheet.date, 201 if changed else 200)


def _club(request: Request, pk: UUID) -> Club:
    club = get_object_or_404(clubs_of(user_of(request)), pk=pk)
    require_switched_on(club, "paper")
    return club


def _answer(club: Club, day: date, status: int) -> Response:
    sheet = read_sheet(club, day)
    shown = vars(sheet) | {"columns": columns_on(club, day, sheet.games)}
    return Response(SheetSerializer(shown).data, status=status)

"""Reading the books: balances, the ledger, statements and reports."""

from dataclasses import asdict
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import Model
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from clubs.base.access import absent, clubs_of
from clubs.base.api.lists import Pages
from clubs.base.api.views import ClubViewSet, user_of
from clubs.base.refusals import NotFound
from clubs.models import Club, Player
from games.models import Evening
from leagues.money.api.serializers import (
    BalancesQuery,
    BalancesSerializer,
    BankTransferSerializer,
    BillSerializer,
    CashReportQuery,
    CashReportSerializer,
    LedgerEntrySerializer,
    LedgerQuery,
    StatementQuery,
    StatementSerializer,
    SummarySerializer,
)
from leagues.money.models import LedgerEntry
from leagues.money.services.balances import with_overdue
from leagues.money.services.bank import transfer
from leagues.money.services.bills import bill
from leagues.money.services.cash import cash_report
from leagues.money.services.statements import statement
from leagues.money.services.summary import summary
from leagues.seasons.models import Season
from leagues.settlement.services import wait_until_settled

M = TypeVar("M", bound=Model)


def own_row(request: Request, model: type[M], pk: UUID) -> M:
    path = "id__in" if model is Club else "club__in"
    row = model._default_manager.filter(pk=pk, **{path: clubs_of(user_of(request))}).first()
    if row is None:
        raise absent()
    return row


def checked_query(request: Request, shape: type[serializers.Serializer[Any]]) -> Any:
    query = shape(data=request.query_params)
    query.is_valid(raise_exception=True)
    return query.validated_data


@extend_schema_view(retrieve=extend_schema(parameters=[OpenApiParameter("id", UUID, "path")]))
class LedgerViewSet(ClubViewSet[LedgerEntry]):
    """Every row ever booked, newest first. The debtor owes the creditor `amount` more."""

    queryset = LedgerEntry.objects.order_by("-id")
    serializer_class = LedgerEntrySerializer
    filterset_fields = ["club", "debtor", "creditor", "cause", "source", "date"]
    lookup_field, lookup_url_kwarg = "uuid", "id"

    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        clubs = clubs_of(user_of(request))
        if club := checked_query(request, LedgerQuery).get("club"):
            clubs = clubs.filter(pk=club)
        for club_id in clubs.values_list("pk", flat=True):
            wait_until_settled(club_id)
        return super().list(request, *args, **kwargs)


class BalancesView(APIView):
    @extend_schema(parameters=[BalancesQuery], responses=BalancesSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """Who owes whom, netted per pair and unit. A party of null is the kitty."""
        club = own_row(request, Club, pk)
        player = checked_query(request, BalancesQuery).get("player")
        answer = {"up_to_date": wait_until_settled(club.pk), "results": with_overdue(club, player)}
        return Response(BalancesSerializer(answer).data)


class StatementView(APIView):
    @extend_schema(
        parameters=[
            StatementQuery,
            OpenApiParameter("page", int),
            OpenApiParameter("page_size", int),
        ],
        responses=StatementSerializer,
    )
    def get(self, request: Request, pk: UUID) -> Response:
        """A player's lines, oldest first; without dates, of the last 90 days."""
        player = own_row(request, Player, pk)
        settled = wait_until_settled(player.club_id)
        found = statement(player, **checked_query(request, StatementQuery))
        pages = Pages()
        lines = found.lines(pages.paginate_queryset(found.entries, request))
        page = pages.get_paginated_response(lines).data
        answer = {**vars(found), **page, "player": found.player.pk, "up_to_date": settled}
        answer["parts"] = found.parts()
        return Response(StatementSerializer(answer).data)


class BankTransferView(APIView):
    @extend_schema(responses=BankTransferSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """The transfer that clears what the player owes the kitty, with its EPC QR code."""
        player = own_row(request, Player, pk)
        settled = wait_until_settled(player.club_id)
        found = transfer(player)
        if found is None:
            detail = _("The player owes the kitty no money, or the club has no bank account.")
            raise NotFound("nothing_to_transfer", detail)
        answer = {**asdict(found), "svg": found.svg(), "up_to_date": settled}
        return Response(BankTransferSerializer(answer).data)


class SummaryView(APIView):
    @extend_schema(responses=SummarySerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """The evening in a few lines for the group chat, as it stands now."""
        evening = own_row(request, Evening, pk)
        return Response({"text": summary(evening.club, evening.date)})


class BillView(APIView):
    @extend_schema(responses=BillSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """All that the evening's date costs, line by line, as it stands now."""
        evening = own_row(request, Evening, pk)
        return Response(BillSerializer(bill(evening.club, evening.date)).data)


class CashReportView(APIView):
    @extend_schema(parameters=[CashReportQuery], responses=CashReportSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """The cash box and what is owed to the kitty, between any two days."""
        club = own_row(request, Club, pk)
        return _report(club.pk, **checked_query(request, CashReportQuery))


class SeasonCashReportView(APIView):
    @extend_schema(responses=CashReportSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """The cash box and what is owed to the kitty, over the season's days."""
        season = own_row(request, Season, pk)
        return _report(season.club_id, first=season.starts_on, last=season.ends_on)


def _report(club_id: UUID, **span: Any) -> Response:
    answer = {"up_to_date": wait_until_settled(club_id), **vars(cash_report(club_id, **span))}
    return Response(CashReportSerializer(answer).data)

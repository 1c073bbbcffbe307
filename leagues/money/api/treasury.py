"""What the pages show of the books: the kitty at a glance, the cash book, a member's tab."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, CharField, DateField, IntegerField, UUIDField
from rest_framework.views import APIView
from rest_framework_dataclasses.serializers import DataclassSerializer

from clubs.base.access import role_in
from clubs.base.api.lists import Pages
from clubs.base.api.views import user_of
from clubs.models import Club, Player, Role
from leagues.money.api.accounts import checked_query, own_row
from leagues.money.api.serializers import Shape, StatementQuery
from leagues.money.services.by_evening import RunningTab, by_evening, days_of
from leagues.money.services.cash_book import cash_book, with_balances
from leagues.money.services.paying import reminder_text, ways_to_pay
from leagues.money.services.statements import statement
from leagues.money.services.treasury import Treasury, treasury
from leagues.settlement.services import wait_until_settled

PAGES = [OpenApiParameter("page", int), OpenApiParameter("page_size", int)]


class TreasurySerializer(DataclassSerializer[Treasury]):
    """All amounts are cents. `credit` is what the kitty owes its players.

    The debtor who is longest overdue comes first. `overdue_since` is null if nothing is overdue, or
    for more than a year. Only the treasurer gets `reminded_at`.
    """

    up_to_date = BooleanField()

    class Meta:
        dataclass = Treasury


class TreasuryView(APIView):
    @extend_schema(responses=TreasurySerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """What box and bank hold, and who owes the kitty money."""
        club = own_row(request, Club, pk)
        answer: dict[str, Any] = {"up_to_date": wait_until_settled(club.pk), **vars(treasury(club))}
        if not role_in(user_of(request), club.pk, Role.TREASURER):
            answer["debtors"] = [replace(one, reminded_at=None) for one in answer["debtors"]]
        return Response(TreasurySerializer(answer).data)


class Paged(Shape):
    next = CharField(allow_null=True)
    previous = CharField(allow_null=True)


class CashBookLineSerializer(Shape):
    voucher = UUIDField(source="voucher.pk")
    date = DateField(source="voucher.date")
    kind = CharField(source="voucher.kind")
    note = CharField(source="voucher.note")
    reverses = UUIDField(source="voucher.reverses_id", allow_null=True)
    into_box = IntegerField(source="voucher.boxed", help_text="Cents; negative if they left it.")
    into_bank = IntegerField(source="voucher.banked")
    box = IntegerField(help_text="The cents in the box after it.")
    bank = IntegerField()
    receipt = UUIDField(allow_null=True)


class CashBookSerializer(Paged):
    results = CashBookLineSerializer(many=True)


class CashBookView(APIView):
    @extend_schema(parameters=PAGES, responses=CashBookSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """All vouchers with a running balance, the latest date first."""
        club, pages = own_row(request, Club, pk), Pages()
        lines = with_balances(pages.paginate_queryset(cash_book(club.pk), request) or [])
        return Response(CashBookSerializer(pages.get_paginated_response(lines).data).data)


class TabsSerializer(Paged):
    """There is a tab for each unit, with the kitty and among players. Positive is owed."""

    up_to_date = BooleanField()
    results: Any = DataclassSerializer(dataclass=RunningTab, many=True)


class TabsView(APIView):
    @extend_schema(parameters=[StatementQuery, *PAGES], responses=TabsSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """A player's statement with a line for each evening. A page holds so many dates."""
        player, pages = own_row(request, Player, pk), Pages()
        is_settled = wait_until_settled(player.club_id)
        found = statement(player, **checked_query(request, StatementQuery))
        tabs = by_evening(found, pages.paginate_queryset(days_of(found), request) or [])
        answer = {**pages.get_paginated_response(tabs).data, "up_to_date": is_settled}
        return Response(TabsSerializer(answer).data)


class AccountToPaySerializer(Shape):
    holder = CharField()
    iban = CharField()
    bic = CharField(allow_blank=True)
    text = CharField(help_text="The reference.")
    png = CharField(allow_blank=True, help_text="The bank code as a data URI, if there is one.")


class WaysToPaySerializer(Shape):
    up_to_date = BooleanField()
    owed = IntegerField(help_text="Cents owed to the kitty; negative is credit.")
    overdue = IntegerField()
    reported = IntegerField(help_text="Reported as paid, and not confirmed yet.")
    amount = IntegerField(help_text="What is left to pay.")
    transfer = AccountToPaySerializer(allow_null=True)
    paypal = CharField(allow_null=True, help_text="The PayPal.me address with the amount.")
    reminder = CharField(allow_blank=True, help_text="A personal text for the chat.")


class WaysToPayView(APIView):
    @extend_schema(responses=WaysToPaySerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """What a player has left to pay the kitty, and how."""
        player = own_row(request, Player, pk)
        is_settled, ways = wait_until_settled(player.club_id), ways_to_pay(player)
        answer = {**vars(ways), "up_to_date": is_settled, "reminder": reminder_text(player, ways)}
        return Response(WaysToPaySerializer(answer).data)

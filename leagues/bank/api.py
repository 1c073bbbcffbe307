from functools import cache
from typing import Any
from uuid import UUID

import django_filters
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import generics, serializers
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework_dataclasses.serializers import DataclassSerializer

from clubs.base.access import clubs_of
from clubs.base.api.lists import IdFilterSet
from clubs.base.api.views import ClubRow, ClubViewSet, IdField, Strict, user_of
from clubs.models import Club, Player, Role
from leagues.bank.mapping import columns_in
from leagues.bank.models import BankLine, BankLines, LineState
from leagues.bank.services import booking, comparison, statements
from leagues.bank.services.proposals import Action, Proposal, proposals
from leagues.money.models import Category
from leagues.money.models.ledger import NOTE_LENGTH


class BankUploadSerializer(Strict):
    club = ClubRow(queryset=Club.objects.all())
    file = serializers.FileField(help_text="camt.052 or .053, a zip of them, MT940, or CSV.")
    mapping = serializers.CharField(
        default="", allow_blank=True, help_text='For a CSV: {"columns": {"A": "date", …}}.'
    )


class UploadedSerializer(DataclassSerializer[statements.Uploaded]):
    class Meta:
        dataclass = statements.Uploaded


class BankComparisonSerializer(DataclassSerializer[comparison.BankComparison]):
    class Meta:
        dataclass = comparison.BankComparison


class ProposalSerializer(DataclassSerializer[Proposal]):
    class Meta:
        dataclass = Proposal


class BankLineSerializer(serializers.ModelSerializer[BankLine]):
    state = serializers.ChoiceField(LineState.choices)
    amount = serializers.IntegerField(help_text="Cents; negative when they left the account.")
    proposal = serializers.SerializerMethodField()

    class Meta:
        model = BankLine
        fields = (
            *("id", "club", "date", "amount", "name", "iban", "purpose"),
            *("state", "voucher", "fee", "same_as", "proposal"),
        )

    @extend_schema_field(ProposalSerializer(allow_null=True))
    def get_proposal(self, line: BankLine) -> Any:
        if line.state != LineState.OPEN:
            return None
        proposal = self.context["proposals"](line.club_id).get(line.pk)
        return proposal and self.context["shown"].to_representation(proposal)


class BookingSerializer(Strict):
    action = serializers.ChoiceField(Action.choices, default=Action.PAYMENT)
    player = ClubRow(queryset=Player.objects.all(), default=None, allow_null=True)
    voucher = IdField(default=None, allow_null=True, help_text="The one to link or to reverse.")
    note = serializers.CharField(max_length=NOTE_LENGTH, default=None, allow_null=True)
    category = serializers.ChoiceField(Category.choices, default=None, allow_null=True)
    is_new = serializers.BooleanField(default=False, help_text="Needed where `same_as` is set.")


class BookedSerializer(serializers.Serializer[Any]):
    booked = serializers.IntegerField(help_text="At most 200; then ask again.")


class BankLineFilter(IdFilterSet):
    state = django_filters.ChoiceFilter(choices=LineState.choices, method="in_state")

    class Meta:
        model = BankLine
        fields = ["club"]

    def in_state(self, lines: BankLines, _name: str, state: str) -> BankLines:
        return lines.in_state(state)


class BankLineViewSet(ClubViewSet[BankLine]):
    """The lines of the bank's statements, oldest first."""

    queryset = BankLine.objects.with_state()
    serializer_class = BankLineSerializer
    filterset_class = BankLineFilter
    reader = Role.TREASURER

    def get_serializer_context(self) -> dict[str, Any]:
        more = {"proposals": cache(proposals), "shown": ProposalSerializer()}
        return {**super().get_serializer_context(), **more}

    @extend_schema(
        request=BookingSerializer, responses=dict.fromkeys((200, 201), BankLineSerializer)
    )
    @action(detail=True, methods=["post"])
    def book(self, request: Request, pk: str) -> Response:
        """Books a line, or leaves it out. With only `player` it is a payment. A repeat is a 200."""
        line, body = self.get_object(), self.body(BookingSerializer)
        body |= {"action": Action(body["action"]), "player": body["player"] and body["player"].pk}
        is_new = booking.book(user_of(request), line, booking.Booking(**body))
        return self.answer(self.get_object(), 201 if is_new else 200)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def undo(self, request: Request, pk: str) -> Response:
        """Opens a line again, and reverses the voucher that it made."""
        booking.undo(user_of(request), self.get_object())
        return self.answer(self.get_object())


class BankStatementsView(generics.GenericAPIView[Any]):
    parser_classes = [MultiPartParser]
    serializer_class = BankUploadSerializer

    @extend_schema(responses=dict.fromkeys((200, 201), UploadedSerializer))
    def post(self, request: Request) -> Response:
        """Reads a bank statement. It is a 200 if no line was new. Nothing is booked."""
        checked = self.get_serializer(data=request.data)
        checked.is_valid(raise_exception=True)
        club, file, mapping = (checked.validated_data[key] for key in ("club", "file", "mapping"))
        done = statements.upload(user_of(request), club, file.read(), columns_in(mapping))
        return Response(UploadedSerializer(done).data, 201 if done.new + done.in_doubt else 200)


def _club(request: Request, pk: UUID) -> Club:
    club = generics.get_object_or_404(clubs_of(user_of(request)), pk=pk)
    statements.account_of(user_of(request), club)
    return club


class BankComparisonView(generics.GenericAPIView[Any]):
    serializer_class = BankComparisonSerializer

    @extend_schema(operation_id="clubs_bank_comparison")
    def get(self, request: Request, pk: UUID) -> Response:
        """Holds the bank's last balance against the books'."""
        return Response(self.get_serializer(comparison.compare(_club(request, pk).pk)).data)


class BookCertainView(generics.GenericAPIView[Any]):
    @extend_schema(operation_id="clubs_book_bank_lines", request=None, responses=BookedSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        """Books the bank lines whose proposal is certain."""
        return Response({"booked": booking.book_certain(user_of(request), _club(request, pk))})

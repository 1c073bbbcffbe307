from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.base.api.files import ErrorsAsJSON
from clubs.base.api.views import ClubViewSet, StrictModelSerializer, user_of
from leagues.money.models import Receipt
from leagues.money.services import receipts


class ReceiptSerializer(StrictModelSerializer):
    id: Any = serializers.UUIDField(read_only=True)
    file = serializers.FileField(
        write_only=True, help_text=f"JPEG, PNG or PDF, at most {receipts.MOST_MEGABYTES} MB."
    )

    class Meta:
        model = Receipt
        fields = ["id", "club", "voucher", "file", "created_at"]
        extra_kwargs = {"voucher": {"validators": list[Any]()}}


class ReceiptViewSet(ClubViewSet[Receipt], mixins.DestroyModelMixin):
    """The photo or PDF that belongs to an expense or any other voucher, one for each."""

    queryset = Receipt.objects.order_by("-created_at", "id")
    serializer_class = ReceiptSerializer
    filterset_fields = ["club", "voucher"]
    parser_classes = [MultiPartParser]

    @extend_schema(responses={201: ReceiptSerializer})
    def create(self, request: Request) -> Response:
        fields = self.body(ReceiptSerializer)
        receipt = Receipt(club=fields["club"], voucher=fields["voucher"])
        stored = receipts.attach_receipt(user_of(request), receipt, fields["file"])
        return self.answer(stored, 201 if stored is receipt else 200)

    @extend_schema(
        responses={(200, "application/pdf", "image/jpeg", "image/png"): OpenApiTypes.BINARY}
    )
    @action(detail=True, content_negotiation_class=ErrorsAsJSON)
    def file(self, request: Request, pk: str) -> HttpResponse:
        """The receipt as it was uploaded."""
        return receipts.receipt_response(self.get_object())

    def perform_destroy(self, instance: Receipt) -> None:
        receipts.remove_receipt(user_of(self.request), instance)

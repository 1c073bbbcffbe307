"""Paying the kitty, and chasing what is not paid."""

from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.base.api.views import Creates, Edits, StrictModelSerializer, user_of
from clubs.models import Role
from leagues.money.models import OwnRate, PayPalLink, Reminder, ReportedPayment
from leagues.money.services import own_rates, paying, reported_payments, vouchers


class PayPalLinkSerializer(StrictModelSerializer):
    class Meta:
        model = PayPalLink
        fields = ["id", "club", "handle"]


class PayPalLinkViewSet(Creates[PayPalLink], Edits[PayPalLink], mixins.DestroyModelMixin):
    """The kitty's PayPal.me name; a new one replaces it. Book what is paid there as `bank`."""

    queryset = PayPalLink.objects.order_by("id")
    serializer_class = PayPalLinkSerializer
    filterset_fields = ["club"]
    service = staticmethod(paying.save_paypal_link)

    def perform_destroy(self, instance: PayPalLink) -> None:
        paying.remove_paypal_link(user_of(self.request), instance)


class ReportedPaymentSerializer(StrictModelSerializer):
    is_waiting = serializers.BooleanField(read_only=True)

    class Meta:
        model = ReportedPayment
        fields = [
            *("id", "club", "player", "amount", "date", "method"),
            *("is_waiting", "payment", "withdrawn_at"),
        ]
        read_only_fields = ["withdrawn_at"]


class ReportedPaymentViewSet(Creates[ReportedPayment]):
    """A member's "I have paid", in cents. It changes no balance.

    A payment of that player by the same `method` confirms it, if it is at least as large.
    """

    queryset = ReportedPayment.objects.select_related("payment__reversed_by").order_by(
        "-created_at", "id"
    )
    serializer_class = ReportedPaymentSerializer
    filterset_fields = ["club", "player"]
    service = staticmethod(reported_payments.report_payment)

    @extend_schema(request=None)
    @action(["POST"], detail=True)
    def confirm(self, request: Request, pk: str) -> Response:
        """Books it as a payment. A repeat books nothing."""
        return self.answer(vouchers.confirm_payment(user_of(request), self.get_object()))

    @extend_schema(request=None)
    @action(["POST"], detail=True)
    def withdraw(self, request: Request, pk: str) -> Response:
        """Takes it back. The member may, and so may the treasurer."""
        return self.answer(reported_payments.withdraw_report(user_of(request), self.get_object()))


class ReminderSerializer(StrictModelSerializer):
    class Meta:
        model = Reminder
        fields = ["id", "club", "player", "created_at"]


class ReminderViewSet(Creates[Reminder]):
    """Notes that a player was reminded. It sends nothing: `ways-to-pay/` has the text."""

    queryset = Reminder.objects.order_by("-created_at", "id")
    serializer_class = ReminderSerializer
    filterset_fields = ["club", "player"]
    reader = Role.TREASURER
    service = staticmethod(paying.note_reminder)


class OwnRateSerializer(StrictModelSerializer):
    class Meta:
        model = OwnRate
        fields = ["id", "club", "player", "amount", "starts_on", "ends_on", "withdrawn_at"]
        read_only_fields = ["withdrawn_at"]


class OwnRateViewSet(Creates[OwnRate]):
    """A member's own monthly dues in cents, or 0 while passive.

    It replaces the tariff's dues in each month whose first day it covers.
    """

    queryset = OwnRate.objects.order_by("-created_at", "id")
    serializer_class = OwnRateSerializer
    filterset_fields = ["club", "player"]
    service = staticmethod(own_rates.add_rate)

    @extend_schema(request=None)
    @action(["POST"], detail=True)
    def withdraw(self, request: Request, pk: str) -> Response:
        """Takes the rate back, also for the months that have passed."""
        return self.answer(own_rates.withdraw_rate(user_of(request), self.get_object()))

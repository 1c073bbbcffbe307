"""A route for each kind of voucher. A party of null is the kitty."""

from typing import Any, ClassVar

from django.db.models import QuerySet
from rest_framework import serializers

from clubs.base.api.views import ClubRow, Creates, IdField, StrictModelSerializer, user_of
from leagues.money.api.fines import MOST_NAMED
from leagues.money.models import DRINK, Cause, LedgerEntry, Voucher
from leagues.money.services.vouchers import enter_voucher, reverse_voucher

COMMON = ["id", "club", "date", "note", "reversed_by"]
# A forgotten party must not mean the kitty.
BOTH_PARTIES: dict[str, Any] = {"debtor": {"required": True}, "creditor": {"required": True}}


class VoucherSerializer(StrictModelSerializer):
    reversed_by = serializers.UUIDField(source="reversed_by.pk", read_only=True, allow_null=True)


class VoucherViewSet(Creates[Voucher]):
    kind: ClassVar[Cause]
    queryset = Voucher.objects.select_related("reversed_by").order_by("-date", "-created_at", "id")
    filterset_fields = ["club", "debtor", "creditor"]

    def get_queryset(self) -> QuerySet[Voucher]:
        return super().get_queryset().filter(kind=self.kind, reverses=None)

    def store(self, fields: dict[str, Any]) -> Voucher:
        drinkers = fields.pop("players", ())
        return enter_voucher(user_of(self.request), Voucher(kind=self.kind, **fields), drinkers)


class PaymentSerializer(VoucherSerializer):
    class Meta:
        model = Voucher
        fields = [*COMMON, "debtor", "creditor", "unit", "amount"]
        extra_kwargs = BOTH_PARTIES


class PaymentViewSet(VoucherViewSet):
    """The debtor pays; any excess turns the balance round. A party of null is the kitty."""

    kind = Cause.PAYMENT
    serializer_class = PaymentSerializer


class Drinkers(serializers.ListField):
    child = IdField()

    def get_attribute(self, instance: Voucher) -> Any:
        booked = LedgerEntry.objects.filter(source=instance.pk, cause=Cause.ROUND).order_by("id")
        return booked.values_list("debtor", flat=True)


class RoundBoughtSerializer(VoucherSerializer):
    players = Drinkers(max_length=MOST_NAMED, help_text="Who got a drink.")

    class Meta:
        model = Voucher
        fields = [*COMMON, "debtor", "players"]
        extra_kwargs = {"debtor": {"required": True, "allow_null": False}}


class RoundBoughtViewSet(VoucherViewSet):
    """The debtor bought a round: one drink less is owed to each of the players."""

    kind = Cause.ROUND
    serializer_class = RoundBoughtSerializer


class ConversionSerializer(VoucherSerializer):
    class Meta:
        model = Voucher
        fields = [*COMMON, "debtor", "creditor", "unit", "amount", "price"]
        extra_kwargs = {
            **BOTH_PARTIES,
            "unit": {"default": DRINK},
            "price": {"required": True, "allow_null": False},
        }


class ConversionViewSet(VoucherViewSet):
    """Turns an `amount` of drinks or own units that is owed into cents, at `price` for each."""

    kind = Cause.CONVERSION
    serializer_class = ConversionSerializer


class OpeningBalanceSerializer(PaymentSerializer):
    pass


class OpeningBalanceViewSet(VoucherViewSet):
    """A debt from before these books. With both parties null: the cents in the cash box."""

    kind = Cause.OPENING
    serializer_class = OpeningBalanceSerializer


class ExpenseSerializer(VoucherSerializer):
    class Meta:
        model = Voucher
        fields = [*COMMON, "creditor", "amount"]


class ExpenseViewSet(VoucherViewSet):
    """Cents that the kitty spent: from the cash box, or laid out by the `creditor`."""

    kind = Cause.EXPENSE
    serializer_class = ExpenseSerializer


class ReversalSerializer(StrictModelSerializer):
    voucher = ClubRow(source="reverses", queryset=Voucher.objects.all())

    class Meta:
        model = Voucher
        fields = ["id", "club", "voucher", "date", "note", "kind", "unit", "amount"]
        read_only_fields = ["kind", "unit", "amount"]


class ReversalViewSet(Creates[Voucher]):
    """Takes back a payment, round, conversion, opening balance or expense."""

    queryset = Voucher.objects.exclude(reverses=None).order_by("-date", "-created_at", "id")
    serializer_class = ReversalSerializer
    filterset_fields = ["club"]
    service = staticmethod(reverse_voucher)

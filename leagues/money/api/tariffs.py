from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import mixins
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import DateField, ListSerializer

from clubs.base.api.views import Creates, Edits, StrictModelSerializer, user_of
from leagues.money.models import BankAccount, Price, Tariff, Unit
from leagues.money.services import bank, tariffs, units


class UnitSerializer(StrictModelSerializer):
    class Meta:
        model = Unit
        fields = ["id", "club", "code", "name"]


class UnitViewSet(Creates[Unit], Edits[Unit]):
    """A club's own units. Wherever a `unit` is asked for, give `drink`, `cent` or such a `code`."""

    queryset = Unit.objects.order_by("code", "id")
    serializer_class = UnitSerializer
    filterset_fields = ["club"]
    service = staticmethod(units.save_unit)


class BankAccountSerializer(StrictModelSerializer):
    class Meta:
        model = BankAccount
        fields = ["id", "club", "holder", "iban", "bic"]


class BankAccountViewSet(Creates[BankAccount], Edits[BankAccount], mixins.DestroyModelMixin):
    """The kitty's account, one a club."""

    queryset = BankAccount.objects.order_by("id")
    serializer_class = BankAccountSerializer
    filterset_fields = ["club"]
    service = staticmethod(bank.save_account)

    def perform_destroy(self, instance: BankAccount) -> None:
        bank.remove_account(user_of(self.request), instance)


class PriceSerializer(StrictModelSerializer):
    id = None  # type: ignore[assignment]

    class Meta:
        model = Price
        fields = ["event", "hand", "amount", "unit", "to"]


class TariffSerializer(StrictModelSerializer):
    prices: Any = ListSerializer(
        child=PriceSerializer(),
        required=False,
        max_length=tariffs.MOST_PRICES,
        help_text="Left out: a lost game costs one drink to each. Empty: play costs nothing.",
    )
    dues_from = DateField(read_only=True, help_text="The first month that costs `monthly_dues`.")

    class Meta:
        model = Tariff
        fields = [
            *("id", "club", "starts_on", "prices", "monthly_dues", "dues_from", "guest_fee"),
            *("absence", "absence_fee", "excused_fee", "excused_percent", "withdrawn_at"),
            "replaced",
        ]
        read_only_fields = ["withdrawn_at"]


class TariffViewSet(Creates[Tariff]):
    """Tariffs are never edited. A new one replaces one of the same date. Fees are in cents."""

    queryset = Tariff.objects.prefetch_related("prices").order_by("-starts_on", "-created_at")
    serializer_class = TariffSerializer
    filterset_fields = ["club"]

    def store(self, fields: dict[str, Any]) -> Tariff:
        prices = [Price(**price) for price in fields.pop("prices")] if "prices" in fields else None
        return tariffs.add_tariff(user_of(self.request), Tariff(**fields), prices)

    @extend_schema(request=None)
    @action(["POST"], detail=True)
    def withdraw(self, request: Request, pk: str) -> Response:
        """Takes the tariff back. The one that it replaced holds again, or else the one before."""
        return self.answer(tariffs.withdraw_tariff(user_of(request), self.get_object()))

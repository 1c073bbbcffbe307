from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import mixins
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateField,
    IntegerField,
    ListSerializer,
    Serializer,
)
from rest_framework.views import APIView

from clubs.base.access import require
from clubs.base.api.views import Creates, Edits, Strict, StrictModelSerializer, user_of
from clubs.models import Role
from leagues.events.lines import CHOICES, MOST_LINES, RANGES
from leagues.money.api.serializers import PreviewSerializer
from leagues.money.models import BankAccount, Price, Tariff, Unit
from leagues.money.models.causes import price_events
from leagues.money.services import bank, bills, tariffs, units
from leagues.money.tariff_templates import TEMPLATES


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


def _filter_fields() -> dict[str, Any]:
    """Which event takes which of them is the service's to say."""
    fields: dict[str, Any] = {key: IntegerField(required=False) for key in RANGES}
    fields |= {key: ChoiceField(list(choices), required=False) for key, choices in CHOICES.items()}
    return fields | {"stock": BooleanField(required=False), "fine_type": CharField(required=False)}


class PotWonBySerializer(Strict):
    event = ChoiceField(price_events())
    hand = CharField(required=False, max_length=3)

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | _filter_fields()


class PriceSerializer(StrictModelSerializer):
    """The player for whom the event counts pays, but for `schock_aus` the `payers` do."""

    id = None  # type: ignore[assignment]

    class Meta:
        model = Price
        fields = ["event", "hand", "amount", "unit", "to", "payers"]

    def get_fields(self) -> dict[str, Any]:
        filters = _filter_fields()
        for key, field in filters.items():
            field.source = f"filters.{key}"
        return super().get_fields() | filters


class TariffTemplateSerializer(Serializer[Any]):
    key = CharField()
    name = CharField()
    prices = PriceSerializer(many=True)
    pot_won_by = PotWonBySerializer(allow_null=True)


class TemplatesView(APIView):
    @extend_schema(responses=TariffTemplateSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Common customs, whose `prices` and `pot_won_by` can be sent as a tariff's."""
        templates = [
            {**one._asdict(), "key": key, "prices": [Price(**price) for price in one.prices]}
            for key, one in TEMPLATES.items()
        ]
        return Response(TariffTemplateSerializer(templates, many=True).data)


class TariffSerializer(StrictModelSerializer):
    prices: Any = ListSerializer(
        child=PriceSerializer(),
        required=False,
        max_length=MOST_LINES,
        help_text="Left out: a lost game costs one drink to each. Empty: play costs nothing.",
    )
    pot_won_by = PotWonBySerializer(required=False, allow_null=True)
    dues_from = DateField(read_only=True, help_text="The first month that costs `monthly_dues`.")

    class Meta:
        model = Tariff
        fields = [
            *("id", "club", "starts_on", "prices", "monthly_dues", "dues_from", "guest_fee"),
            *("absence", "absence_fee", "excused_fee", "excused_percent", "withdrawn_at"),
            *("replaced", "host_share", "guest_cap", "absence_unit", "due_days", "pot_won_by"),
        ]
        read_only_fields = ["withdrawn_at"]


def _tariff_of(fields: dict[str, Any]) -> tuple[Tariff, list[Price] | None]:
    prices = [Price(**price) for price in fields.pop("prices")] if "prices" in fields else None
    return Tariff(**fields), prices


class TariffViewSet(Creates[Tariff]):
    """Tariffs are never edited. A new one replaces one of the same date. Fees are in cents."""

    queryset = Tariff.objects.prefetch_related("prices").order_by("-starts_on", "-created_at")
    serializer_class = TariffSerializer
    filterset_fields = ["club"]

    def store(self, fields: dict[str, Any]) -> Tariff:
        return tariffs.add_tariff(user_of(self.request), *_tariff_of(fields))

    @extend_schema(responses=PreviewSerializer)
    @action(["POST"], detail=False)
    def preview(self, request: Request) -> Response:
        """Checks a tariff and tries it on the club's last evening. Nothing is stored."""
        tariff, prices = _tariff_of(self.body(TariffSerializer))
        require(user_of(request), tariff.club_id, Role.TREASURER)
        tried = bills.preview(tariff.club, tariffs.checked_terms(tariff, prices))
        return Response(PreviewSerializer(tried).data)

    @extend_schema(request=None)
    @action(["POST"], detail=True)
    def withdraw(self, request: Request, pk: str) -> Response:
        """Takes the tariff back. The one that it replaced holds again, or else the one before."""
        return self.answer(tariffs.withdraw_tariff(user_of(request), self.get_object()))

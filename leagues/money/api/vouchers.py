"""A route for each kind of voucher. A party of null is the kitty."""

from typing import Any, ClassVar

from django.db.models import QuerySet
from rest_framework import serializers

from clubs.base.api.views import ClubRow, Creates, IdField, StrictModelSerializer, user_of
from leagues.money.api.fines import MOST_NAMED
from leagues.money.models import Voucher
from leagues.money.services.voucher_kinds.base import VoucherKind
from leagues.money.services.voucher_kinds.cash import BoxCount
from leagues.money.services.vouchers import enter_voucher, players_named_by, reverse_voucher
from leagues.settlement.services import wait_until_settled

COMMON = ["id", "club", "date", "carried_to", "note", "reversed_by"]


class VoucherSerializer(StrictModelSerializer):
    reversed_by = serializers.UUIDField(source="reversed_by.pk", read_only=True, allow_null=True)


class NamedPlayers(serializers.ListField):
    child = IdField()

    def get_attribute(self, instance: Voucher) -> Any:
        return players_named_by(instance).values_list("debtor", flat=True)


class VoucherViewSet(Creates[Voucher]):
    kind: ClassVar[type[VoucherKind]]
    queryset = Voucher.objects.select_related("reversed_by").order_by("-date", "-created_at", "id")
    filterset_fields = ["club", "debtor", "creditor"]

    def get_queryset(self) -> QuerySet[Voucher]:
        return super().get_queryset().filter(kind=self.kind.cause, reverses=None)

    def body(self, serializer: type[serializers.Serializer[Any]]) -> dict[str, Any]:
        fields = super().body(serializer)
        # Here, because `store` runs inside the transaction.
        if self.kind.reads_balances:
            wait_until_settled(fields["club"].pk)
        return fields

    def store(self, fields: dict[str, Any]) -> Voucher:
        players = fields.pop("players", ())
        voucher = Voucher(kind=self.kind.cause, **fields)
        return enter_voucher(user_of(self.request), voucher, players)


def viewset_of(kind: type[VoucherKind]) -> type[VoucherViewSet]:
    attributes = {"kind": kind, "serializer_class": _serializer_of(kind), "__doc__": kind.__doc__}
    return type(f"{kind.__name__}ViewSet", (VoucherViewSet,), attributes)


def _serializer_of(kind: type[VoucherKind]) -> type[VoucherSerializer]:
    own = [name for name in kind.fields if name not in COMMON]
    # Parties are required too: a forgotten one must not mean the kitty.
    options: dict[str, Any] = {name: {"required": name not in kind.optional} for name in own}
    declared = {}
    if "unit" in kind.optional:
        options["unit"] = {"default": kind.unit}
    if "price" in own:
        options["price"]["allow_null"] = False
    if "players" in own:
        declared["players"] = NamedPlayers(max_length=MOST_NAMED)
    if kind.needs_player:
        options[kind.needs_player]["allow_null"] = False
    if kind is BoxCount:
        own, options["cash"] = [*own, "cash"], {"read_only": True}

    class Meta:
        model = Voucher
        fields = [*COMMON, *own]
        extra_kwargs = options

    return type(f"{kind.__name__}Serializer", (VoucherSerializer,), {"Meta": Meta, **declared})


class ReversalSerializer(StrictModelSerializer):
    voucher = ClubRow(source="reverses", queryset=Voucher.objects.all())

    class Meta:
        model = Voucher
        fields = ["id", "club", "voucher", "date", "carried_to", "note", "kind", "unit", "amount"]
        read_only_fields = ["kind", "unit", "amount"]


class ReversalViewSet(Creates[Voucher]):
    """Takes back a voucher of any kind."""

    queryset = Voucher.objects.exclude(reverses=None).order_by("-date", "-created_at", "id")
    serializer_class = ReversalSerializer
    filterset_fields = ["club"]
    service = staticmethod(reverse_voucher)

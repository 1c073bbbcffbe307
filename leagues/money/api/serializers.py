"""The queries and answers of the routes that read the books."""

from typing import Any

from rest_framework import serializers
from rest_framework.serializers import (
    BooleanField,
    CharField,
    DateField,
    DictField,
    IntegerField,
    UUIDField,
)

from leagues.money.models import Balance, LedgerEntry


class Shape(serializers.Serializer[Any]):
    pass


class LedgerEntrySerializer(serializers.ModelSerializer[LedgerEntry]):
    class Meta:
        model = LedgerEntry
        fields = [
            *("club", "date", "debtor", "creditor", "unit", "amount"),
            *("cause", "source", "hand", "reversal", "booked_at"),
        ]


class BalancesQuery(Shape):
    player = UUIDField(required=False, help_text="Only what this player owes or is owed.")


class BalanceSerializer(serializers.ModelSerializer[Balance]):
    class Meta:
        model = Balance
        fields = ["debtor", "creditor", "unit", "amount"]
        read_only_fields = fields


class BalancesSerializer(Shape):
    up_to_date = BooleanField()
    results = BalanceSerializer(many=True)


class StatementQuery(Shape):
    first = DateField(required=False)
    last = DateField(required=False)


class StatementLineSerializer(Shape):
    date = DateField()
    cause = CharField()
    source = UUIDField(allow_null=True, help_text="The game, fine or voucher.")  # type: ignore[assignment]
    text = CharField()
    reversal = BooleanField()
    other = UUIDField(allow_null=True, help_text="Null is the kitty.")
    other_name = CharField()
    unit = CharField()
    amount = IntegerField(help_text="Positive: the player owes more.")


class StatementSerializer(Shape):
    up_to_date = BooleanField()
    player = UUIDField()
    first = DateField()
    last = DateField()
    opening = DictField(child=IntegerField(), help_text="Owed per unit; negative is credit.")
    closing = DictField(child=IntegerField())
    next = CharField(allow_null=True)
    previous = CharField(allow_null=True)
    results = StatementLineSerializer(many=True)


class BankTransferSerializer(Shape):
    up_to_date = BooleanField()
    iban = CharField()
    holder = CharField()
    amount = IntegerField(help_text="Cents.")
    text = CharField()
    svg = CharField()


class SummarySerializer(Shape):
    text = CharField()


class CashReportQuery(Shape):
    first = DateField()
    last = DateField()


class CashLineSerializer(Shape):
    voucher = UUIDField()
    date = DateField()
    kind = CharField()
    text = CharField()
    amount = IntegerField(help_text="Cents; negative when they left the cash box.")


class MovementSerializer(Shape):
    cause = CharField()
    text = CharField()
    amount = IntegerField()


class DebtorSerializer(Shape):
    player = UUIDField()
    name = CharField()
    amount = IntegerField()


class OwedToKittySerializer(Shape):
    """opening + movements = closing = debtors."""

    unit = CharField()
    opening = IntegerField()
    movements = MovementSerializer(many=True)
    closing = IntegerField()
    debtors = DebtorSerializer(many=True)


class CashReportSerializer(Shape):
    """opening_cash + brought_in + paid_in - paid_out - expenses = closing_cash, in cents."""

    up_to_date = BooleanField()
    first = DateField()
    last = DateField()
    opening_cash = IntegerField()
    brought_in = IntegerField(help_text="Opening cash that is dated within these days.")
    paid_in = IntegerField()
    paid_out = IntegerField()
    expenses = IntegerField()
    closing_cash = IntegerField()
    lines = CashLineSerializer(many=True)
    owed = OwedToKittySerializer(many=True)

"""The queries and answers of the routes that read the books."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.serializers import (
    BooleanField,
    CharField,
    DateField,
    DictField,
    IntegerField,
    UUIDField,
)
from rest_framework_dataclasses.serializers import DataclassSerializer

from leagues.events.lines import FILTER_SHAPES
from leagues.money.models import Balance, LedgerEntry
from leagues.money.models.ledger import UNIT_LENGTH
from leagues.money.services.bank import BankTransfer
from leagues.money.services.bills import Bill, Preview
from leagues.money.services.cash import CashReport
from leagues.money.services.statements import KITTY, CauseSum, Position, StatementLine


class Shape(serializers.Serializer[Any]):
    pass


@extend_schema_field({"type": "object", "properties": FILTER_SHAPES})
class FiltersField(DictField):
    pass


class LedgerEntrySerializer(serializers.ModelSerializer[LedgerEntry]):
    id = UUIDField(source="uuid", read_only=True)
    filters = FiltersField(read_only=True, help_text="Those of its price, but `hand`.")

    class Meta:
        model = LedgerEntry
        fields = [
            *("id", "club", "date", "debtor", "creditor", "unit", "amount"),
            *("cause", "source", "hand", "filters", "reversal", "booked_at", "carried_to"),
        ]


class LedgerQuery(Shape):
    club = UUIDField(required=False)


class BalancesQuery(Shape):
    player = UUIDField(required=False, help_text="Only what this player owes or is owed.")


class BalanceSerializer(serializers.ModelSerializer[Balance]):
    overdue = IntegerField(read_only=True, help_text="The part that is older than `due_days`.")

    class Meta:
        model = Balance
        fields = ["debtor", "creditor", "unit", "amount", "overdue"]
        read_only_fields = fields


class BalancesSerializer(Shape):
    up_to_date = BooleanField()
    results = BalanceSerializer(many=True)


class StatementQuery(Shape):
    first = DateField(required=False)
    last = DateField(required=False)
    other = CharField(required=False, help_text="Only the debt with this player, or with `kitty`.")
    unit = CharField(required=False, max_length=UNIT_LENGTH, help_text="Only this unit.")

    def validate_other(self, other: str) -> object:
        return other if other == KITTY else UUIDField().to_internal_value(other)


class StatementSerializer(Shape):
    """A positive amount is owed by the player, and an `other` of null is the kitty.

    A line's `source` is its game, fine or voucher. `parts` adds up all pages' lines by cause.
    """

    up_to_date = BooleanField()
    player = UUIDField()
    first = DateField()
    last = DateField()
    opening = DictField(child=IntegerField(), help_text="Owed per unit; negative is credit.")
    closing = DictField(child=IntegerField())
    opening_with: Any = DataclassSerializer(dataclass=Position, many=True)
    closing_with: Any = DataclassSerializer(dataclass=Position, many=True)
    parts: Any = DataclassSerializer(dataclass=CauseSum, many=True)
    next = CharField(allow_null=True)
    previous = CharField(allow_null=True)
    results: Any = DataclassSerializer(dataclass=StatementLine, many=True)


class BankTransferSerializer(DataclassSerializer[BankTransfer]):
    """The `amount` is in cents."""

    up_to_date = BooleanField()
    svg = CharField(allow_blank=True, help_text="Empty if the account allows no valid code.")

    class Meta:
        dataclass = BankTransfer
        ref_name = "BankTransfer"


class SummarySerializer(Shape):
    text = CharField()


class BillSerializer(DataclassSerializer[Bill]):
    """A party of null is the kitty. `pot` is what is in it now, or null without one."""

    class Meta:
        dataclass = Bill


class PreviewSerializer(DataclassSerializer[Preview]):
    """The last evening with debts, `before` as it was charged and `after` under this tariff.

    `dues` are each member's cents with this tariff, up to and including the month `dues_until`.
    """

    class Meta:
        dataclass = Preview
        ref_name = "TariffPreview"


class CashReportQuery(Shape):
    first = DateField()
    last = DateField()


class CashReportSerializer(DataclassSerializer[CashReport]):
    """opening_cash + brought_in + paid_in + incomes - paid_out - expenses = closing_cash, in cents.

    A line's amount is negative if it was spent. `laid_out` are the expenses that players paid for
    the kitty, and `collected` the incomes that they took. `box` and `bank` split the cash:
    opening + moved + transferred = closing. In each unit that is `owed`, opening + movements =
    closing = debtors; a movement's `late` part is for closed seasons.
    """

    up_to_date = BooleanField()

    class Meta:
        dataclass = CashReport

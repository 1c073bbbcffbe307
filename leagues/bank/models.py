"""What the bank has told: lines and balances. Only a voucher puts a line into the books."""

import uuid

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from clubs.models import Club
from leagues.money.models import Voucher

NAME_LENGTH, PURPOSE_LENGTH, REFERENCE_LENGTH = 140, 500, 80
# A voucher that was reversed by hand books nothing. One that a later line returned still does.
IS_BOOKED = Q(voucher__isnull=False) & (
    Q(voucher__reversed_by=None) | Q(voucher__reversed_by__bank_line__isnull=False)
)


class LineState(models.TextChoices):
    OPEN = "open", _("open")
    BOOKED = "booked", _("booked")
    IGNORED = "ignored", _("left out")


class BankLines(models.QuerySet["BankLine"]):
    def in_state(self, state: str) -> "BankLines":
        if state == LineState.BOOKED:
            return self.filter(IS_BOOKED)
        return self.filter(~IS_BOOKED, ignored=state == LineState.IGNORED)

    def with_state(self) -> "BankLines":
        """Let `state` be read without a query for each line."""
        return self.select_related("voucher__reversed_by__bank_line")


class BankLine(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.PROTECT, related_name="+")
    # Lines are numbered as they arrive, which keeps the bank's order within a day.
    number = models.PositiveIntegerField()
    date = models.DateField()
    amount = models.BigIntegerField(help_text="Cents; negative when they left the account.")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    iban = models.CharField(max_length=34, blank=True)
    purpose = models.CharField(max_length=PURPOSE_LENGTH, blank=True)
    reference = models.CharField(max_length=REFERENCE_LENGTH, blank=True)
    # Name and purpose as a hash, so that a line is still known after anonymising.
    digest = models.CharField(max_length=16)
    is_return = models.BooleanField(default=False)
    # An earlier line of the same day and amount, of which this may be another wording.
    same_as = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")
    ignored = models.BooleanField(default=False)
    voucher = models.OneToOneField(Voucher, models.PROTECT, null=True, related_name="bank_line")
    # What the bank charged for a return, which the line's amount includes.
    fee = models.OneToOneField(Voucher, models.PROTECT, null=True, related_name="fee_line")
    # The voucher was typed in before, and stays when the booking is undone.
    is_linked = models.BooleanField(default=False)

    objects = BankLines.as_manager()

    class Meta:
        verbose_name = _("bank line")
        ordering = ["date", "number"]
        indexes = [models.Index(fields=["club", "date"], name="bank_line_by_date")]
        constraints = [models.UniqueConstraint(fields=["club", "number"], name="bank_line_once")]

    def __str__(self) -> str:
        return f"{self.date} {self.number}"

    @property
    def state(self) -> LineState:
        reversal = getattr(self.voucher, "reversed_by", None)
        if self.voucher and (reversal is None or hasattr(reversal, "bank_line")):
            return LineState.BOOKED
        return LineState.IGNORED if self.ignored else LineState.OPEN


class BankBalance(models.Model):
    """What the bank said that the account held at the end of a day."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.PROTECT, related_name="+")
    date = models.DateField()
    amount = models.BigIntegerField()

    class Meta:
        ordering = ["date"]
        constraints = [models.UniqueConstraint(fields=["club", "date"], name="bank_balance_once")]

    def __str__(self) -> str:
        return str(self.date)

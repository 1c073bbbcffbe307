"""Who owes whom. A party is a player, or null for the kitty."""

import datetime
import uuid
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from clubs.models import AppendOnly, Club, Player, Repeatable, validate_day
from clubs.names import validate_text
from leagues.events.base import FILTERS, Facts
from leagues.money.models.causes import EVENT_OF, VOUCHER_CAUSES, Cause, causes

DRINK = "drink"
CENT = "cent"
UNIT_LENGTH = 20
NOTE_LENGTH = 200
EVENT_LENGTH = 30
# The day on which a `Carried` row counts in the cash report.
COUNTS_ON = Coalesce("carried_to", "date")

# The database takes a comparison with null as passed, so the kitty needs its own clause.
TWO_PARTIES = (
    Q(debtor__isnull=False, creditor__isnull=True)
    | Q(debtor__isnull=True, creditor__isnull=False)
    | Q(debtor__isnull=False, creditor__isnull=False) & ~Q(debtor=F("creditor"))
)


class Method(models.TextChoices):
    CASH = "cash", _("Cash box")
    BANK = "bank", _("Bank")


class Category(models.TextChoices):
    FOOD = "food", _("Food and drink")
    TRIPS = "trips", _("Trips and parties")
    GIFTS = "gifts", _("Gifts and prizes")
    GEAR = "gear", _("Dice, cups and shirts")
    FEES = "fees", _("Rent and fees")
    OTHER = "other", _("Other expenses")


class Filtered(models.Model):
    """What narrows an event, as a price asks for it and as the ledger remembers it."""

    hand = models.CharField(_("hand"), max_length=3, blank=True)
    # All but `hand`, under their names in the API.
    filters = models.JSONField(_("filters"), default=dict, blank=True)

    class Meta:
        abstract = True

    @property
    def facts(self) -> Facts:
        return facts_of(self.hand, self.filters)


def facts_of(hand: str, filters: Mapping[str, Any]) -> Facts:
    return Facts(*map(filters.get, FILTERS))._replace(hand=hand or None)


def filter_fields(facts: Facts) -> dict[str, Any]:
    """Return these facts as the field values of a `Filtered` row."""
    filters = {key: value for key, value in zip(FILTERS, facts, strict=True) if value is not None}
    return {"hand": filters.pop("hand", ""), "filters": filters}


class Parties(models.Model):
    club = models.ForeignKey(Club, models.PROTECT, related_name="+", verbose_name=_("club"))
    debtor = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="+", verbose_name=_("debtor")
    )
    creditor = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="+", verbose_name=_("creditor")
    )
    unit = models.CharField(_("unit"), max_length=UNIT_LENGTH)
    amount = models.BigIntegerField(_("amount"))

    class Meta:
        abstract = True


class Carried(models.Model):
    """What is entered late keeps its date, but counts in the cash report of an open day."""

    carried_to = models.DateField(
        _("carried to"),
        null=True,
        blank=True,
        editable=False,
        help_text=_("The day on which it counts in the cash report, if its own was closed."),
    )

    class Meta:
        abstract = True


class LedgerEntry(Parties, Carried, Filtered, AppendOnly):
    """The debtor owes the creditor this much more, so a payment is a row the other way round.

    Rows hold no names and no free text: they never change, and a player may ask to be forgotten.
    """

    id = models.BigAutoField(primary_key=True)
    # Its id in the API. `id` gives the order, and is counted anew when an archive is restored.
    uuid = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    date = models.DateField(_("date"))
    cause = models.CharField(_("cause"), max_length=EVENT_LENGTH, choices=causes)
    # The game, fine or voucher. What belongs to a whole evening or month has none.
    source = models.UUIDField(_("source"), null=True, blank=True, db_index=True)
    # Takes back part or all of a row that had debtor and creditor the other way round.
    reversal = models.BooleanField(_("reversal"), default=False)
    booked_at = models.DateTimeField(_("booked at"), default=timezone.now)

    class Meta:
        app_label = "leagues"
        verbose_name = _("ledger entry")
        verbose_name_plural = _("ledger")
        indexes = [
            models.Index(fields=["club", "cause", "date"], name="ledger_by_cause"),
            models.Index(fields=["debtor", "date"], name="ledger_by_debtor"),
            models.Index(fields=["creditor", "date"], name="ledger_by_creditor"),
        ]
        constraints = [
            models.CheckConstraint(condition=Q(amount__gt=0), name="ledger_amount_positive"),
            models.CheckConstraint(condition=TWO_PARTIES, name="ledger_two_parties"),
            models.CheckConstraint(condition=~Q(unit=""), name="ledger_has_unit"),
            # The causes are not listed, so that a new event needs no migration.
            models.CheckConstraint(condition=~Q(cause=""), name="ledger_has_cause"),
            models.CheckConstraint(
                condition=Q(source__isnull=False)
                | ~Q(cause__in=[*map(str, (*EVENT_OF, Cause.FINE, *VOUCHER_CAUSES))]),
                name="ledger_has_source",
            ),
        ]

    def __str__(self) -> str:
        return f"{date_format(self.date, 'SHORT_DATE_FORMAT')} {self.get_cause_display()}"


class Balance(Parties):
    """The ledger netted per pair and unit, so that reading it does not grow with history."""

    # Not stored, because it changes with the day. See `services.balances.with_overdue`.
    overdue = 0

    class Meta:
        app_label = "leagues"
        verbose_name = _("balance")
        verbose_name_plural = _("balances")
        constraints = [
            models.CheckConstraint(condition=Q(amount__gt=0), name="balance_amount_positive"),
            models.CheckConstraint(condition=TWO_PARTIES, name="balance_two_parties"),
            models.UniqueConstraint(fields=["debtor", "creditor", "unit"], name="balance_once"),
            models.UniqueConstraint(
                fields=["debtor", "unit"], condition=Q(creditor=None), name="balance_once_to_kitty"
            ),
            models.UniqueConstraint(
                fields=["creditor", "unit"], condition=Q(debtor=None), name="balance_once_of_kitty"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.debtor or _('Kitty')} → {self.creditor or _('Kitty')}"


class DuesMark(models.Model):
    """The last month whose dues are booked: a new month makes the books stale without a change."""

    club = models.OneToOneField(Club, models.CASCADE, primary_key=True, related_name="+")
    month = models.DateField()

    class Meta:
        app_label = "leagues"

    def __str__(self) -> str:
        return f"{self.month:%Y-%m}"


class Voucher(Parties, Carried, Repeatable, AppendOnly):
    """What the treasurer enters by hand. A reversal has the kind and amount of its original.

    An expense has the kitty as debtor, and as creditor the player who laid it out, if any.
    An income has the kitty as creditor, and as debtor the player who collected it, if any.
    The players of a round, a levy or a split bill stand in the ledger alone.
    A count of the box has what was found as its amount, and the difference as its cash.
    """

    kind = models.CharField(
        _("kind"), max_length=20, choices=[(cause.value, cause.label) for cause in VOUCHER_CAUSES]
    )
    date = models.DateField(_("date"), blank=True, validators=[validate_day])
    price = models.IntegerField(_("price in cents"), null=True, blank=True)
    # Cents into the kitty, box and bank together; negative when they leave it.
    cash = models.BigIntegerField(_("cash"), default=0)
    method = models.CharField(_("box or bank"), max_length=4, choices=Method, default=Method.CASH)
    # Cents into the bank account alone.
    banked = models.BigIntegerField(default=0, editable=False)
    # Only an expense uses it.
    category = models.CharField(
        _("category"), max_length=10, choices=Category, default=Category.OTHER
    )
    note = models.CharField(
        _("note"), max_length=NOTE_LENGTH, blank=True, validators=[validate_text]
    )
    reverses = models.OneToOneField(
        "self",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="reversed_by",
        verbose_name=_("reverses"),
    )
    entered_by = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("entered by"),
    )

    class Meta:
        app_label = "leagues"
        verbose_name = _("voucher")
        verbose_name_plural = _("vouchers")
        indexes = [
            models.Index(fields=["club", "date"], name="voucher_by_date"),
            models.Index(fields=["club"], condition=Q(method="bank"), name="voucher_by_bank"),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(amount__gt=0) | Q(amount=0, kind="box_count"),
                name="voucher_amount_positive",
            ),
            models.CheckConstraint(
                condition=TWO_PARTIES
                | Q(debtor=None, creditor=None, unit=CENT)
                & (~Q(cash=0, banked=0) | Q(kind__in=["levy", "box_count"])),
                name="voucher_parties",
            ),
            models.CheckConstraint(
                condition=Q(kind="conversion", price__isnull=False, price__gt=0)
                | ~Q(kind="conversion") & Q(price=None),
                name="voucher_price_of_conversion",
            ),
        ]

    def __str__(self) -> str:
        return f"{date_format(self.date, 'SHORT_DATE_FORMAT')} {self.get_kind_display()}"

    @property
    def parties(self) -> str:
        if self.kind == Cause.TRANSFER:
            ends = Method.labels if self.method == Method.BANK else Method.labels[::-1]
            return " → ".join(map(str, ends))
        if self.kind in (Cause.EXPENSE, Cause.SPLIT) and self.creditor:
            return _("Laid out by %(name)s") % {"name": self.creditor}
        if self.kind == Cause.INCOME and self.debtor:
            return _("Collected by %(name)s") % {"name": self.debtor}
        if self.kind in (Cause.BUY_IN, Cause.LEAVERS_SHARE):
            return str(self.debtor or self.creditor)
        debtor, creditor = (str(party or _("Kitty")) for party in (self.debtor, self.creditor))
        if self.kind == Cause.ROUND or self.debtor_id == self.creditor_id:
            return debtor
        if self.kind == Cause.PAYMENT:
            return f"{debtor} → {creditor}"
        # An arrow would say that money has moved.
        return _("Debt: %(debtor)s to %(creditor)s") % {"debtor": debtor, "creditor": creditor}

    @property
    def boxed(self) -> int:
        """The cents that it put into the cash box, negative if it took them out."""
        return self.cash - self.banked

    @property
    def counts_on(self) -> datetime.date:
        return self.carried_to or self.date

"""What things cost in a club, and where the money goes."""

import datetime

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, Player, Repeatable, validate_day
from clubs.names import MAX_NAME, validate_text
from leagues.events.lines import Line
from leagues.money.models.causes import cause_of, line_of, price_events
from leagues.money.models.ledger import CENT, DRINK, EVENT_LENGTH, UNIT_LENGTH, Filtered


def first_of_month_from(day: datetime.date) -> datetime.date:
    """Return this day if it is a month's first, or else the first of the next month."""
    if day.day == 1:
        return day
    return (day.replace(day=1) + datetime.timedelta(days=31)).replace(day=1)


class Withdrawable(Repeatable):
    """Such a row is never deleted. A mistake is withdrawn, and what it cost is booked back."""

    club = models.ForeignKey(Club, models.PROTECT, related_name="+", verbose_name=_("club"))
    entered_by = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("entered by"),
    )
    withdrawn_at = models.DateTimeField(_("withdrawn at"), null=True, blank=True)
    withdrawn_by = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("withdrawn by"),
    )

    class Meta:
        abstract = True


class Unit(Repeatable):
    """Something that a club owes in besides drinks and cents, such as a crate."""

    club = models.ForeignKey(Club, models.PROTECT, related_name="+", verbose_name=_("club"))
    code = models.SlugField(
        _("code"),
        max_length=UNIT_LENGTH,
        db_index=False,
        help_text=_("A short word such as “crate”. It cannot be changed later."),
    )
    name = models.CharField(_("name"), max_length=MAX_NAME, validators=[validate_text])

    class Meta:
        app_label = "leagues"
        verbose_name = _("unit")
        verbose_name_plural = _("units")
        constraints = [
            models.UniqueConstraint(fields=["club", "code"], name="unit_once"),
            models.CheckConstraint(condition=~Q(code__in=[DRINK, CENT]), name="unit_not_built_in"),
        ]

    def __str__(self) -> str:
        return self.name


class BankAccount(Repeatable):
    club = models.ForeignKey(Club, models.PROTECT, related_name="+", verbose_name=_("club"))
    holder = models.CharField(_("account holder"), max_length=70, validators=[validate_text])
    # Room for the spaces that people type.
    iban = models.CharField(_("IBAN"), max_length=50)
    bic = models.CharField(
        _("BIC"),
        max_length=20,
        blank=True,
        help_text=_("Needed only outside the EU and the EEA, as in Switzerland or Britain."),
    )

    class Meta:
        app_label = "leagues"
        verbose_name = _("bank account")
        verbose_name_plural = _("bank accounts")
        constraints = [models.UniqueConstraint(fields=["club"], name="bank_account_once")]

    def __str__(self) -> str:
        return self.iban


class Tariff(Withdrawable):
    """A tariff holds from its date until the next one begins. Dues and fees are in cents."""

    class Absence(models.TextChoices):
        NOTHING = "nothing", _("Nothing")
        FLAT = "flat", _("A flat sum")
        AVERAGE = "average", _("The members' average of that evening")

    starts_on = models.DateField(_("in force from"), validators=[validate_day])
    monthly_dues = models.PositiveIntegerField(_("monthly dues"), default=0)
    guest_fee = models.PositiveIntegerField(_("guest fee"), default=0)
    host_share = models.PositiveIntegerField(_("the host's share"), default=0)
    guest_cap = models.PositiveIntegerField(_("a guest pays at most"), null=True, blank=True)
    absence = models.CharField(
        _("absence costs"), max_length=10, choices=Absence, default=Absence.NOTHING
    )
    absence_fee = models.PositiveIntegerField(_("flat sum"), default=0)
    excused_fee = models.PositiveIntegerField(_("flat sum when excused"), default=0)
    absence_unit = models.CharField(_("unit of the flat sum"), max_length=UNIT_LENGTH, default=CENT)
    excused_percent = models.PositiveSmallIntegerField(
        _("percent of the average when excused"), default=0
    )
    due_days = models.PositiveSmallIntegerField(_("days to pay"), null=True, blank=True)
    # An event with its filters.
    pot_won_by = models.JSONField(_("the pot is won by"), null=True, blank=True)
    # Withdrawn only because a newer one took its date. It holds again if that one is withdrawn.
    replaced = models.BooleanField(_("replaced"), default=False, editable=False)

    class Meta:
        app_label = "leagues"
        verbose_name = _("tariff")
        verbose_name_plural = _("tariffs")
        constraints = [
            models.UniqueConstraint(
                fields=["club", "starts_on"], condition=Q(withdrawn_at=None), name="tariff_once"
            ),
            models.CheckConstraint(
                condition=Q(excused_percent__lte=100, excused_fee__lte=models.F("absence_fee")),
                name="tariff_excused_costs_no_more",
            ),
        ]

    def __str__(self) -> str:
        return _("Tariff from %(date)s") % {"date": date_format(self.starts_on)}

    @property
    def pot_line(self) -> Line | None:
        return Line.of(self.pot_won_by) if self.pot_won_by else None

    @property
    def dues_from(self) -> datetime.date:
        """A month costs what holds on its first day, so dues set later begin with the next."""
        return first_of_month_from(self.starts_on)


class OwnRate(Withdrawable):
    """A member's own monthly dues. Where two rates overlap, the one entered later holds."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="+", verbose_name=_("player"))
    amount = models.PositiveIntegerField(_("monthly dues"))
    starts_on = models.DateField(_("from"), validators=[validate_day])
    ends_on = models.DateField(_("until"), null=True, blank=True, validators=[validate_day])

    class Meta:
        app_label = "leagues"
        verbose_name = _("own rate of dues")
        verbose_name_plural = _("own rates of dues")

    def __str__(self) -> str:
        return str(self.player)

    def covers(self, day: datetime.date) -> bool:
        return self.starts_on <= day <= (self.ends_on or datetime.date.max)


class Price(Filtered):
    """One line of a tariff: what follows from something that happens in play."""

    class To(models.TextChoices):
        PLAYERS = "players", _("Each fellow player")
        KITTY = "kitty", _("Kitty")
        POT = "pot", _("Pot")

    class Payers(models.TextChoices):
        """Who pays for another's Schock aus."""

        HALF = "half", _("The others in that half or final")
        TABLE = "table", _("All others at the table")

    tariff = models.ForeignKey(Tariff, models.CASCADE, related_name="prices")
    event = models.CharField(_("event"), max_length=EVENT_LENGTH, choices=price_events)
    amount = models.IntegerField(_("amount"))
    unit = models.CharField(_("unit"), max_length=UNIT_LENGTH)
    to = models.CharField(_("owed to"), max_length=10, choices=To)
    payers = models.CharField(_("who pays"), max_length=5, choices=Payers, default=Payers.HALF)

    class Meta:
        app_label = "leagues"
        verbose_name = _("price")
        verbose_name_plural = _("prices")
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(condition=Q(amount__gt=0), name="price_positive"),
            models.CheckConstraint(
                condition=~Q(event="hand", hand=""), name="price_names_its_hand"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.get_event_display()} {self.hand}".strip()

    @property
    def line(self) -> Line:
        return line_of(self.event, self.facts)

    @property
    def cause(self) -> str:
        return cause_of(self.line)

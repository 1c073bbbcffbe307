"""What an evening costs apart from play: fines given by hand, and being absent."""

import datetime

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, Player, Repeatable, validate_day
from clubs.names import MAX_NAME, validate_text
from games.models import Evening
from leagues.money.models.ledger import CENT, NOTE_LENGTH, UNIT_LENGTH
from leagues.money.models.tariffs import Withdrawable


class FineTo(models.TextChoices):
    KITTY = "kitty", _("Kitty")
    PLAYERS = "players", _("Each other player of the evening")


class FineType(Repeatable):
    class Kind(models.TextChoices):
        FLAT = "flat", _("Flat")
        PER_UNIT = "per_unit", _("Per unit")
        STEPPED = "stepped", _("In steps")
        FREE = "free", _("Free amount")

    club = models.ForeignKey(Club, models.PROTECT, related_name="+", verbose_name=_("club"))
    name = models.CharField(_("name"), max_length=MAX_NAME, validators=[validate_text])
    kind = models.CharField(_("kind"), max_length=10, choices=Kind, default=Kind.FLAT)
    amount = models.IntegerField(_("amount"), null=True, blank=True)
    unit = models.CharField(_("unit"), max_length=UNIT_LENGTH, default=CENT)
    per = models.CharField(
        _("per"),
        max_length=30,
        blank=True,
        validators=[validate_text],
        help_text=_("What is counted, such as “minute”."),
    )
    # Each has an `amount`, and may have `up_to` and `per`. See `leagues.money.steps`.
    steps = models.JSONField(_("steps"), default=list, blank=True)
    to = models.CharField(_("owed to"), max_length=10, choices=FineTo, default=FineTo.KITTY)
    active = models.BooleanField(_("offered"), default=True)

    class Meta:
        app_label = "leagues"
        verbose_name = _("kind of fine")
        verbose_name_plural = _("catalogue of fines")
        constraints = [
            models.UniqueConstraint(fields=["club", "name"], name="fine_type_once"),
            models.CheckConstraint(
                condition=Q(kind__in=["free", "stepped"], amount=None)
                | Q(kind__in=["flat", "per_unit"], amount__isnull=False, amount__gt=0),
                name="fine_type_amount",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def counts(self) -> bool:
        """Whether it is given with a quantity."""
        return self.kind in (self.Kind.PER_UNIT, self.Kind.STEPPED)


class Fine(Withdrawable):
    """Name, unit, amount and who gets it are copied from the catalogue when it is given."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="+", verbose_name=_("player"))
    fine_type = models.ForeignKey(
        FineType, models.PROTECT, related_name="+", verbose_name=_("kind of fine")
    )
    evening = models.ForeignKey(
        Evening, models.PROTECT, null=True, blank=True, related_name="+", verbose_name=_("evening")
    )
    date = models.DateField(
        _("date"),
        null=True,
        blank=True,
        validators=[validate_day],
        help_text=_("Only for a fine outside an evening."),
    )
    quantity = models.IntegerField(_("quantity"), null=True, blank=True)
    name = models.CharField(_("name"), max_length=MAX_NAME, validators=[validate_text])
    unit = models.CharField(_("unit"), max_length=UNIT_LENGTH)
    amount = models.IntegerField(_("amount"), blank=True)
    to = models.CharField(_("owed to"), max_length=10, choices=FineTo, default=FineTo.KITTY)
    note = models.CharField(
        _("note"), max_length=NOTE_LENGTH, blank=True, validators=[validate_text]
    )

    class Meta:
        app_label = "leagues"
        verbose_name = _("fine")
        verbose_name_plural = _("fines")
        indexes = [models.Index(fields=["club", "date"], name="fine_by_date")]
        constraints = [
            models.CheckConstraint(condition=Q(amount__gt=0), name="fine_amount_positive"),
            models.CheckConstraint(
                condition=Q(evening=None, date__isnull=False) | Q(evening__isnull=False, date=None),
                name="fine_has_one_date",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def day(self) -> datetime.date:
        day = self.evening.date if self.evening else self.date
        assert day is not None
        return day


class Closing(Withdrawable):
    """An evening is over, and its absent members are charged. It follows the evening's date."""

    evening = models.ForeignKey(
        Evening, models.PROTECT, related_name="+", verbose_name=_("evening")
    )

    class Meta:
        app_label = "leagues"
        verbose_name = _("closed evening")
        verbose_name_plural = _("closed evenings")
        constraints = [
            models.UniqueConstraint(
                fields=["evening"], condition=Q(withdrawn_at=None), name="closing_once"
            )
        ]

    def __str__(self) -> str:
        return str(self.evening)


class RosterPlace(models.Model):
    """A member on the day of closing. Whoever sat in a game was present, whatever the mark."""

    class Mark(models.TextChoices):
        EXPECTED = "expected"
        EXCUSED = "excused"
        PRESENT = "present"

    closing = models.ForeignKey(Closing, models.CASCADE, related_name="roster")
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    mark = models.CharField(max_length=10, choices=Mark, default=Mark.EXPECTED)

    class Meta:
        app_label = "leagues"
        constraints = [models.UniqueConstraint(fields=["closing", "player"], name="roster_once")]

    def __str__(self) -> str:
        return f"{self.player}: {self.mark}"

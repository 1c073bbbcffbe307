"""How debts to the kitty get paid: the club's PayPal link, reported payments and reminders."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, Player, Repeatable, validate_day
from leagues.money.models.ledger import Method, Voucher
from leagues.money.models.tariffs import Withdrawable


class PayPalLink(Repeatable):
    club = models.ForeignKey(Club, models.PROTECT, related_name="+", verbose_name=_("club"))
    # It has room for a pasted address. Only what follows "paypal.me/" is stored.
    handle = models.CharField(_("PayPal.me name"), max_length=100)

    class Meta:
        app_label = "leagues"
        verbose_name = _("PayPal link")
        verbose_name_plural = _("PayPal links")
        constraints = [models.UniqueConstraint(fields=["club"], name="paypal_link_once")]

    def __str__(self) -> str:
        return f"paypal.me/{self.handle}"


class ReportedPayment(Withdrawable):
    """A member says "I have paid". No balance changes until a payment confirms it."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="+", verbose_name=_("player"))
    amount = models.IntegerField(_("amount"))
    date = models.DateField(_("date"), blank=True, validators=[validate_day])
    method = models.CharField(_("box or bank"), max_length=4, choices=Method, default=Method.BANK)
    payment = models.ForeignKey(
        Voucher, models.PROTECT, null=True, blank=True, editable=False, related_name="+"
    )

    class Meta:
        app_label = "leagues"
        verbose_name = _("reported payment")
        verbose_name_plural = _("reported payments")
        constraints = [
            models.CheckConstraint(condition=Q(amount__gt=0), name="reported_amount_positive")
        ]

    def __str__(self) -> str:
        return str(self.player)

    @property
    def is_waiting(self) -> bool:
        """It waits again if the payment that confirmed it is reversed."""
        is_confirmed = self.payment and not hasattr(self.payment, "reversed_by")
        return not (self.withdrawn_at or is_confirmed)


class Reminder(Repeatable):
    """The treasurer has reminded this player of a debt, at `created_at`."""

    club = models.ForeignKey(Club, models.PROTECT, related_name="+", verbose_name=_("club"))
    player = models.ForeignKey(Player, models.PROTECT, related_name="+", verbose_name=_("player"))
    entered_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )

    class Meta:
        app_label = "leagues"
        verbose_name = _("reminder")
        verbose_name_plural = _("reminders")

    def __str__(self) -> str:
        return str(self.player)

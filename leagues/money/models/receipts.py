from django.db import models
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, Repeatable
from leagues.money.models.ledger import Voucher


class WithoutContent(models.Manager["Receipt"]):
    def get_queryset(self) -> models.QuerySet["Receipt"]:
        return super().get_queryset().defer("content")


class Receipt(Repeatable):
    """A voucher's photo or PDF. It lies in the database, so that every backup holds it."""

    club = models.ForeignKey(Club, models.PROTECT, related_name="+", verbose_name=_("club"))
    voucher = models.OneToOneField(Voucher, models.PROTECT, related_name="+")
    content = models.BinaryField()

    objects = WithoutContent()

    class Meta:
        app_label = "leagues"
        verbose_name = _("receipt")
        verbose_name_plural = _("receipts")

    def __str__(self) -> str:
        return str(self.voucher)

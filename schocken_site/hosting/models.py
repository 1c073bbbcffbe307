from django.db import models
from django.utils.translation import gettext_lazy as _

from clubs.models import Club


class Usage(models.Model):
    """A running count of a club's records, so that no request has to count its history."""

    club = models.OneToOneField(Club, models.CASCADE, primary_key=True)
    records = models.PositiveIntegerField(default=0)
    # Instead of the site's.
    quota = models.PositiveIntegerField(null=True)

    def __str__(self) -> str:
        return str(self.club)


class LastCopy(models.Model):
    """When the club's archive was last downloaded."""

    club = models.OneToOneField(Club, models.CASCADE, primary_key=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.club)


class Arrival(models.Model):
    """Marks a club that is not whole, because it is being brought in or erased."""

    club = models.OneToOneField(Club, models.CASCADE, primary_key=True)
    # The ids of the users who were made for it.
    authors = models.JSONField()

    def __str__(self) -> str:
        return str(self.club)


class HostedClub(Club):
    """A club as the operator sees it in the admin."""

    class Meta:
        proxy = True
        verbose_name = _("hosted club")
        verbose_name_plural = _("hosted clubs")

"""What the settlement keeps about each club."""

from django.db import models

from clubs.models import Club


class Books(models.Model):
    """One row a club, there to be locked."""

    club = models.OneToOneField(Club, models.CASCADE, primary_key=True, related_name="+")

    class Meta:
        app_label = "leagues"

    def __str__(self) -> str:
        return str(self.club_id)

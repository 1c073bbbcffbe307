from django.db import models

from clubs.models import Club


class SettlementState(models.Model):
    """How a club's settlement stands. A club that was never settled has no row."""

    club = models.OneToOneField(Club, models.CASCADE, primary_key=True, related_name="books")
    # Of the code that derived the club's data. See `features.version`.
    version = models.TextField(default="")
    # Each pending day's games are replayed too, and nothing stored is trusted.
    rebuilding = models.BooleanField(default=False)
    # When the calendar alone brings work, such as a new month's dues.
    due_at = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0)
    retry_at = models.DateTimeField(null=True)

    class Meta:
        app_label = "leagues"

    def __str__(self) -> str:
        return str(self.club_id)

"""What the settlement derives from a tournament's games."""

from django.db import models

from leagues.tournaments.models.tournaments import Tournament


class Recount(models.Model):
    """Something that a tournament's standings do not reflect yet. Settling it deletes the row."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="recounts")
    # If its games have to be counted again. A plain id, because the draw may be taken back.
    table = models.UUIDField(null=True)

    def __str__(self) -> str:
        return str(self.table or self.tournament_id)


class TableTally(models.Model):
    """What each player did at one table. The standings add these up."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="+")
    # A plain id, because the draw may be taken back while the settlement counts.
    table = models.UUIDField(primary_key=True)
    counts = models.JSONField()

    def __str__(self) -> str:
        return str(self.table)


class Ranking(models.Model):
    tournament = models.OneToOneField(
        Tournament, models.CASCADE, primary_key=True, related_name="ranking"
    )
    outcome = models.JSONField()  # a `ranking.Outcome`
    # Rises with each settlement.
    version = models.PositiveIntegerField(default=1)

    def __str__(self) -> str:
        return str(self.tournament_id)

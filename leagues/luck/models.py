"""All of it is derived, and is made only after somebody has asked for it."""

from datetime import timedelta
from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone

from clubs.models import Club
from games import odds
from games.models import Game
from leagues.seasons.models import Season

# Raise the number when a stored figure changes its meaning.
LUCK_VERSION = f"1.{odds.VERSION}"
LONGEST_BACK_OFF = timedelta(hours=1)


class Job(models.Model):
    """A row that can wait for the preparer."""

    # Empty while there is nothing to do.
    due_at = models.DateTimeField(null=True, db_index=True)
    attempts = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    @classmethod
    def due(cls) -> models.QuerySet[Self]:
        return cls._default_manager.filter(due_at__lte=timezone.now())

    def note_attempt(self) -> None:
        """Stored before the work, so that a job which kills its process holds up no other."""
        pause = min(timedelta(seconds=4 ** min(self.attempts, 10)), LONGEST_BACK_OFF)
        self.update(attempts=self.attempts + 1, due_at=timezone.now() + pause)

    def update(self, **values: object) -> None:
        type(self)._default_manager.filter(pk=self.pk).update(**values)


class StoredTables(Job):
    """The tables for one set of rules and one table size. All clubs share them."""

    key = models.CharField(primary_key=True, max_length=64)
    setup = models.JSONField()
    players = models.PositiveSmallIntegerField()
    # Of all its pieces, in bytes. Zero until the last is stored.
    size = models.PositiveIntegerField(default=0)
    used_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.key


class Piece(models.Model):
    """Tables are written in pieces, because on SQLite every roll waits while one is written."""

    tables = models.ForeignKey(StoredTables, models.CASCADE, related_name="pieces", db_index=False)
    number = models.PositiveSmallIntegerField()
    data = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tables", "number"], name="one_piece_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.tables_id} {self.number}"


class ClubLuck(Job):
    """How far a club's luck is counted. A club in which nobody has asked for it has no row."""

    club = models.OneToOneField(Club, models.CASCADE, primary_key=True, related_name="+")
    # How often the club was settled, and that number as it was when the last count began.
    settlements = models.PositiveBigIntegerField(default=0)
    counted = models.PositiveBigIntegerField(default=0)
    version = models.CharField(max_length=20, default="")

    def __str__(self) -> str:
        return str(self.club_id)

    @property
    def is_current(self) -> bool:
        return self.version == LUCK_VERSION and self.counted == self.settlements


class GameLuck(models.Model):
    """What the seasons need of one game's review."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="luck")
    game_version = models.PositiveIntegerField()
    version = models.CharField(max_length=20)
    # A `figures.Share` for each player id. Empty for a game past the limits.
    shares = models.JSONField()

    def __str__(self) -> str:
        return str(self.game_id)


class SeasonLuck(models.Model):
    """A season's `figures.Totals`, so that reading them takes one row."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    # Empty for all time.
    season = models.OneToOneField(Season, models.CASCADE, null=True, related_name="+")
    totals = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["club"], condition=Q(season=None), name="one_luck_of_all_time"
            )
        ]

    def __str__(self) -> str:
        return str(self.season or "All time")

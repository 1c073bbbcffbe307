import uuid
from datetime import timedelta

from django.core import signing
from django.core.validators import URLValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, Player
from games.models import Evening, Game

LINKS = signing.Signer(salt="online table", sep=".")
GUESTS = signing.Signer(salt="online guest", sep=".")
# An open page reports every 20 seconds.
CONNECTED_FOR = timedelta(seconds=45)


def id_signed_by(signer: signing.Signer, code: str) -> uuid.UUID | None:
    try:
        return uuid.UUID(signer.unsign(code))
    except signing.BadSignature:
        return None


class CoveredRound(models.Model):
    """The throws of a game's running round, which wait here until the last cup lifts."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    # Each is a `cups.Move` as JSON. Nothing but `cups` may read their dice.
    moves = models.JSONField(default=list)
    # The players whose turn was played out for them, and who have not moved since.
    missing = models.JSONField(default=list)
    # The latest roll-off that the server cast: {"half", "round", "casts": [[player, face], ...]}.
    roll_off = models.JSONField(default=dict)
    revision = models.PositiveIntegerField(default=0)
    # The others' patience is counted from here.
    moved_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return str(self.game_id)


class OnlineTable(models.Model):
    """People who play one game after another, and whom one link brings together."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    counts = models.BooleanField(default=False)
    is_practice = models.BooleanField(default=False)
    cups = models.CharField(max_length=7, choices=Game.Cups, default=Game.Cups.COVERED)
    call_url = models.URLField(
        _("link to the video call"),
        max_length=500,
        blank=True,
        validators=[URLValidator(["https"])],
    )
    # Where games that do not count are kept apart from the club's.
    evening = models.ForeignKey(Evening, models.PROTECT, null=True, blank=True, related_name="+")
    game = models.OneToOneField(Game, models.SET_NULL, null=True, blank=True, related_name="+")
    games_started = models.PositiveSmallIntegerField(default=0)
    revision = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-changed_at", "id"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(counts=True, is_practice=False, evening=None)
                | models.Q(counts=False, evening__isnull=False),
                name="what_does_not_count_is_apart",
            )
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def code(self) -> str:
        return LINKS.sign(self.id.hex)


class Chair(models.Model):
    """Somebody's place at an online table. It gives them a seat in each game that starts."""

    class Dice(models.TextChoices):
        VIRTUAL = "virtual"
        REAL = "real"
        COMPUTER = "computer"

    class Plan(models.TextChoices):
        PLAY = "play"
        PAUSE = "pause"
        LEAVE = "leave"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    table = models.ForeignKey(OnlineTable, models.CASCADE, related_name="chairs")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    dice = models.CharField(max_length=8, choices=Dice, default=Dice.VIRTUAL)
    # What its player does from the next game on.
    plan = models.CharField(max_length=5, choices=Plan, default=Plan.PLAY)
    # Its player came by the link, and is known by `key` and not by a sign-in.
    is_guest = models.BooleanField(default=False)
    position = models.PositiveSmallIntegerField(default=0)
    seen_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["table", "player"], name="one_chair_each")]

    def __str__(self) -> str:
        return str(self.player)

    @property
    def is_connected(self) -> bool:
        return self.seen_at is not None and timezone.now() < self.seen_at + CONNECTED_FOR

    @property
    def key(self) -> str:
        return GUESTS.sign(self.id.hex)

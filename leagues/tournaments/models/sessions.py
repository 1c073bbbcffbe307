"""What a draw makes: a session, its tables, and their games."""

import uuid

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs.models import Repeatable
from games.models import Game
from leagues.tournaments.models.tournaments import Tournament
from leagues.tournaments.naming import session_name


class Session(Repeatable):
    """One draw, and the play at its tables."""

    tournament = models.ForeignKey(
        Tournament, models.PROTECT, related_name="sessions", verbose_name=_("tournament")
    )
    stage = models.PositiveSmallIntegerField(_("stage"))
    # Within its stage.
    number = models.PositiveSmallIntegerField(_("number"))
    seed = models.BigIntegerField(_("seed of the draw"))
    # In a stage of lives, how many are left at a table when it ends.
    survivors = models.PositiveSmallIntegerField(null=True, blank=True)
    # Who had earned a seat when it was drawn, if not everyone had: a `scoreboard.Cut`.
    cut = models.JSONField(null=True, blank=True)
    ends_at = models.DateTimeField(_("time is up at"), null=True, blank=True)
    # The games that were running at `ends_at` have gone to sudden death.
    time_called = models.BooleanField(default=False)
    # Every draw sets it. A tournament whose first draw was stored without it keeps its results.
    missed_games_count = models.BooleanField(default=False, editable=False)

    class Meta:
        verbose_name = _("session of a tournament")
        verbose_name_plural = _("sessions of a tournament")
        ordering = ["stage", "number", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "stage", "number"], name="one_session_a_number"
            )
        ]

    def __str__(self) -> str:
        return session_name(self.tournament.stages, self.stage, self.number)

    @property
    def time_is_up(self) -> bool:
        return self.ends_at is not None and self.ends_at <= timezone.now()


class Table(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    session = models.ForeignKey(Session, models.CASCADE, related_name="tables", db_index=False)
    number = models.PositiveSmallIntegerField(_("number"))
    # Player ids in seat order.
    players = models.JSONField(_("seats"))
    # Of those who withdrew while it played: the id, to how many games it had finished.
    left = models.JSONField(default=dict, blank=True)
    closed = models.BooleanField(_("ended early"), default=False)
    # Its clock was started, and nobody has said since time was up that all its games are in.
    awaited = models.BooleanField(default=False, editable=False)
    # What a phone sent when it could no longer store it: a list of `late_games.LateGames`.
    late_games = models.JSONField(default=list, blank=True, editable=False)
    # A new salt makes the printed card worthless. The keeper is the one phone that keeps score.
    card_salt = models.CharField(max_length=64, blank=True, editable=False)
    keeper = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        ordering = ["number", "id"]
        constraints = [
            models.UniqueConstraint(fields=["session", "number"], name="one_table_a_number")
        ]

    def __str__(self) -> str:
        return gettext("Table %(number)s") % {"number": self.number}


class TableGame(models.Model):
    game = models.OneToOneField(Game, models.PROTECT, primary_key=True, related_name="at_table")
    table = models.ForeignKey(Table, models.CASCADE, related_name="games", db_index=False)
    number = models.PositiveIntegerField()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_table_game_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.table}, {self.number}"

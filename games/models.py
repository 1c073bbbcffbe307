"""An evening's games. The entries are the truth; all below them can be rebuilt from them.

A tournament that does not count for its club is `apart`. Each `objects` here leaves its rows out,
so a reader of the club needs no filter of its own. `with_tournaments` finds them.
"""

import uuid
from typing import Any

from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Length
from django.db.models.lookups import Exact
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from clubs.models import AppendOnly, Club, Player, Repeatable, User, validate_day
from clubs.names import MAX_NAME, validate_text
from clubs.people.notes import HOLDS_A_NOTE


class StandingEvenings(models.Manager["Evening"]):
    def get_queryset(self) -> models.QuerySet["Evening"]:
        return super().get_queryset().filter(withdrawn=False, apart=False)


class Evening(Repeatable):
    """Two phones without a signal may each open one for a date; the league counts them as one."""

    club = models.ForeignKey(Club, models.PROTECT, related_name="evenings", verbose_name=_("club"))
    date = models.DateField(_("date"), validators=[validate_day])
    venue = models.CharField(
        _("venue"), max_length=MAX_NAME, blank=True, validators=[validate_text]
    )
    host = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="+", verbose_name=_("host")
    )
    note = models.CharField(_("note"), max_length=200, blank=True, validators=[validate_text])
    # Its import was taken back, so it holds only that import's void games.
    withdrawn = models.BooleanField(default=False, editable=False)
    apart = models.BooleanField(default=False, editable=False)

    objects = StandingEvenings()
    with_tournaments = models.Manager["Evening"]()

    class Meta:
        verbose_name = _("evening")
        verbose_name_plural = _("evenings")
        ordering = ["-date", "-created_at", "id"]
        indexes = [models.Index(fields=["club", "date"])]

    def __str__(self) -> str:
        return f"{date_format(self.date)} {self.venue}".strip()


def _player(name: Any, *, null: bool = False) -> "models.ForeignKey[Any, Any]":
    # Not indexed: these rows are found by their game, and players are never deleted.
    return models.ForeignKey(
        Player,
        models.PROTECT,
        null=null,
        blank=null,
        related_name="+",
        db_index=False,
        verbose_name=name,
    )


class ClubsGames(models.Manager["Game"]):
    def get_queryset(self) -> models.QuerySet["Game"]:
        return super().get_queryset().filter(apart=False)


class Game(Repeatable):
    class Status(models.TextChoices):
        PLAYING = "playing", _("playing")
        FINISHED = "finished", _("finished")
        VOID = "void", _("void")

    class Cups(models.TextChoices):
        COVERED = "covered", _("covered")
        OPEN = "open", _("open")

    club = models.ForeignKey(Club, models.PROTECT, related_name="games", verbose_name=_("club"))
    evening = models.ForeignKey(
        Evening, models.PROTECT, related_name="games", verbose_name=_("evening"), db_index=False
    )
    number = models.PositiveIntegerField(_("number"))
    house_rules = models.JSONField(_("house rules"))
    # Player ids in the order in which the game began.
    seating = models.JSONField(_("seats"))
    starter = _player(_("starter"))
    creates_debts = models.BooleanField(_("creates debts"), default=True)
    in_tournament = models.BooleanField(default=False, editable=False)
    apart = models.BooleanField(default=False, editable=False)
    # The ids of the players whose dice the server casts, and whether cups hide those dice.
    virtual = models.JSONField(default=list, editable=False)
    cups = models.CharField(max_length=7, choices=Cups, default=Cups.COVERED, editable=False)

    version = models.PositiveIntegerField(_("version"), default=0)
    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.PLAYING)
    loser = _player(_("loser"), null=True)
    durchmarsch = models.BooleanField(_("Durchmarsch"), default=False)
    # The referee's state after the last entry, so that a roll needs no replay. See games.replay.
    state = models.TextField(editable=False, blank=True)

    objects = ClubsGames()
    with_tournaments = models.Manager["Game"]()

    class Meta:
        verbose_name = _("game")
        verbose_name_plural = _("games")
        constraints = [
            models.UniqueConstraint(fields=["evening", "number"], name="one_game_a_number"),
            models.CheckConstraint(
                condition=Q(status="finished", loser__isnull=False)
                | Q(status__in=["playing", "void"], loser__isnull=True, durchmarsch=False),
                name="only_a_finished_game_has_a_loser",
            ),
        ]
        indexes = [
            models.Index(fields=["club"], condition=Q(status="playing"), name="running_games")
        ]

    def __str__(self) -> str:
        return _("%(evening)s, game %(number)s") % {"evening": self.evening, "number": self.number}


def _game(related_name: str) -> "models.ForeignKey[Any, Any]":
    # Each of these rows has a unique constraint that begins with the game and serves as index.
    return models.ForeignKey(
        Game, models.PROTECT, related_name=related_name, db_index=False, verbose_name=_("game")
    )


class Entry(AppendOnly):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    game = _game("entries")
    # The game's version once this entry was made.
    number = models.PositiveIntegerField(_("number"))
    data = models.JSONField(_("entry"))
    author = models.ForeignKey(
        User, models.PROTECT, null=True, related_name="+", db_index=False, verbose_name=_("by")
    )
    created_at = models.DateTimeField(_("entered"), default=timezone.now)
    # When it was made, if the client said so. It may have waited for a signal.
    entered_at = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        verbose_name = _("entry")
        verbose_name_plural = _("entries")
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_entry_a_version"),
            models.CheckConstraint(condition=Q(number__gte=1), name="entries_count_from_one"),
        ]
        # Looking for a name in the notes must not read every roll.
        indexes = [models.Index(fields=["game"], condition=HOLDS_A_NOTE, name="noted_entries")]

    def __str__(self) -> str:
        return f"{self.number}. {self.data['type']}"


class ClubsSeats(models.Manager["Seat"]):
    def get_queryset(self) -> models.QuerySet["Seat"]:
        return super().get_queryset().filter(game__apart=False)


class Seat(models.Model):
    """Everyone who was ever seated, whether from the start or to the end or not."""

    game = _game("seats")
    player = models.ForeignKey(Player, models.PROTECT, related_name="seats")
    position = models.PositiveSmallIntegerField()

    # The first manager is the default, and `game.seats` must serve every game.
    with_tournaments = models.Manager["Seat"]()
    objects = ClubsSeats()

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["game", "player"], name="one_seat_a_player"),
            models.UniqueConstraint(fields=["game", "position"], name="one_player_a_seat"),
        ]

    def __str__(self) -> str:
        return f"{self.position}. {self.player}"


class Half(models.Model):
    game = _game("halves")
    number = models.PositiveSmallIntegerField(_("number"))
    final = models.BooleanField(_("final"))
    # Empty while it is played, and if the game ended on the table's word.
    loser = _player(_("loser"), null=True)
    # Lists of player ids. `schock_aus` is what a `half` entry named; a penalty is one mat.
    players = models.JSONField(_("players"))
    schock_aus = models.JSONField(_("Schock aus"))
    penalties = models.JSONField(_("penalties"))
    # {"player", "dice", "kind", "throws"} for each `tally` entry; `throws` may be null.
    tallies = models.JSONField(_("noted hands"), default=list)
    # The order in which all but the loser got out, as lists of player ids. Empty if unknown.
    out = models.JSONField(_("order of getting out"), default=list)

    class Meta:
        verbose_name = _("half")
        verbose_name_plural = _("halves")
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_half_a_number"),
            models.CheckConstraint(
                condition=Q(final=False, number__gte=1) | Q(number=3), name="the_final_is_third"
            ),
        ]

    def __str__(self) -> str:
        return str(self.number)


class Round(models.Model):
    game = _game("rounds")
    half = models.PositiveSmallIntegerField(_("half"))
    number = models.PositiveSmallIntegerField(_("number"))
    winner = _player(_("winner"), null=True)
    # A round that was cut short has no loser.
    loser = _player(_("loser"), null=True)
    mats = models.PositiveSmallIntegerField(_("mats"))
    # What the loser really took: nothing, if the mats left play.
    taken = models.PositiveSmallIntegerField(_("mats taken"))
    schock_aus = models.BooleanField(_("Schock aus"))
    # In order of play: {"player", "dice", "kind", "throws", "built"}.
    hands = models.JSONField(_("hands"))
    with_stock = models.BooleanField(_("began with a stock"), default=False)

    class Meta:
        verbose_name = _("round")
        verbose_name_plural = _("rounds")
        ordering = ["half", "number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "half", "number"], name="one_round_a_number"),
            models.CheckConstraint(condition=~Q(winner=F("loser")), name="winner_is_not_loser"),
            models.CheckConstraint(condition=Q(mats__lte=50), name="at_most_all_mats"),
        ]

    def __str__(self) -> str:
        return f"{self.half}.{self.number}"


class Roll(models.Model):
    game = _game("rolls")
    half = models.PositiveSmallIntegerField(_("half"))
    round = models.PositiveSmallIntegerField(_("round"))
    player = _player(_("player"))
    throw = models.PositiveSmallIntegerField(_("throw"))
    # Faces high to low, as in the notation: "41" cast beside "1" kept.
    dice = models.CharField(_("dice"), max_length=3)
    kept = models.CharField(_("kept"), max_length=2, blank=True)

    class Meta:
        verbose_name = _("roll")
        verbose_name_plural = _("rolls")
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["game", "half", "round", "player", "throw"], name="one_roll_a_throw"
            ),
            models.CheckConstraint(condition=Q(throw__range=(1, 4)), name="four_throws_at_most"),
            models.CheckConstraint(
                condition=Exact(Length("dice") + Length("kept"), 3), name="three_dice"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kept}+{self.dice}" if self.kept else self.dice

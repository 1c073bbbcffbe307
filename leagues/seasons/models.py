"""Seasons, and the rows that the settlement derives for their tables."""

import datetime

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs.models import AppendOnly, Club, Repeatable, User, validate_day
from clubs.names import MAX_NAME, validate_text


class Scoring(models.TextChoices):
    PAR = "par", _("Par: fewer losses than the table sizes lead one to expect")
    LOSS_RATE = "loss_rate", _("Loss rate: games lost per game played")
    PENALTY_POINTS = "penalty_points", _("Penalty points: 1 a lost half, 1 more a lost game")
    EVENING_POINTS = "evening_points", _("Evening points: 7, 5, 4, 3, 2, and 1 for being there")
    WEIGHTS = "weights", _("The club's own weights")
    FORMULA = "formula", _("The club's own formula")


class Season(Repeatable):
    club = models.ForeignKey(Club, models.PROTECT, related_name="seasons", verbose_name=_("club"))
    name = models.CharField(_("name"), max_length=MAX_NAME, validators=[validate_text])
    starts_on = models.DateField(_("first day"), validators=[validate_day])
    ends_on = models.DateField(_("last day"), validators=[validate_day])
    scoring = models.CharField(_("scoring"), max_length=20, choices=Scoring, default=Scoring.PAR)
    # Event to decimal, as text, so that 0.1 stays exact.
    weights = models.JSONField(_("weights"), default=dict, blank=True)
    # As `checks.checked_formula` gives it.
    formula = models.JSONField(_("formula"), null=True, blank=True)
    min_games = models.PositiveSmallIntegerField(
        _("games needed for a rank"), default=0, validators=[MaxValueValidator(10_000)]
    )
    best_evenings = models.PositiveSmallIntegerField(
        _("best evenings that count"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(1000)],
        help_text=_("Leave it empty to count every evening."),
    )
    rank_guests = models.BooleanField(_("guests get a rank"), default=False)
    closed_at = models.DateTimeField(_("closed at"), null=True, blank=True, editable=False)
    # The table and its course at closing. Unlike `Standings`, this cannot be derived again.
    frozen = models.JSONField(null=True, blank=True, editable=False)

    class Meta:
        app_label = "leagues"
        verbose_name = _("season")
        verbose_name_plural = _("seasons")
        ordering = ["-starts_on", "id"]
        constraints = [
            models.CheckConstraint(
                name="season_ends_after_it_starts",
                condition=Q(ends_on__gte=F("starts_on")),
                violation_error_message=_("The last day cannot come before the first."),
            ),
            models.CheckConstraint(
                name="season_scoring_is_known", condition=Q(scoring__in=Scoring.values)
            ),
            models.CheckConstraint(
                name="season_counts_an_evening",
                condition=Q(best_evenings__isnull=True) | Q(best_evenings__gt=0),
            ),
            models.CheckConstraint(
                name="season_is_frozen_when_closed",
                condition=Q(closed_at__isnull=True, frozen__isnull=True)
                | Q(closed_at__isnull=False, frozen__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def closed(self) -> bool:
        return self.closed_at is not None

    @property
    def closed_on(self) -> datetime.date | None:
        return self.closed_at.astimezone(self.club.zone).date() if self.closed_at else None


class SeasonEvent(AppendOnly):
    """Who closed or reopened a season, when and why."""

    class Action(models.TextChoices):
        CLOSED = "closed", _("closed")
        REOPENED = "reopened", _("reopened")

    season = models.ForeignKey(Season, models.PROTECT, related_name="log")
    action = models.CharField(_("action"), max_length=10, choices=Action)
    note = models.CharField(_("note"), max_length=200, blank=True, validators=[validate_text])
    author = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    at = models.DateTimeField(_("time"))

    class Meta:
        app_label = "leagues"
        ordering = ["at", "id"]

    def __str__(self) -> str:
        return self.get_action_display()


class PublicLink(Repeatable):
    """Shows a club's leaderboards, and nothing else, to whoever has its code."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+", verbose_name=_("club"))
    note = models.CharField(_("note"), max_length=MAX_NAME, blank=True, validators=[validate_text])
    digest = models.CharField(max_length=64, unique=True, editable=False)
    revoked_at = models.DateTimeField(_("revoked"), null=True, blank=True, editable=False)

    # Known only to the request that made the link.
    code: str | None = None

    class Meta:
        app_label = "leagues"
        ordering = ["-created_at", "id"]

    def __str__(self) -> str:
        return self.note or gettext("Public link")


class DayCounts(models.Model):
    """What each player did on one date. Every table is a fold over these."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+", db_index=False)
    date = models.DateField()
    evening = models.JSONField()  # a `counting.EveningCounts`
    # The events again, by all that a filter can ask: a `counting.ByFacts`.
    by_facts = models.JSONField(default=dict)
    # False if there were only fines.
    has_games = models.BooleanField(default=True)

    class Meta:
        app_label = "leagues"
        constraints = [models.UniqueConstraint(name="one_tally_a_date", fields=["club", "date"])]

    def __str__(self) -> str:
        return str(self.date)


class Standings(models.Model):
    """The table of a season, or of all time if it has none."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+", verbose_name=_("club"))
    season = models.OneToOneField(
        Season, models.CASCADE, null=True, related_name="+", verbose_name=_("season")
    )
    rows = models.JSONField(default=list)  # of `ranking.Standing`, best first
    totals = models.JSONField(default=dict)  # a `totals.Totals`, the source of all statistics
    stale = models.BooleanField(default=True)
    # The days and the formula that it was folded by.
    terms = models.TextField(default="")
    # The totals up to `checkpoint_on`, the evening before the last: tonight's games start here.
    checkpoint = models.JSONField(default=dict)
    checkpoint_on = models.DateField(null=True)

    class Meta:
        app_label = "leagues"
        verbose_name = _("table")
        verbose_name_plural = _("standings")
        constraints = [
            models.UniqueConstraint(
                name="one_all_time_table", fields=["club"], condition=Q(season__isnull=True)
            )
        ]

    def __str__(self) -> str:
        return str(self.season or gettext("All time"))


class CoursePoint(models.Model):
    """A table as it stood after one evening."""

    standings = models.ForeignKey(Standings, models.CASCADE, related_name="course", db_index=False)
    date = models.DateField()
    places = models.JSONField()  # player id to [rank, points]

    class Meta:
        app_label = "leagues"
        constraints = [
            models.UniqueConstraint(name="one_point_an_evening", fields=["standings", "date"])
        ]

    def __str__(self) -> str:
        return str(self.date)

"""What an organiser sets up: tournaments, their entrants and links, and series."""

import uuid

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from clubs.alphabet import Alphabetical
from clubs.models import Club, Player, Repeatable, validate_day
from clubs.names import MAX_NAME, validate_text
from games.models import Evening
from leagues.tournaments.codes import signed_code

MOST_ENTRANTS = 1000
MOST_IN_A_SERIES = 50
MAX_ANNOUNCEMENT = 200


class Series(Repeatable):
    club = models.ForeignKey(Club, models.PROTECT, related_name="series", verbose_name=_("club"))
    name = models.CharField(_("name"), max_length=MAX_NAME, validators=[validate_text])
    best = models.PositiveSmallIntegerField(
        _("best tournaments that count"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(MOST_IN_A_SERIES)],
        help_text=_("Leave it empty to count every tournament."),
    )
    places = models.JSONField(
        _("points for the places"),
        default=list,
        blank=True,
        help_text=_("Without any, a player earns 1 point, and 1 more for everyone ranked lower."),
    )

    class Meta:
        verbose_name = _("tournament series")
        verbose_name_plural = _("series of tournaments")
        ordering = ["-created_at", "id"]

    def __str__(self) -> str:
        return self.name

    def all_tournaments(self) -> "models.QuerySet[Tournament]":
        """Return those that name this series, and those that it shares with another."""
        shared = SharedTournament.objects.filter(series=self.pk).values("tournament")
        return Tournament.objects.filter(models.Q(series=self.pk) | models.Q(id__in=shared))


class Tournament(Repeatable):
    club = models.ForeignKey(
        Club, models.PROTECT, related_name="tournaments", verbose_name=_("club")
    )
    name = models.CharField(_("name"), max_length=MAX_NAME, validators=[validate_text])
    date = models.DateField(_("date"), validators=[validate_day])
    # As `stages.checked_stages` gives them.
    stages = models.JSONField(_("stages"))
    # Laid over the club's rules; with a `preset`, instead of them.
    house_rules = models.JSONField(_("house rules"), default=dict, blank=True)
    counts_for_club = models.BooleanField(
        _("counts for the club"),
        default=False,
        help_text=_(
            "Its games go into the club's standings and books, and entrants become guests."
        ),
    )
    series = models.ForeignKey(
        Series,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="tournaments",
        verbose_name=_("tournament series"),
    )
    most_entrants = models.PositiveSmallIntegerField(
        _("limit on places"),
        null=True,
        blank=True,
        validators=[MinValueValidator(2), MaxValueValidator(MOST_ENTRANTS)],
        help_text=_("Nobody can enter once so many have. A withdrawal frees a place."),
    )
    announcement = models.CharField(
        _("announcement"), max_length=MAX_ANNOUNCEMENT, blank=True, validators=[validate_text]
    )
    # Holds the games, and is made with the first of them.
    evening = models.ForeignKey(
        Evening, models.PROTECT, null=True, blank=True, editable=False, related_name="+"
    )

    class Meta:
        verbose_name = _("tournament")
        verbose_name_plural = _("tournaments")
        ordering = ["-date", "-created_at", "id"]

    def __str__(self) -> str:
        return self.name


class Entrant(Repeatable):
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entrants", verbose_name=_("tournament")
    )
    player = models.ForeignKey(Player, models.PROTECT, related_name="+", verbose_name=_("player"))
    team = models.CharField(_("team"), max_length=MAX_NAME, blank=True, validators=[validate_text])
    checked_in = models.BooleanField(_("checked in"), default=False)
    # The check-in was taken back after a draw, so the entrant gets no seat until the next one.
    checked_out = models.BooleanField(default=False, editable=False)
    withdrawn = models.BooleanField(_("has withdrawn"), default=False)
    paid = models.BooleanField(_("has paid"), default=False)
    # When last entered, checked in or back from a withdrawal. After a draw, it marks a latecomer.
    arrived_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        verbose_name = _("entrant")
        verbose_name_plural = _("entrants")
        ordering = [Alphabetical("player__name"), "id"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="entered_only_once")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.player.name

    @property
    def is_away(self) -> bool:
        return self.withdrawn or self.checked_out


class SharedTournament(models.Model):
    """A tournament counts in this series as well as in the one that it names."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    series = models.ForeignKey(Series, models.CASCADE, related_name="shared", db_index=False)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="shared")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["series", "tournament"], name="shared_only_once")
        ]

    def __str__(self) -> str:
        return f"{self.series}, {self.tournament}"


class Identity(models.Model):
    """The organiser has said who an entrant is. In a series, the same `person` is one person."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    series = models.ForeignKey(Series, models.CASCADE, related_name="identities", db_index=False)
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    person = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["series", "entrant"], name="one_identity_an_entrant")
        ]

    def __str__(self) -> str:
        return f"{self.entrant}: {self.person}"


class Link(models.Model):
    """A link's code is signed, not stored, so the organiser can show it again."""

    class Kind(models.TextChoices):
        ENTRY = "entry"
        PUBLIC = "public"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="links", db_index=False)
    kind = models.CharField(max_length=6, choices=Kind)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "kind"], name="one_link_a_kind")
        ]

    def __str__(self) -> str:
        return self.kind

    @property
    def code(self) -> str:
        return signed_code(self.id, "tournament link", self.id.bytes)

    @property
    def path(self) -> str:
        return f"/{'enter' if self.kind == self.Kind.ENTRY else 'tournament'}/{self.code}/"

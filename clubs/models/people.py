from datetime import date
from typing import Any

from django.db import models
from django.db.models import F, Q
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from clubs.alphabet import Alphabetical
from clubs.models.base import Repeatable, validate_day
from clubs.models.club import Club
from clubs.names import MAX_NAME, name_key, validate_text


class ClubsPlayers(models.Manager["Player"]):
    def get_queryset(self) -> models.QuerySet["Player"]:
        return super().get_queryset().filter(entrant=False)


class Player(Repeatable):
    """Somebody who plays. Most never sign in, so a player is not a user."""

    club = models.ForeignKey(Club, models.PROTECT, related_name="players", verbose_name=_("club"))
    name = models.CharField(_("name"), max_length=MAX_NAME, validators=[validate_text])
    key = models.TextField(editable=False, blank=True)
    nicknames = models.JSONField(_("nicknames"), default=list, blank=True)
    guest = models.BooleanField(_("guest"), default=False)
    # The last day as a guest of one who has become a member: earlier guest fees stand.
    guest_until = models.DateField(_("guest until"), null=True, blank=True, editable=False)
    active = models.BooleanField(_("active"), default=True)
    # Logs and ledger rows never change, so a merged player's id lives on and points here.
    merged_into = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, editable=False, related_name="merged"
    )
    anonymised_at = models.DateTimeField(_("anonymised"), null=True, blank=True, editable=False)
    # Their import was taken back, so only void games and reversed bookings name them.
    withdrawn = models.BooleanField(default=False, editable=False)
    # Known only to a tournament that does not count for the club. Any name may be theirs.
    entrant = models.BooleanField(default=False, editable=False)

    objects = ClubsPlayers()
    with_entrants = models.Manager["Player"]()

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        ordering = [Alphabetical("name"), "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["club", "key"],
                condition=Q(merged_into=None, withdrawn=False, entrant=False),
                name="one_player_a_name",
            ),
            models.CheckConstraint(condition=~Q(name=""), name="player_has_a_name"),
            models.CheckConstraint(condition=~Q(merged_into=F("id")), name="merged_into_another"),
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, **kwargs: Any) -> None:
        self.key = name_key(self.name)
        super().save(**kwargs)

    @property
    def added_on(self) -> date:
        return self.created_at.astimezone(self.club.zone).date()

    def is_guest_on(self, day: date) -> bool:
        if any(period.covers(day) for period in self.periods.all()):
            return False
        return self.guest or (self.guest_until is not None and day <= self.guest_until)

    def is_member_on(self, day: date) -> bool:
        """Go by the recorded periods. Without any, whoever is no guest is a member."""
        if periods := self.periods.all():
            return any(period.covers(day) for period in periods)
        return not self.is_guest_on(day)

    def member_months(self, until: date) -> list[date]:
        """List the first of each month of membership. An unknown start is the day added."""
        added = self.added_on
        spans = [(p.starts_on or added, p.ends_on or until) for p in self.periods.all()]
        if not spans and not self.guest:
            spans = [(added, until)]
        months = {
            month
            for first, last in spans
            if first <= min(last, until)
            for month in range(_month(first), _month(min(last, until)) + 1)
        }
        return [date(month // 12, month % 12 + 1, 1) for month in sorted(months)]


def _month(day: date) -> int:
    return day.year * 12 + day.month - 1


class Merge(models.Model):
    """Whom a player id stood for until a merge. What was closed before then still shows that."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    counted_as = models.ForeignKey(Player, models.PROTECT, related_name="+")
    name = models.CharField(max_length=MAX_NAME)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Period(Repeatable):
    """A time of membership, both days included. An empty end is open."""

    player = models.ForeignKey(
        Player, models.CASCADE, related_name="periods", verbose_name=_("player")
    )
    starts_on = models.DateField(_("from"), null=True, blank=True, validators=[validate_day])
    ends_on = models.DateField(_("until"), null=True, blank=True, validators=[validate_day])
    # It ended because the player retired, so a return to the table begins a new one.
    ended_by_retiring = models.BooleanField(default=False, editable=False)

    class Meta:
        verbose_name = _("membership period")
        verbose_name_plural = _("membership periods")
        ordering = [F("starts_on").asc(nulls_first=True), "id"]
        constraints = [
            models.CheckConstraint(
                condition=Q(starts_on__lte=F("ends_on")),
                name="period_starts_before_it_ends",
                violation_error_message=_("A period cannot end before it starts."),
            )
        ]

    def __str__(self) -> str:
        first, last = (date_format(day) if day else "…" for day in (self.starts_on, self.ends_on))
        return f"{self.player}: {first} – {last}"

    def covers(self, day: date) -> bool:
        return (self.starts_on or date.min) <= day <= (self.ends_on or date.max)

from datetime import date
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone as clock
from django.utils.translation import gettext_lazy as _

from clubs.alphabet import Alphabetical
from clubs.models.base import Repeatable
from clubs.names import MAX_NAME, validate_text


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def validate_time_zone(name: str) -> None:
    if name not in time_zones():
        raise ValidationError(_("Name a time zone such as Europe/Berlin."), "invalid")


class HandNames(models.TextChoices):
    STANDARD = "standard", _("Standard")
    RHINELAND = "rhineland", _("Rhineland")
    HESSE = "hesse", _("Hesse")


class Depth(models.TextChoices):
    """How much of a game the table types in."""

    LOSERS = "losers", _("Who lost")
    ROUNDS = "rounds", _("Every round")
    HANDS = "hands", _("Every hand")
    ROLLS = "rolls", _("Every roll")


class Odds(models.TextChoices):
    """When a game's odds may be seen. Advice during play would be cheating in most clubs."""

    OFF = "off", _("Never")
    AFTER_GAME = "after_game", _("After the game")
    LIVE = "live", _("Live at the table")


# The fields by which a club switches features on.
SWITCHES = ["calendar", "paper", "notices", "online", "shares_money", "odds"]


class Club(Repeatable):
    name = models.CharField(_("name"), max_length=MAX_NAME, validators=[validate_text])
    house_rules = models.JSONField(_("house rules"), default=dict, blank=True)
    hand_names = models.CharField(
        _("names of the hands"), max_length=10, choices=HandNames, default=HandNames.STANDARD
    )
    depth = models.CharField(
        _("what the table records"), max_length=10, choices=Depth, default=Depth.LOSERS
    )
    timezone = models.CharField(
        _("time zone"), max_length=64, default="Europe/Berlin", validators=[validate_time_zone]
    )
    calendar = models.BooleanField(
        _("calendar"), default=False, help_text=_("Plan evenings, and ask who is coming.")
    )
    paper = models.BooleanField(
        _("paper sheet"), default=False, help_text=_("Print a score sheet, and type it in later.")
    )
    notices = models.BooleanField(
        _("notices"), default=False, help_text=_("Members may ask for push messages and mail.")
    )
    online = models.BooleanField(
        _("play online"),
        default=False,
        help_text=_("Members may play from their own phones, with dice that the site rolls."),
    )
    shares_money = models.BooleanField(
        _("show money when sharing"),
        default=False,
        help_text=_("Shared pictures, texts for the group chat and the TV show who owes what."),
    )
    odds = models.CharField(
        _("odds"),
        max_length=10,
        choices=Odds,
        default=Odds.AFTER_GAME,
        help_text=_("Chances and luck, in games that record every roll."),
    )
    # While it is set, owners see on the front page what the club has yet to set up.
    checklist = models.BooleanField(default=False, editable=False)
    # The operator of a site that hosts clubs sets this. Only superusers still get in.
    suspended = models.BooleanField(_("suspended"), default=False, editable=False)

    class Meta:
        verbose_name = _("club")
        verbose_name_plural = _("clubs")
        ordering = [Alphabetical("name"), "id"]

    def __str__(self) -> str:
        return self.name

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    def today(self) -> date:
        return clock.localdate(timezone=self.zone)


class Change(models.Model):
    """Something that standings and ledger do not reflect yet. Settling it deletes the row."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="changes")
    # Both included; null is an open end.
    first = models.DateField(null=True)
    last = models.DateField(null=True)
    days = models.BooleanField(default=True)
    # Narrows the days to those on which this player took part.
    player = models.UUIDField(null=True)
    # People or prices changed, which dues and the tables' guests follow from.
    dues = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=clock.now)

    def __str__(self) -> str:
        return f"{self.first or ''}..{self.last or ''}"

"""What a club plans. An `Evening` of the league exists only once somebody opens it to play."""

import uuid
from datetime import UTC, datetime, timedelta

from django.core.validators import MaxValueValidator
from django.db import models
from django.db.models import F, Q
from django.utils import timezone
from django.utils.formats import date_format, time_format
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, Player, Repeatable, User, validate_day
from clubs.names import MAX_NAME, validate_text

DEADLINE_HOURS, MOST_DEADLINE_HOURS = 24, 14 * 24
# Members have this long to say no after an evening got its date, whatever the deadline.
TIME_TO_ANSWER = timedelta(days=1)


class Rhythm(models.TextChoices):
    WEEKLY = "weekly", _("Every week")
    EVERY_2_WEEKS = "every_2_weeks", _("Every second week")
    EVERY_3_WEEKS = "every_3_weeks", _("Every third week")
    EVERY_4_WEEKS = "every_4_weeks", _("Every fourth week")
    FIRST_OF_MONTH = "first_of_month", _("The first such day of each month")
    SECOND_OF_MONTH = "second_of_month", _("The second such day of each month")
    THIRD_OF_MONTH = "third_of_month", _("The third such day of each month")
    FOURTH_OF_MONTH = "fourth_of_month", _("The fourth such day of each month")
    LAST_OF_MONTH = "last_of_month", _("The last such day of each month")


class Weekday(models.TextChoices):
    MONDAY = "monday", _("Monday")
    TUESDAY = "tuesday", _("Tuesday")
    WEDNESDAY = "wednesday", _("Wednesday")
    THURSDAY = "thursday", _("Thursday")
    FRIDAY = "friday", _("Friday")
    SATURDAY = "saturday", _("Saturday")
    SUNDAY = "sunday", _("Sunday")


SENTENCES = {
    Rhythm.WEEKLY: _("Every %(weekday)s"),
    Rhythm.EVERY_2_WEEKS: _("Every second %(weekday)s"),
    Rhythm.EVERY_3_WEEKS: _("Every third %(weekday)s"),
    Rhythm.EVERY_4_WEEKS: _("Every fourth %(weekday)s"),
    Rhythm.FIRST_OF_MONTH: _("The first %(weekday)s of the month"),
    Rhythm.SECOND_OF_MONTH: _("The second %(weekday)s of the month"),
    Rhythm.THIRD_OF_MONTH: _("The third %(weekday)s of the month"),
    Rhythm.FOURTH_OF_MONTH: _("The fourth %(weekday)s of the month"),
    Rhythm.LAST_OF_MONTH: _("The last %(weekday)s of the month"),
}


class Deadline(models.Model):
    """A club without a row has `DEADLINE_HOURS`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.OneToOneField(
        Club, models.CASCADE, related_name="deadline", verbose_name=_("club")
    )
    hours = models.PositiveSmallIntegerField(
        _("hours before the evening"),
        default=DEADLINE_HOURS,
        validators=[MaxValueValidator(MOST_DEADLINE_HOURS)],
        help_text=_("Whoever says no until then is excused."),
    )

    class Meta:
        verbose_name = _("deadline for excuses")
        verbose_name_plural = _("deadlines for excuses")

    def __str__(self) -> str:
        return str(self.club)

    @classmethod
    def of(cls, club: Club) -> "Deadline":
        return getattr(club, "deadline", None) or cls(club_id=club.pk)


class CalendarRule(Repeatable):
    club = models.ForeignKey(
        Club, models.CASCADE, related_name="calendar_rules", verbose_name=_("club")
    )
    weekday = models.CharField(_("day of the week"), max_length=9, choices=Weekday)
    rhythm = models.CharField(_("how often"), max_length=15, choices=Rhythm)
    starts_on = models.DateField(
        _("from"),
        validators=[validate_day],
        help_text=_("The first evening is the first day from then on that fits."),
    )
    ends_on = models.DateField(_("until"), null=True, blank=True, validators=[validate_day])
    time = models.TimeField(_("time of day"))
    venue = models.CharField(
        _("venue"), max_length=MAX_NAME, blank=True, validators=[validate_text]
    )
    # Player ids, in the order in which they take turns.
    hosts = models.JSONField(_("hosts"), default=list, blank=True)
    # The last day up to which its evenings are stored.
    planned_until = models.DateField(null=True, blank=True, editable=False)

    # Not stored. Saving then gives the next evening to the first host, as it does for new hosts.
    restarts_turns = False

    class Meta:
        verbose_name = _("calendar rule")
        verbose_name_plural = _("calendar rules")
        ordering = ["created_at", "id"]
        constraints = [
            models.CheckConstraint(
                condition=Q(starts_on__lte=F("ends_on")),
                name="calendar_rule_starts_before_it_ends",
                violation_error_message=_("A rule cannot end before it starts."),
            ),
            models.CheckConstraint(
                condition=Q(rhythm__in=Rhythm.values, weekday__in=Weekday.values),
                name="calendar_rule_has_days",
            ),
        ]

    def __str__(self) -> str:
        days = SENTENCES[Rhythm(self.rhythm)] % {"weekday": self.get_weekday_display()}
        return f"{days}, {time_format(self.time)}"


class PlannedEvening(Repeatable):
    """Date and time are the club's wall clock, so they hold across a change of summer time."""

    club = models.ForeignKey(
        Club, models.CASCADE, related_name="planned_evenings", verbose_name=_("club")
    )
    date = models.DateField(_("date"), validators=[validate_day])
    time = models.TimeField(_("time of day"))
    venue = models.CharField(
        _("venue"), max_length=MAX_NAME, blank=True, validators=[validate_text]
    )
    host = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="+", verbose_name=_("host")
    )
    called_off = models.BooleanField(_("called off"), default=False)
    # Rises with every change, which tells a calendar app to replace its copy.
    version = models.PositiveIntegerField(default=0, editable=False)
    changed_at = models.DateTimeField(default=timezone.now, editable=False)
    # When it was last planned, moved or brought back.
    scheduled_at = models.DateTimeField(null=True, blank=True, editable=False)

    rule = models.ForeignKey(
        CalendarRule,
        models.SET_NULL,
        null=True,
        blank=True,
        editable=False,
        related_name="evenings",
        verbose_name=_("calendar rule"),
    )
    # The date that the rule gave it. It stays when the evening moves, so the rule adds no second.
    rule_date = models.DateField(null=True, blank=True, editable=False)
    # The place in the rule's hosts that it fell to.
    turn = models.PositiveSmallIntegerField(default=0, editable=False)
    # The fields that were set for this evening alone. The rule leaves them as they are.
    set_apart = models.JSONField(default=list, blank=True, editable=False)

    class Meta:
        verbose_name = _("planned evening")
        verbose_name_plural = _("planned evenings")
        ordering = ["date", "time", "id"]
        indexes = [models.Index(fields=["club", "date"])]
        constraints = [
            models.UniqueConstraint(
                fields=["club", "date"], condition=Q(called_off=False), name="one_plan_a_date"
            ),
            models.UniqueConstraint(fields=["rule", "rule_date"], name="a_rule_plans_a_date_once"),
        ]

    def __str__(self) -> str:
        return f"{date_format(self.date, 'l')}, {date_format(self.date)}, {time_format(self.time)}"

    @property
    def starts_at(self) -> datetime:
        return datetime.combine(self.date, self.time, self.club.zone).astimezone(UTC)

    @property
    def deadline(self) -> datetime:
        usual = self.starts_at - timedelta(hours=Deadline.of(self.club).hours)
        if self.scheduled_at is None:
            return usual
        return max(usual, min(self.scheduled_at + TIME_TO_ANSWER, self.starts_at))

    @property
    def announced_at(self) -> datetime:
        """Return the moment from which notices may have told members of the evening."""
        return self.deadline - timedelta(days=1)

    @property
    def moved(self) -> bool:
        return self.rule_date not in (None, self.date)

    @property
    def takes_answers(self) -> bool:
        return not self.called_off and self.date >= self.club.today()

    @property
    def is_past_deadline(self) -> bool:
        return timezone.now() > self.deadline

    @property
    def host_declined(self) -> bool:
        declined = {each.player_id for each in self.standing_answers if not each.coming}
        return self.takes_answers and self.host_id in declined

    @property
    def standing_answers(self) -> list["Answer"]:
        return [each for each in self.answers.all() if not each.is_outdated]

    @property
    def outdated_answers(self) -> list["Answer"]:
        return [each for each in self.answers.all() if each.is_outdated]


class Answer(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    evening = models.ForeignKey(
        PlannedEvening, models.CASCADE, related_name="answers", db_index=False
    )
    player = models.ForeignKey(Player, models.PROTECT, related_name="+", verbose_name=_("player"))
    coming = models.BooleanField(_("is coming"))
    # Only a name: the guest becomes a player by sitting down at the table.
    guest_name = models.CharField(
        _("brings a guest"), max_length=MAX_NAME, blank=True, validators=[validate_text]
    )
    # When yes last turned into no, or no into yes.
    at = models.DateTimeField(_("answered"), default=timezone.now)
    # Stored, so that a stricter deadline or an earlier date takes no excuse away.
    excused = models.BooleanField(_("excused"), default=False)
    # A yes after the deadline took the place of an excuse, which a no brings back.
    had_excuse = models.BooleanField(default=False, editable=False)
    # The start that it was given for, while the evening has another.
    moved_from = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        verbose_name = _("answer")
        verbose_name_plural = _("answers")
        ordering = ["at", "id"]
        constraints = [
            models.UniqueConstraint(fields=["evening", "player"], name="one_answer_a_player"),
            models.CheckConstraint(
                condition=Q(coming=True, excused=False) | Q(coming=False, guest_name=""),
                name="a_guest_or_an_excuse",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player}, {date_format(self.evening.date)}"

    @property
    def is_outdated(self) -> bool:
        """Whether it was given for another date, so that the player is asked again."""
        if self.moved_from is None:
            return False
        return self.moved_from.astimezone(self.evening.club.zone).date() != self.evening.date

    @property
    def excuses(self) -> bool:
        """Nobody has to come on a date that was moved after they had answered."""
        return self.excused or self.is_outdated

    @property
    def in_words(self) -> str:
        if self.is_outdated:
            return str(_("No answer for the new date, excused"))
        if self.guest_name:
            return _("Yes, with %(guest)s") % {"guest": self.guest_name}
        if self.coming:
            return str(_("Yes"))
        return str(_("No, excused") if self.excused else _("No, after the deadline"))


class CalendarLink(Repeatable):
    """Lets one member's calendar app read the planned evenings."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    # A calendar app does not say which language it wants.
    language = models.CharField(max_length=10, editable=False)

    # Known only to the request that made the link.
    code: str | None = None

    class Meta:
        verbose_name = _("calendar link")
        verbose_name_plural = _("calendar links")
        ordering = ["-created_at", "id"]
        constraints = [
            models.UniqueConstraint(fields=["user", "club"], name="one_calendar_link_a_member")
        ]

    def __str__(self) -> str:
        return str(self.club)

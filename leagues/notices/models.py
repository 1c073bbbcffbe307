import uuid

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, User

MAX_ENDPOINT = 2000


class NoticeKind(models.TextChoices):
    COMING_EVENING = "coming_evening", _("The coming evening")
    EVENING_RESULT = "evening_result", _("The evening's result, with my bill")
    OVERDUE_DEBT = "overdue_debt", _("A debt of mine is overdue")
    RECORD_BROKEN = "record_broken", _("A record is broken")
    YOUR_TURN = "your_turn", _("It is my turn at an online table")
    TRIAL = "trial", _("A trial notice")


# A trial is asked for each time.
CHOOSABLE = [kind for kind in NoticeKind if kind != NoticeKind.TRIAL]


class Channel(models.TextChoices):
    PUSH = "push", _("Push")
    MAIL = "mail", _("Mail")


class Personal(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="+", verbose_name=_("club"))
    user = models.ForeignKey(User, models.CASCADE, related_name="+", verbose_name=_("user"))
    created_at = models.DateTimeField(_("created"), default=timezone.now)

    class Meta:
        abstract = True


class Choice(Personal):
    """A member wants one kind of notice by one channel."""

    kind = models.CharField(max_length=20, choices=NoticeKind)
    channel = models.CharField(max_length=4, choices=Channel)
    language = models.CharField(max_length=10)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "club", "kind", "channel"], name="chosen_once")
        ]

    def __str__(self) -> str:
        return f"{self.kind} by {self.channel}"


class PushSubscription(Personal):
    """The address at which a browser takes push messages, and its keys for them."""

    endpoint = models.CharField(max_length=MAX_ENDPOINT)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    # The session or token that made it, by its id in `clubs.auth.devices`. It ends with that.
    device = models.UUIDField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "endpoint"], name="one_user_an_endpoint")
        ]

    def __str__(self) -> str:
        return str(self.id)


class Notice(Personal):
    """One cause for one mailbox or browser. Its text is written when it is sent."""

    class State(models.TextChoices):
        WAITING = "waiting", _("waiting")
        # One whose process died is due again after a while.
        SENDING = "sending", _("being sent")
        SENT = "sent", _("sent")
        FAILED = "failed", _("failed")
        DROPPED = "dropped", _("no longer needed")

    UNSENT = (State.WAITING, State.SENDING)

    kind = models.CharField(_("kind"), max_length=20, choices=NoticeKind)
    cause = models.CharField(max_length=100)
    channel = models.CharField(_("channel"), max_length=4, choices=Channel)
    language = models.CharField(max_length=10)
    subscription = models.ForeignKey(
        PushSubscription, models.SET_NULL, null=True, related_name="notices"
    )
    # For a push: the digest of its endpoint, which outlasts the subscription, and the host.
    digest = models.CharField(max_length=64, blank=True)
    host = models.CharField(_("push service"), max_length=300, blank=True)
    state = models.CharField(_("status"), max_length=7, choices=State, default=State.WAITING)
    tries = models.PositiveSmallIntegerField(_("tries"), default=0)
    failure = models.CharField(_("last failure"), max_length=60, blank=True)
    due_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()

    class Meta:
        verbose_name = _("notice")
        verbose_name_plural = _("notices")
        ordering = ["-created_at", "id"]
        indexes = [models.Index(fields=["state", "due_at"], name="due_notices")]
        constraints = [
            models.UniqueConstraint(
                fields=["club", "kind", "cause", "user", "digest"], name="one_notice_a_cause"
            )
        ]

    def __str__(self) -> str:
        return self.get_kind_display()


class Watch(models.Model):
    """The next time to look for a club's notices. A club has one once a member chose any."""

    club = models.OneToOneField(Club, models.CASCADE, primary_key=True, related_name="+")
    look_at = models.DateTimeField(default=timezone.now, db_index=True)
    # The next look takes all that it finds as told: it may have been, after the backup was made.
    restored = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.club_id)

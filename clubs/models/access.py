import secrets
import uuid
from typing import Any

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models, transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from knox.models import AuthToken

from clubs.models.base import Repeatable
from clubs.models.club import Club
from clubs.models.people import Player

DEVICE_PREFIX = "device-"
# The order matters, because Android's User-Agent also says Linux.
SYSTEMS = ["iPhone", "iPad", "Android", "Windows", "Macintosh", "Linux"]


def system_of(user_agent: str) -> str:
    return next((system for system in SYSTEMS if system in user_agent), "")


class User(AbstractUser):
    """A person with a password, or one device that joined by invitation."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)

    def save(self, *args: Any, **kwargs: Any) -> None:
        """A new password ends all tokens and codes. Django ends the sessions."""
        # Django holds a new password there until it is saved, but not one that is only rehashed.
        ends_tokens = self._password is not None and not self._state.adding
        with transaction.atomic():
            super().save(*args, **kwargs)
            if ends_tokens:
                AuthToken.objects.filter(user=self).delete()
                self.codes.all().delete()

    def set_unusable_password(self) -> None:
        super().set_unusable_password()
        # Taking the password away counts as changing it.
        self._password = ""

    @staticmethod
    def new_device_name() -> str:
        return DEVICE_PREFIX + secrets.token_hex(6)

    @property
    def is_device(self) -> bool:
        return self.username.startswith(DEVICE_PREFIX) and not self.has_usable_password()

    @property
    def unconfirmed_address(self) -> str:
        return self.codes.exclude(address="").values_list("address", flat=True).first() or ""

    @property
    def should_add_address(self) -> bool:
        return settings.SENDS_MAIL and not self.email

    def get_short_name(self) -> str:
        """Return the name that the admin greets. A device's user name means nothing to anybody."""
        membership = self.memberships.first() if self.is_device else None
        if membership is None:
            return self.first_name
        player = membership.player
        return player.name if player else self.first_name or membership.get_role_display()


class Role(models.TextChoices):
    """Each role may do all that the ones before it may."""

    SCREEN = "screen", _("Screen")
    MEMBER = "member", _("Member")
    SCOREKEEPER = "scorekeeper", _("Scorekeeper")
    TREASURER = "treasurer", _("Treasurer")
    OWNER = "owner", _("Owner")

    def includes(self, other: "Role") -> bool:
        return _RANKS[self] >= _RANKS[other]


_RANKS = {role: rank for rank, role in enumerate(Role)}
# A screen comes by a code, never by an invitation.
INVITED: list[Role] = [role for role in Role if role != Role.SCREEN]
# What each of these roles adds, in their order.
ALLOWS = [
    _("See games, standings and debts."),
    _("Keep score for everybody, add players and give fines."),
    _("Book payments, set tariffs and close evenings."),
    _("Change rules and seasons, and decide who gets in."),
]


class Invitations(models.QuerySet["Invitation"]):
    def open(self) -> "Invitations":
        return self.filter(revoked_at=None, used_at=None, expires_at__gt=timezone.now())


class Invitation(Repeatable):
    club = models.ForeignKey(
        Club, models.CASCADE, related_name="invitations", verbose_name=_("club")
    )
    role = models.CharField(
        _("role"), max_length=12, choices=[(role.value, role.label) for role in INVITED]
    )
    player = models.ForeignKey(
        Player, models.CASCADE, null=True, blank=True, verbose_name=_("player")
    )
    asks_who = models.BooleanField(
        _("asks who it is"),
        default=False,
        help_text=_("The link shows the members’ names. An owner confirms each phone."),
    )
    digest = models.CharField(max_length=64, unique=True, editable=False)
    expires_at = models.DateTimeField(_("expires"), editable=False)
    revoked_at = models.DateTimeField(_("revoked"), null=True, blank=True, editable=False)
    # Only a link that works once is ever marked as used.
    used_at = models.DateTimeField(_("used"), null=True, blank=True, editable=False)
    # These users made the link or joined by it. It closes when one of them is put out.
    known_to = models.ManyToManyField(User, related_name="+", editable=False)

    objects = Invitations.as_manager()

    # Only the request that made the invitation knows the code.
    code: str | None = None

    class Meta:
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")
        ordering = ["-created_at", "id"]
        constraints = [
            models.CheckConstraint(
                condition=Q(role__in=[role.value for role in INVITED]), name="invitation_role"
            )
        ]

    def __str__(self) -> str:
        return f"{self.player or self.club} ({self.get_role_display()})"

    @property
    def works_once(self) -> bool:
        """A link that stands for one person, or opens the cash box, must not be passed on."""
        return bool(self.player_id) or Role(self.role).includes(Role.TREASURER)

    @property
    def allows(self) -> str:
        """Say what a phone may do that joins by this link."""
        if self.role == Role.MEMBER and (self.player_id or self.asks_who):
            return " ".join(map(str, [ALLOWS[0], _("Enter this player's own throws.")]))
        return " ".join(map(str, ALLOWS[: INVITED.index(Role(self.role)) + 1]))


class Membership(Repeatable):
    """What a user may do in a club."""

    club = models.ForeignKey(
        Club, models.CASCADE, related_name="memberships", verbose_name=_("club")
    )
    user = models.ForeignKey(
        User, models.CASCADE, related_name="memberships", verbose_name=_("user")
    )
    role = models.CharField(_("role"), max_length=12, choices=Role)
    player = models.ForeignKey(
        Player,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="memberships",
        verbose_name=_("player"),
    )
    invitation = models.ForeignKey(
        Invitation, models.SET_NULL, null=True, blank=True, editable=False
    )
    # A screen's access ends with that of the user who made its code.
    set_up_by = models.ForeignKey(
        User, models.SET_NULL, null=True, blank=True, editable=False, related_name="+"
    )
    device = models.CharField(_("device"), max_length=100, blank=True, editable=False)

    class Meta:
        verbose_name = _("access")
        verbose_name_plural = _("access and devices")
        ordering = ["created_at", "id"]
        constraints = [
            models.UniqueConstraint(fields=["user", "club"], name="one_role_a_club"),
            models.CheckConstraint(condition=Q(role__in=Role.values), name="membership_role"),
        ]

    def __str__(self) -> str:
        return f"{self.name} ({self.get_role_display()})"

    @property
    def name(self) -> str:
        """Return the best name that the club knows for this user."""
        if self.player:
            return self.player.name
        if not self.user.is_device:
            return self.user.username
        return self.user.first_name or self.system or str(_("Unnamed device"))

    @property
    def system(self) -> str:
        return system_of(self.device)


class AnonymisedAuthor(models.Model):
    """A user whom the club's logs call by this anonymised player, and not by the user name."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return str(self.player)


class Attempt(models.Model):
    """A try that counts toward a rate limit. It is a row so that limits hold without Redis."""

    key = models.CharField(max_length=64, db_index=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.key

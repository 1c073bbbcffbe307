import uuid

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from clubs.models.base import Repeatable
from clubs.models.club import Club
from clubs.models.people import Player


class User(AbstractUser):
    """A person with a password, or one device that joined by invitation."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)


class Role(models.TextChoices):
    """Each role may do all that the ones before it may."""

    MEMBER = "member", _("Member")
    SCOREKEEPER = "scorekeeper", _("Scorekeeper")
    TREASURER = "treasurer", _("Treasurer")
    OWNER = "owner", _("Owner")

    def includes(self, other: "Role") -> bool:
        return Role.values.index(self) >= Role.values.index(other)


class Invitation(Repeatable):
    club = models.ForeignKey(
        Club, models.CASCADE, related_name="invitations", verbose_name=_("club")
    )
    role = models.CharField(_("role"), max_length=12, choices=Role)
    player = models.ForeignKey(
        Player, models.CASCADE, null=True, blank=True, verbose_name=_("player")
    )
    digest = models.CharField(max_length=64, unique=True, editable=False)
    expires_at = models.DateTimeField(_("expires"), editable=False)
    revoked_at = models.DateTimeField(_("revoked"), null=True, blank=True, editable=False)

    # Known only to the request that made the invitation.
    code: str | None = None

    class Meta:
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")
        ordering = ["-created_at", "id"]
        constraints = [
            models.CheckConstraint(condition=Q(role__in=Role.values), name="invitation_role")
        ]

    def __str__(self) -> str:
        return f"{self.player or self.club} ({self.get_role_display()})"

    @property
    def is_open(self) -> bool:
        return self.revoked_at is None and self.expires_at > timezone.now()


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
        return f"{self.player or self.user} ({self.get_role_display()})"


class Attempt(models.Model):
    """A try that counts toward a rate limit. It is a row so that limits hold without Redis."""

    key = models.CharField(max_length=64, db_index=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.key

from django.contrib.sessions.models import Session
from django.db import models
from django.utils import timezone

from clubs.models.access import User
from clubs.models.club import Club


class Browser(models.Model):
    """Whose a session is. Django keeps that only inside the session, where no query finds it."""

    session = models.OneToOneField(Session, models.CASCADE, primary_key=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="browsers")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.user)


class Code(models.Model):
    """Works once, and not for long. Only its digest is stored."""

    class Purpose(models.TextChoices):
        SIGN_IN = "sign_in"
        CONFIRM_ADDRESS = "confirm_address"

    digest = models.CharField(max_length=64, primary_key=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="codes")
    purpose = models.CharField(max_length=20, choices=Purpose)
    expires_at = models.DateTimeField()
    # The address to confirm.
    address = models.EmailField(blank=True)
    # If set, the device does not become the user. It only looks on in this club.
    tv_of = models.ForeignKey(Club, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return f"{self.user}: {self.purpose}"

from django.db import models
from django.utils.translation import gettext_lazy as _

from clubs.models.access import Invitation, User, system_of
from clubs.models.base import Repeatable
from clubs.models.club import Club
from clubs.models.people import Player
from clubs.names import MAX_NAME


class JoinRequest(Repeatable):
    """A phone that has said who it is. It has no access until an owner confirms that."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="join_requests")
    user = models.ForeignKey(User, models.CASCADE, related_name="join_requests")
    invitation = models.ForeignKey(Invitation, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="+")
    # Somebody who is not among the club's players types a name.
    name = models.CharField(max_length=MAX_NAME, blank=True)
    device = models.CharField(max_length=100, blank=True)

    class Meta:
        verbose_name = _("waiting phone")
        verbose_name_plural = _("waiting phones")
        ordering = ["created_at", "id"]
        constraints = [models.UniqueConstraint(fields=["user", "club"], name="one_request_a_club")]

    def __str__(self) -> str:
        return self.player.name if self.player else self.name

    @property
    def system(self) -> str:
        return system_of(self.device)

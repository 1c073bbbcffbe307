"""Where a user is signed in: browsers by their sessions, and apps by their tokens."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import NAMESPACE_URL, UUID, uuid5

from django.contrib import auth
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from knox.models import AuthToken

from clubs.auth.lifetime import last_use
from clubs.models import User
from clubs.models.access import system_of

# Where a session says on what it was begun.
SYSTEM = "system"


@dataclass(frozen=True)
class Device:
    row: Session | AuthToken
    kind: str
    name: str
    created_at: datetime
    last_used_at: datetime

    @property
    def id(self) -> UUID:
        """Not the session's key, which would sign its reader in."""
        return uuid5(NAMESPACE_URL, self.row.pk)


def device_of(request: HttpRequest) -> UUID:
    """The id of the token or session that a signed-in request came with."""
    token = getattr(request, "auth", None)
    return uuid5(NAMESPACE_URL, token.pk if token else str(request.session.session_key))


def note_system(request: HttpRequest, **signal: Any) -> None:
    request.session[SYSTEM] = system_of(request.headers.get("User-Agent", ""))


def devices_of(user: User) -> list[Device]:
    """The one used last comes first."""
    now, devices = timezone.now(), []
    for browser in user.browsers.filter(session__expire_date__gt=now).select_related("session"):
        session, data = browser.session, browser.session.get_decoded()
        # A session from before a new password is still stored, but lets nobody in.
        if data.get(auth.HASH_SESSION_KEY) == user.get_session_auth_hash():
            name, used = data.get(SYSTEM) or _("Browser"), last_use(session.expire_date)
            devices.append(Device(session, "browser", name, browser.created_at, used))
    for token in AuthToken.objects.filter(user=user).exclude(expiry__lte=now):
        name = _("Token %(beginning)s…") % {"beginning": token.token_key[:6]}
        used = last_use(token.expiry) if token.expiry else token.created
        devices.append(Device(token, "token", name, token.created, used))
    return sorted(devices, key=lambda device: device.last_used_at, reverse=True)


def end_device(user: User, device_id: UUID) -> None:
    """An open code goes too, because that device may have made it."""
    for device in devices_of(user):
        if device.id == device_id:
            device.row.delete()
            user.codes.all().delete()


def end_all_devices(user: User) -> None:
    Session.objects.filter(browser__user=user).delete()
    AuthToken.objects.filter(user=user).delete()
    user.codes.all().delete()

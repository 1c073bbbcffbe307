"""Where a user is signed in: browsers by their sessions, apps by their tokens, and their TVs."""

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
from clubs.auth.screens import end_screen, screens_of
from clubs.models import Code, Membership, User
from clubs.models.access import system_of
from clubs.names import printable

# Where a session says on what it was begun.
SYSTEM = "system"


@dataclass(frozen=True)
class Device:
    row: Session | AuthToken | Membership
    kind: str
    name: str
    created_at: datetime
    last_used_at: datetime

    @property
    def id(self) -> UUID:
        """Return an id for the device. The session's key would sign its reader in."""
        return uuid5(NAMESPACE_URL, str(self.row.pk))


def device_of(request: HttpRequest) -> UUID:
    """Return the id of the token or session that a signed-in request came with."""
    token = getattr(request, "auth", None)
    return uuid5(NAMESPACE_URL, token.pk if token else str(request.session.session_key))


def user_agent_of(request: HttpRequest) -> str:
    return printable(request.headers.get("User-Agent", ""))[:100]


def note_system(request: HttpRequest, **signal: Any) -> None:
    request.session[SYSTEM] = system_of(request.headers.get("User-Agent", ""))


def devices_of(user: User) -> list[Device]:
    """List the user's devices, with the one used last first."""
    devices = _sign_ins(user)
    for screen in screens_of(user):
        name = _("TV at %(club)s") % {"club": screen.club}
        uses = [each.last_used_at for each in _sign_ins(screen.user)]
        used = max(uses, default=screen.created_at)
        devices.append(Device(screen, "screen", name, screen.created_at, used))
    return sorted(devices, key=lambda device: device.last_used_at, reverse=True)


def _sign_ins(user: User) -> list[Device]:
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
    return devices


def end_device(user: User, device_id: UUID) -> None:
    """Sign the device out, and void the user's open sign-in code, which it may have made.

    An address that awaits its confirmation stays: asking for that took the password.
    """
    for device in devices_of(user):
        if device.id != device_id:
            continue
        if isinstance(device.row, Membership):
            end_screen(device.row)
        else:
            device.row.delete()
            user.codes.filter(purpose=Code.Purpose.SIGN_IN).delete()


def end_all_devices(user: User) -> None:
    Session.objects.filter(browser__user=user).delete()
    AuthToken.objects.filter(user=user).delete()
    user.codes.all().delete()

"""Django's own sessions and sign-in with prepared queries, because browsers poll with them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.db import models, transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from clubs.auth import lifetime
from clubs.base.prepared import Given, Prepared
from clubs.models import Browser, User

_SESSION = Prepared(
    Session.objects.filter(
        session_key=Given("key", models.CharField),
        expire_date__gt=Given("now", models.DateTimeField),
    ).only("session_data", "expire_date")
)
_USER = Prepared(User.objects.filter(id=Given("id"), is_active=True))
SESSION_HOLDER = (
    User.objects.filter(browsers__session=Given("key", models.CharField), is_active=True)
    .only("password", "is_superuser")
    .annotate(
        session_data=models.F("browsers__session__session_data"),
        expire_date=models.F("browsers__session__expire_date"),
    )
)


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        found = _SESSION.find(key=self.session_key, now=timezone.now())
        if found is None:
            # Django looks again, and then forgets the key.
            return super().load()
        if lifetime.is_due(found.expire_date):
            # Django sends the cookie anew only for a session that is modified.
            self.modified |= lifetime.renew(Session.objects.filter(pk=found.pk), "expire_date")
        return self.decode(found.session_data)

    @transaction.atomic
    def save(self, must_create: bool = False) -> None:
        super().save(must_create)
        if not must_create and (user_id := self.get(SESSION_KEY)):
            Browser.objects.get_or_create(session_id=self.session_key, user_id=user_id)


class Backend(ModelBackend):
    def get_user(self, user_id: Any) -> User | None:
        return _USER.find(id=user_id)


def user_of_session(session: SessionBase, find_holder: Callable[..., Any]) -> User | None:
    """For polls: `auth.get_user` in one query. None also where that would renew or end it."""
    user = find_holder(key=session.session_key) if session.session_key else None
    if user is None or lifetime.is_due(user.expire_date):
        return None
    return user if _signs_in(user.session_data, user.id, user.password) else None


@lru_cache(maxsize=2048)
def _signs_in(session_data: str, user_id: UUID, password: str) -> bool:
    """Remembered, because checking the two signatures is a fifth of a poll's work."""
    data, expected = SessionStore().decode(session_data), User(password=password)
    return (
        data.get(SESSION_KEY) == str(user_id)
        and data.get(BACKEND_SESSION_KEY) in settings.AUTHENTICATION_BACKENDS
        and constant_time_compare(data.get(HASH_SESSION_KEY, ""), expected.get_session_auth_hash())
    )

"""Django's own sessions and sign-in with prepared queries, because every roll needs them."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db import models, transaction
from django.utils import timezone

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

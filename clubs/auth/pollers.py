"""Who is polling, in one query for an app and a browser alike."""

from functools import partial
from typing import Any

from django.http import HttpRequest

from clubs.auth.authentication import TOKEN_HOLDER, BearerAuthentication
from clubs.base.prepared import Prepared
from clubs.models import User
from clubs.sessions import SESSION_HOLDER, user_of_session


class Pollers:
    def __init__(self, **annotations: Any) -> None:
        """The `annotations` are read with the user, who has no field but `is_superuser`."""
        self.by_token = Prepared(TOKEN_HOLDER.only("is_superuser").annotate(**annotations))
        self.by_session = Prepared(SESSION_HOLDER.annotate(**annotations))

    def find(self, request: HttpRequest, **given: object) -> User | None:
        """None leaves the question to the route. A wrong token raises `AuthenticationFailed`."""
        found = BearerAuthentication(partial(self.by_token.find, **given)).authenticate(request)
        if found:
            user: User = found[0]
            return user
        return user_of_session(request.session, partial(self.by_session.find, **given))

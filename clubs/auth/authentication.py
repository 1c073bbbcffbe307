from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from knox.auth import TokenAuthentication
from knox.crypto import hash_token
from knox.models import AuthToken
from rest_framework.exceptions import AuthenticationFailed

from clubs.auth import lifetime
from clubs.base.prepared import Given, Prepared
from clubs.models import User

_HOLDER = Prepared(
    User.objects.filter(
        auth_token_set__digest=Given("digest", models.CharField), is_active=True
    ).annotate(token_expiry=models.F("auth_token_set__expiry"))
)


class BearerAuthentication(TokenAuthentication):  # type: ignore[misc]
    def authenticate_credentials(self, token: bytes) -> tuple[User, AuthToken]:
        """One query. Knox's own look-up also walks the user's tokens, to expire them."""
        try:
            digest = hash_token(token.decode())
        except ValueError:
            digest = ""
        user = _HOLDER.find(digest=digest)
        expiry = getattr(user, "token_expiry", None)
        if user is None or (expiry and expiry <= timezone.now()):
            raise AuthenticationFailed(_("This token is not valid. Sign in again."))
        if not expiry or lifetime.is_due(expiry):
            lifetime.renew(AuthToken.objects.filter(digest=digest), "expiry")
        return user, AuthToken.from_db(user._state.db, ["digest"], [digest])


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerAuthentication
    name = "bearer"
    priority = 1

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}

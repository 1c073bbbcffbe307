from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from knox.auth import TokenAuthentication
from knox.crypto import hash_token
from knox.models import AuthToken
from rest_framework.exceptions import AuthenticationFailed

from clubs.models import User


class BearerAuthentication(TokenAuthentication):  # type: ignore[misc]
    def authenticate_credentials(self, token: bytes) -> tuple[User, AuthToken]:
        """One query. Knox's own look-up also walks the user's tokens, to expire them."""
        try:
            found = AuthToken.objects.select_related("user").get(digest=hash_token(token.decode()))
        except (AuthToken.DoesNotExist, ValueError):
            found = None
        if found is None or not found.user.is_active:
            raise AuthenticationFailed(_("This token is not valid. Sign in again."))
        return found.user, found


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "bearer"
    priority = 1

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}

"""Signing in with a password, and the first owner of an install."""

import re

from django.contrib.auth import authenticate
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _
from knox.models import AuthToken

from clubs.auth.limits import Limit, address_of
from clubs.base.refusals import Conflict, Invalid, NotFound, NotSignedIn, save_checked
from clubs.models import User


def check_password(request: HttpRequest, username: str, password: str) -> User:
    """Check a password under the rate limits that the API, the admin and the pages share."""
    address, name = address_of(request), username.casefold()
    limits = [
        Limit(f"password of {name} from {address}", 10),
        Limit(f"password of {name}", 100),
        Limit(f"passwords from {address}", 200),
    ]
    for limit in limits:
        limit.check()
    user = authenticate(request, username=_user_name(username), password=password)
    if user is None:
        for limit in limits:
            limit.count()
        raise NotSignedIn("wrong_password", _("The user name or the password is wrong."))
    return user


def named(username: str) -> Q:
    """Match a user name in any case. Whether `iexact` tells Ö from ö depends on the database."""
    letters = ("|".join(map(re.escape, {c, c.lower(), c.upper()})) for c in username)
    return Q(username__regex="^" + "".join(f"(?:{each})" for each in letters) + "$")


def _user_name(typed: str) -> str:
    """A confirmed address will do, and so will a name to which a phone gave a capital."""
    users = User.objects.filter(is_active=True).values_list("username", flat=True)
    alike = Q(email__iexact=typed) if "@" in typed else named(typed)
    return users.filter(username=typed).first() or users.filter(alike).first() or typed


def new_token(user: User) -> str:
    return str(AuthToken.objects.create(user)[1])


def revoke_token(token: AuthToken) -> None:
    token.delete()


def setup_code() -> str | None:
    """Return the code that the console shows until there is a user, so its operator is first."""
    if User.objects.exists():
        return None
    return salted_hmac("first owner", "", algorithm="sha256").hexdigest()


def create_first_owner(code: str, username: str, password: str) -> User:
    expected = setup_code()
    if expected is None or not constant_time_compare(code, expected):
        raise NotFound("not_found", _("This link is no longer valid. Sign in instead."))
    # The id comes from the code, so two browsers at once cannot both be first.
    user = User(id=expected[:32], username=username, is_superuser=True, is_staff=True)
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise Invalid("weak_password", " ".join(error.messages), "password") from error
    user.set_password(password)
    try:
        with transaction.atomic():
            save_checked(user)
    except IntegrityError as error:
        raise Conflict("set_up", _("This link is no longer valid. Sign in instead.")) from error
    return User.objects.get(id=user.id)

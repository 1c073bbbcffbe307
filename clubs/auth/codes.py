"""Codes that work once: short ones to type into another device, and long ones for links."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import get_random_string, salted_hmac
from django.utils.translation import gettext as _

from clubs.auth.devices import user_agent_of
from clubs.auth.limits import Limit, address_of
from clubs.auth.screens import set_up_screen
from clubs.base.access import require
from clubs.base.refusals import NotFound
from clubs.models import Club, Code, Role, User

# Nothing that can be misread, such as 0 and O.
LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
SHORT_FOR, LONG_FOR = timedelta(minutes=10), timedelta(hours=1)


def short_code(user: User, tv_of: Club | None = None) -> tuple[str, Code]:
    """Signs another device in as this user, or as a TV of the club."""
    if tv_of:
        require(user, tv_of.id, Role.MEMBER)
    Limit(f"codes for {user.id}", 10).take()
    text = f"{get_random_string(4, LETTERS)}-{get_random_string(4, LETTERS)}"
    code = Code(user=user, purpose=Code.Purpose.SIGN_IN, tv_of=tv_of)
    return text, _store(code, text, SHORT_FOR)


def long_code(user: User, purpose: Code.Purpose, address: str = "") -> str:
    text = secrets.token_urlsafe(32)
    _store(Code(user=user, purpose=purpose, address=address), text, LONG_FOR)
    return text


@transaction.atomic
def _store(code: Code, text: str, lasts: timedelta) -> Code:
    """Store a code in the place of the user's earlier one."""
    code.user.codes.filter(purpose=code.purpose).delete()
    code.digest, code.expires_at = _digest(text), timezone.now() + lasts
    code.save()
    return code


def _digest(text: str) -> str:
    # Keyed, because a short code could be found from its plain hash.
    letters = "".join(filter(str.isalnum, text)).upper()
    return salted_hmac("code", letters, algorithm="sha256").hexdigest()


def find(request: HttpRequest, text: str, purpose: Code.Purpose) -> Code:
    """A short code can be guessed, so past the limit not even a right one opens."""
    attempt = Limit(f"single-use codes from {address_of(request)}", 10).take()
    valid = Code.objects.filter(expires_at__gt=timezone.now(), user__is_active=True)
    if code := valid.filter(digest=_digest(text), purpose=purpose).first():
        # Only wrong codes count.
        attempt.delete()
        return code
    raise _not_valid()


def use_up(code: Code) -> None:
    deleted, _kinds = Code.objects.filter(pk=code.pk).delete()
    if not deleted:
        raise _not_valid()


@transaction.atomic
def redeem(request: HttpRequest, code: Code) -> User:
    """Use the code up, and return whom its device is to be signed in as."""
    use_up(code)
    if code.tv_of is None:
        return code.user
    return set_up_screen(code.user, code.tv_of, user_agent_of(request))


def _not_valid() -> NotFound:
    detail = _("This code is wrong, used or too old. Get a new one.")
    return NotFound("invalid_code", detail, "code")

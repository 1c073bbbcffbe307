"""Who may found a club, and how often."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from clubs.auth.limits import Limit, address_of
from clubs.base.locks import lock_limit
from clubs.base.refusals import Conflict
from clubs.models import Attempt, Role, User

DAY = timedelta(days=1)
CLUBS_AN_OWNER = 5


def is_open() -> bool:
    """Founding waits for the operator's account, whose setup link ends with the first user."""
    return settings.HOSTING and User.objects.exists()


@contextmanager
def counted(request: HttpRequest) -> Iterator[None]:
    """Take a place among the day's new clubs before the work, and give it back if that fails."""
    user, taken = request.user, []
    if not user.is_superuser:
        if isinstance(user, User):
            require_few_clubs(user)
        limits = Limit(f"clubs from {address_of(request)}", 5, DAY), Limit("new clubs", 100, DAY)
        with transaction.atomic():
            taken = [limit.take().pk for limit in limits]
    try:
        yield
    except Exception:
        Attempt.objects.filter(pk__in=taken).delete()
        raise


@transaction.atomic
def require_few_clubs(user: User) -> None:
    """Ask this in the transaction that makes the user an owner."""
    lock_limit(f"clubs of {user.id}")
    if not user.is_superuser and user.memberships.filter(role=Role.OWNER).count() >= CLUBS_AN_OWNER:
        detail = _("You own %(most)s clubs already. Ask the site's operator for another.")
        raise Conflict("quota_reached", detail % {"most": CLUBS_AN_OWNER})


def count_upload(request: HttpRequest) -> None:
    """A file that fails has still used up a try."""
    Limit(f"archives from {address_of(request)}", 10, DAY).take()

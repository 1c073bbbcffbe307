"""Mail leaves beside the request, so that no answer's speed tells whether there was any to send."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.core.mail import get_connection, send_mail
from django.db import connection, transaction
from django.utils.translation import gettext as _

from clubs.auth.limits import Limit
from clubs.base.refusals import Conflict
from clubs.models import Attempt

logger = logging.getLogger(__name__)

sender = ThreadPoolExecutor(1, "mail")


def allow_mail(address: str, asked_by: str) -> Attempt:
    """Count alike whether the address has an account or not, and return the mailbox's try."""
    if not settings.SENDS_MAIL:
        raise Conflict("no_mail", _("This site sends no mail. Ask your club's owner for a link."))
    with transaction.atomic():
        Limit(f"mail for {asked_by}", 10).take()
        return Limit(f"mail to {address.casefold()}", 3).take()


def send(attempt: Attempt, address: str, subject: str, *paragraphs: str) -> None:
    text = "\n\n".join(paragraphs) + "\n"
    _after_commit(attempt, lambda: send_mail(subject, text, None, [address]))


def send_nothing(attempt: Attempt) -> None:
    """Only call the mail server, so that its refusals are counted as they are for an account."""

    def call() -> None:
        with get_connection():
            pass

    _after_commit(attempt, call)


def _after_commit(attempt: Attempt, deliver: Callable[[], object]) -> None:
    transaction.on_commit(lambda: sender.submit(_try, attempt, deliver))


def _try(attempt: Attempt, deliver: Callable[[], object]) -> None:
    try:
        deliver()
    except (OSError, ValueError) as error:
        # Log only the kind of error, because a server's refusal repeats the address.
        logger.error("A mail was not sent (%s). Run `schocken doctor`.", type(error).__name__)
        try:
            # Nothing reached the mailbox, so it keeps its try.
            Attempt.objects.filter(pk=attempt.pk).delete()
        finally:
            connection.close()

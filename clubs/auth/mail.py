"""Mail leaves beside the request, so that no answer's speed tells whether there was any to send."""

import logging
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.core.mail import send_mail
from django.db import transaction
from django.utils.translation import gettext as _

from clubs.auth.limits import Limit
from clubs.base.refusals import Conflict

logger = logging.getLogger(__name__)

sender = ThreadPoolExecutor(1, "mail")


def allow_mail(address: str, asked_by: str) -> None:
    """Counts alike whether the address has an account or not."""
    if not settings.SENDS_MAIL:
        raise Conflict("no_mail", _("This site sends no mail. Ask your club's owner for a link."))
    limits = Limit(f"mail to {address.casefold()}", 3), Limit(f"mail for {asked_by}", 10)
    for limit in limits:
        limit.check()
    for limit in limits:
        limit.count()


def send(address: str, subject: str, *paragraphs: str) -> None:
    text = "\n\n".join(paragraphs) + "\n"
    transaction.on_commit(lambda: sender.submit(_deliver, address, subject, text))


def _deliver(address: str, subject: str, text: str) -> None:
    try:
        send_mail(subject, text, None, [address])
    except (OSError, ValueError) as error:
        # Only the kind of error, because a server's refusal repeats the address.
        logger.error("A mail was not sent (%s). Run `schocken doctor`.", type(error).__name__)

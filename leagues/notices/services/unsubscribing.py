"""The link in every mail. It is signed instead of stored, so that of an old mail still works."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from uuid import UUID

from django.conf import settings
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from clubs.base.refusals import NotFound
from leagues.notices.models import Channel, Choice


def unsubscribe_url(user_id: UUID, club_id: UUID) -> str:
    return f"{settings.PUBLIC_URL}/unsubscribe/{code_for(user_id, club_id)}/"


def code_for(user_id: UUID, club_id: UUID) -> str:
    ids = user_id.bytes + club_id.bytes
    signature = salted_hmac("unsubscribe", ids, algorithm="sha256").digest()[:16]
    return urlsafe_b64encode(ids + signature).decode()


def ids_behind(code: str) -> tuple[UUID, UUID]:
    """Return the ids of the user and the club that the code was signed for."""
    with suppress(ValueError):
        raw = urlsafe_b64decode(code)
        ids = UUID(bytes=raw[:16]), UUID(bytes=raw[16:32])
        if constant_time_compare(code, code_for(*ids)):
            return ids
    raise NotFound("invalid_link", _("This link is not complete. Open it from the mail again."))


def unsubscribe(code: str) -> None:
    """Stop all of this club's notices by mail for the user whom the code names."""
    user_id, club_id = ids_behind(code)
    Choice.objects.filter(user=user_id, club=club_id, channel=Channel.MAIL).delete()

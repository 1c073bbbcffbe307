"""Receipts: what is taken as one, and how it is handed out."""

from django.core.files.base import File
from django.db import transaction
from django.db.models import Sum
from django.db.models.functions import Length
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from clubs.base.access import require, require_same_club
from clubs.base.locks import lock_club
from clubs.base.refusals import Conflict, Invalid, TooLarge
from clubs.models import Role, User
from leagues.money.models import Receipt

MEGABYTE = 1024 * 1024
# In an archive it must fit one line of 16 MB as base64.
MOST_MEGABYTES = 8
MOST_MEGABYTES_A_CLUB = 500
# A file's first bytes say what it is. Its name and the type that the sender states are ignored.
FORMATS = {
    b"\xff\xd8\xff": ("image/jpeg", "jpg"),
    b"\x89PNG\r\n\x1a\n": ("image/png", "png"),
    b"%PDF-": ("application/pdf", "pdf"),
}


@transaction.atomic
def attach_receipt(user: User | None, receipt: Receipt, file: "File[bytes]") -> Receipt:
    """Store the file, or return the receipt that holds it already."""
    require(user, receipt.club_id, Role.TREASURER)
    require_same_club(receipt.club_id, voucher=receipt.voucher)
    if file.size > MOST_MEGABYTES * MEGABYTE:
        detail = _("A receipt may have at most %(most)d MB.") % {"most": MOST_MEGABYTES}
        raise TooLarge("too_large", detail, "file")
    receipt.content = b"".join(file.chunks())
    if not receipt.content.startswith(tuple(FORMATS)):
        raise Invalid("invalid", _("Choose a photo (JPEG or PNG) or a PDF."), "file")
    lock_club(receipt.club_id)
    stored = Receipt.objects.filter(club=receipt.club_id)
    if earlier := stored.filter(voucher=receipt.voucher).first():
        if bytes(earlier.content) == receipt.content:
            return earlier
        raise Conflict("has_receipt", _("This has a receipt already. Remove that first."), "file")
    used = stored.aggregate(size=Sum(Length("content"), default=0))["size"]
    if used + file.size > MOST_MEGABYTES_A_CLUB * MEGABYTE:
        detail = _("A club's receipts may have %(most)d MB in all. Remove some old ones.")
        raise TooLarge("too_large", detail % {"most": MOST_MEGABYTES_A_CLUB}, "file")
    receipt.save(force_insert=True)
    return receipt


def remove_receipt(user: User | None, receipt: Receipt) -> None:
    require(user, receipt.club_id, Role.TREASURER)
    receipt.delete()


def receipt_response(receipt: Receipt) -> HttpResponse:
    """Show a photo and download anything else, so that no file can run as one of our pages."""
    content = bytes(receipt.content)
    # An archive may bring any bytes.
    known = (found for start, found in FORMATS.items() if content.startswith(start))
    content_type, suffix = next(known, ("application/octet-stream", "bin"))
    name, is_photo = f"{receipt.voucher.date}.{suffix}", content_type.startswith("image/")
    headers = {
        "Content-Disposition": content_disposition_header(not is_photo, name),
        "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "private, no-cache",
    }
    return HttpResponse(content, content_type, headers=headers)

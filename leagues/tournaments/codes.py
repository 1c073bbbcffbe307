"""A card's or link's code is its id, signed. So it can be shown again, and is not stored."""

from uuid import UUID

from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

SIGNATURE_BYTES = 17


def signed_code(id: UUID, purpose: str, signed: str | bytes) -> str:
    signature = salted_hmac(purpose, signed, algorithm="sha256").digest()
    return urlsafe_base64_encode(id.bytes + signature[:SIGNATURE_BYTES])


def claimed_id(code: str) -> UUID | None:
    """Read the id in a code without checking it. Compare the code with that row's own."""
    try:
        return UUID(bytes=urlsafe_base64_decode(code)[:16])
    except ValueError:
        return None

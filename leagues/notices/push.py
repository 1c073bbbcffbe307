"""Web Push. Its libraries are large, so each is imported only where it is needed."""

import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import timedelta
from email.utils import parseaddr
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.cache import cache
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import is_same_domain

from leagues.notices.failures import NotSent, Rejected, Unreachable
from leagues.notices.kinds.base import Message
from leagues.notices.models import Notice, PushSubscription

SECONDS_TO_ANSWER = 10
# A message has at most 4,096 bytes, and a character up to four.
MOST_CHARACTERS = 700
GONE = (404, 410)
# Google's service keeps a message for four weeks at most.
MOST_TTL = timedelta(days=28)
# Apple asks for a new token no more than once an hour, and takes none that outlasts a day.
TOKEN_USED_FOR, TOKEN_LASTS = timedelta(hours=6), timedelta(hours=12)
# So strict that no two parsers can differ about the host.
ENDPOINT = re.compile(r"(https?)://([a-z0-9][a-z0-9.-]{0,252}(?::[0-9]{1,5})?)/[!-~]*")


def listed_host(endpoint: str) -> str | None:
    """The endpoint's host, if it is one of `PUSH_HOSTS`."""
    if not (parts := ENDPOINT.fullmatch(endpoint)):
        return None
    scheme, host = parts.groups()
    if scheme == "http":
        return host if f"http://{host}" in settings.PUSH_HOSTS else None
    patterns = (each.removeprefix("https://") for each in settings.PUSH_HOSTS)
    return host if any(is_same_domain(host, pattern) for pattern in patterns) else None


def _private_key() -> Any:
    """The key follows from the secret key, so there is no second secret to set up or back up."""
    from cryptography.hazmat.primitives.asymmetric import ec

    # 255 bits are always below the curve's order.
    number = int.from_bytes(salted_hmac("vapid", "", algorithm="sha256").digest()) // 2 + 1
    return ec.derive_private_key(number, ec.SECP256R1())


def public_key() -> str:
    """What a browser subscribes with, as its `applicationServerKey`."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = _private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def _authorization(endpoint: str) -> dict[str, str]:
    """The VAPID header, which all pushes to one service share for some hours."""
    from py_vapid import Vapid

    url = urlsplit(endpoint)
    claims = {
        "aud": f"{url.scheme}://{url.netloc}",
        "sub": f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}",
        "exp": int((timezone.now() + TOKEN_LASTS).timestamp()),
    }
    key = "vapid:" + salted_hmac("vapid audience", url.netloc).hexdigest()
    sign = partial(Vapid(_private_key()).sign, claims)
    return dict(cache.get_or_set(key, sign, TOKEN_USED_FOR.seconds) or {})


def are_keys(p256dh: str, auth: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    if not all(re.fullmatch(r"[A-Za-z0-9_-]+={0,2}", key) for key in (p256dh, auth)):
        return False
    try:
        point, secret = (urlsafe_b64decode(key + "==") for key in (p256dh, auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return (len(point), len(secret)) == (65, 16)


def send(notice: Notice, to: PushSubscription, message: Message) -> None:
    """The notice's id is its topic and its tag, so a second try replaces a first that arrived."""
    import requests
    from pywebpush import WebPushException, webpush

    if not listed_host(to.endpoint):
        raise Rejected("host not listed")
    text = "\n".join(message.lines)
    shown = {
        "title": f"{notice.club.name}: {message.title}",
        "body": text if len(text) <= MOST_CHARACTERS else f"{text[:MOST_CHARACTERS]}…",
        "url": f"/clubs/{notice.club_id}/{message.page}",
        "kind": notice.kind,
        "tag": notice.pk.hex,
    }
    try:
        with requests.Session() as session:
            # A redirect could lead to any host.
            session.max_redirects = 0
            webpush(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                json.dumps(shown, ensure_ascii=False),
                ttl=max(int(min(notice.expires_at - timezone.now(), MOST_TTL).total_seconds()), 1),
                headers={"Topic": notice.pk.hex, **_authorization(to.endpoint)},
                timeout=SECONDS_TO_ANSWER,
                requests_session=session,
            )
    except requests.TooManyRedirects:
        raise Rejected("redirect") from None
    except requests.RequestException as error:
        raise Unreachable(type(error).__name__) from None
    except WebPushException as error:
        status, wait = error.response.status_code, error.response.headers.get("Retry-After", "")
        if status in GONE:
            to.delete()
            raise Rejected("subscription gone") from None
        seconds = int(wait) if re.fullmatch(r"[0-9]{1,6}", wait) else 0
        raise NotSent(f"HTTP {status}", wait=seconds) from None

"""Reads the operator's variables. An empty one counts as unset; a wrong one says what is wanted."""

import os
import re
import warnings
from contextlib import suppress
from email.utils import parseaddr
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured


def _wrong(name: str, wanted: str) -> SystemExit:
    # Without the value, which may hold a password. Django would swallow ImproperlyConfigured.
    return SystemExit(f"{name} must be {wanted}.")


def number(name: str, default: int, *, least: int) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) < least:
        raise _wrong(name, f"a whole number from {least} to 99999")
    return int(text)


def switch(name: str) -> bool:
    text = os.environ.get(name, "").strip().lower() or "off"
    if text not in ("on", "off"):
        raise _wrong(name, "on or off")
    return text == "on"


def folder(name: str, default: str) -> Path:
    path = Path(os.environ.get(name) or default).expanduser().absolute()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _wrong(name, f"a folder that this user may write to ({error})") from None
    return path


def https_origin(name: str) -> str:
    url = os.environ.get(name, "").strip().lower().removesuffix("/").removesuffix(":443")
    if url and not re.fullmatch(r"https://[a-z0-9.-]+(:[0-9]{1,5})?", url):
        raise _wrong(name, "like https://schocken.example.org, without a path, or unset for HTTP")
    return url


def words(name: str) -> list[str]:
    return os.environ.get(name, "").lower().replace(",", " ").split()


def origins(name: str) -> list[str]:
    found = [origin.removesuffix("/") for origin in words(name)]
    if not all(re.fullmatch(r"[a-z]+://[a-z0-9.-]+(:[0-9]{1,5})?", origin) for origin in found):
        raise _wrong(name, "like https://app.example.org,http://localhost:5173, without paths")
    return found


def redis_url(name: str) -> str:
    url = os.environ.get(name, "").strip()
    if url and not url.startswith(("redis://", "rediss://", "redis+socket://")):
        raise _wrong(name, "like redis://host:6379/0, or unset")
    return url


def database(name: str, default: Path) -> dict[str, Any]:
    url = os.environ.get(name, "").strip()
    if not url:
        return {"ENGINE": "django.db.backends.sqlite3", "NAME": str(default)}
    with suppress(ValueError, KeyError), warnings.catch_warnings(action="ignore"):
        found: dict[str, Any] = environ.Env.db_url_config(url)
        if found["ENGINE"].endswith(("postgresql", "sqlite3")) and found["NAME"]:
            return found
    raise _wrong(name, "like postgres://user:password@host:5432/name, with symbols %-encoded")


def mail_server(name: str) -> dict[str, Any]:
    url = os.environ.get(name, "").strip()
    if not url:
        return {}
    with suppress(ValueError, ImproperlyConfigured):
        found: dict[str, Any] = environ.Env.email_url_config(url)
        is_smtp = url.startswith(("smtp://", "smtp+tls://", "smtp+ssl://"))
        if is_smtp and found["EMAIL_HOST"] and found["EMAIL_PORT"]:
            is_local = found["EMAIL_HOST"] in ("localhost", "127.0.0.1", "::1")
            if url.startswith("smtp://") and found["EMAIL_HOST_PASSWORD"] and not is_local:
                raise _wrong(name, "smtp+tls:// or smtp+ssl://, so that its password is encrypted")
            if not f"{found['EMAIL_HOST_USER']}{found['EMAIL_HOST_PASSWORD']}".isascii():
                # smtplib cannot send any other.
                raise _wrong(name, "given a user and a password in ASCII, without umlauts")
            return found
    raise _wrong(name, "like smtp+tls://user:password@host:587, with symbols %-encoded")


def mail_address(name: str, default: str) -> str:
    address = os.environ.get(name, "").strip() or default
    if not re.fullmatch(r"[^@\n]+@[^@\s]+", address):
        raise _wrong(name, "like schocken@example.org")
    if not parseaddr(address)[1].rpartition("@")[0].isascii():
        raise _wrong(name, "an address without umlauts before its @")
    return address

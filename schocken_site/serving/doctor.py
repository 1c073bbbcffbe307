"""What `schocken doctor` looks at. Each check says what it found, or raises `Wrong`."""

import http.client
import shutil
import smtplib
import socket
import ssl
import time
import zipfile
from collections.abc import Callable
from datetime import timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.core import mail
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone
from kombu.exceptions import OperationalError

from clubs.models import Change
from leagues.settlement.models import SettlementState
from schocken_site.celery import app
from schocken_site.serving.health import BEHIND_AFTER, HEALTH
from schocken_site.serving.nightly import OVERDUE, nightly_backups

SECONDS = 10
GIGABYTE = 1024**3
LEAST_FREE = GIGABYTE // 2


class Wrong(Exception):
    pass


class Off(Exception):
    """Not set up, which is allowed."""


def _site() -> tuple[str, int]:
    if not settings.PUBLIC_URL:
        raise Off("SCHOCKEN_URL is not set, so the site speaks plain HTTP.")
    url = urlsplit(settings.PUBLIC_URL)
    return url.hostname or "", url.port or 443


def name() -> str:
    host, port = _site()
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except OSError:
        raise Wrong(
            f"{host} is not known. Where you bought the domain, add an A record with this "
            "server's address. That can take an hour to spread."
        ) from None
    return f"{host} leads to {', '.join(sorted({str(each[4][0]) for each in found}))}."


def certificate() -> str:
    host, port = _site()
    hint = "The name must lead to this server, and ports 80 and 443 must be open. See Caddy's log."
    try:
        with (
            socket.create_connection((host, port), SECONDS) as plain,
            ssl.create_default_context().wrap_socket(plain, server_hostname=host) as secure,
        ):
            shown = secure.getpeercert() or {}
    except ssl.SSLCertVerificationError as error:
        raise Wrong(f"Browsers will refuse it: {error.verify_message}. {hint}") from None
    except ssl.SSLError:
        raise Wrong(f"There is none for {host} yet. {hint}") from None
    except OSError:
        raise Wrong(f"Nothing answers at {host}, port {port}. {hint}") from None
    start, end = (ssl.cert_time_to_seconds(str(shown[key])) for key in ("notBefore", "notAfter"))
    days = int((end - time.time()) // 86400)
    # Caddy renews when a third of its life is left.
    if end - time.time() < (end - start) / 5:
        raise Wrong(f"It ends in {days} days, and should have been renewed. {hint}")
    return f"Valid for {days} more days."


def site() -> str:
    # Caddy tries for 20 seconds before it says that the site is away.
    front = http.client.HTTPSConnection(*_site(), timeout=3 * SECONDS)
    try:
        front.request("GET", HEALTH)
        status = front.getresponse().status
    except (OSError, http.client.HTTPException):
        raise Wrong("It cannot be reached by HTTPS. Mend name and certificate first.") from None
    finally:
        front.close()
    if status != 200:
        raise Wrong(f"It answers {status}. See its log: journalctl -u schocken -n 30")
    return f"{settings.PUBLIC_URL}/ answers."


def database() -> str:
    try:
        executor = MigrationExecutor(connection)
    except Error as error:
        raise Wrong(f"It does not answer: {' '.join(str(error).split())}") from None
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise Wrong("It is not up to date. Run: schocken migrate")
    return "It answers, and is up to date."


def worker() -> str:
    if settings.REDIS_URL:
        try:
            with app.connection_for_write(transport_options={"max_retries": 0}) as broker:
                answered = app.control.ping(timeout=3, limit=1, connection=broker)
        except OperationalError:
            raise Wrong("Redis does not answer. Start it, or mend REDIS_URL.") from None
        if not answered:
            raise Wrong("No worker answers, so standings and debts stand still. Start one.")
    try:
        failing = SettlementState.objects.filter(failures__gt=0).select_related("club").first()
        late = Change.objects.filter(created_at__lt=timezone.now() - BEHIND_AFTER).count()
    except Error:
        raise Wrong("Mend the database first.") from None
    if failing:
        raise Wrong(f"Settling “{failing.club}” keeps failing. The log says why.")
    if late:
        restart = "worker and beat" if settings.REDIS_URL else "the site"
        raise Wrong(f"Standings and debts lag by over a minute. If that lasts, restart {restart}.")
    return "Standings and debts are up to date."


def mail_server() -> str:
    if not settings.SENDS_MAIL:
        raise Off("SCHOCKEN_MAIL_URL is not set, so nobody can recover a password by mail.")
    try:
        with mail.get_connection():
            return f"{settings.EMAIL_HOST} lets us in. To send a test, add --mail-to ADDRESS."
    except smtplib.SMTPAuthenticationError:
        raise Wrong("The mail server refuses the user or password in SCHOCKEN_MAIL_URL.") from None
    except OSError as error:
        where = f"{settings.EMAIL_HOST}, port {settings.EMAIL_PORT}"
        raise Wrong(f"No mail leaves by {where}: {error}. Check SCHOCKEN_MAIL_URL.") from None


def mail_to(address: str) -> str:
    mail_server()
    try:
        mail.send_mail("Schocken League", "Mail from your site arrives.\n", None, [address])
    except (OSError, ValueError) as error:
        raise Wrong(f"The test was refused: {error}. Check SCHOCKEN_MAIL_FROM.") from None
    return f"A test is on its way to {address}."


def disk() -> str:
    backups = nightly_backups()
    folders = [settings.DATA_DIR, *(each.parent for each in backups[-1:])]
    free, folder = min((shutil.disk_usage(each).free, each) for each in folders)
    if free < LEAST_FREE + 2 * sum(each.stat().st_size for each in backups[-1:]):
        raise Wrong(f"Only {free / GIGABYTE:.1f} GB are free for {folder}. Make room.")
    return f"{free / GIGABYTE:.1f} GB are free."


def backup() -> str:
    hint = "Run `schocken nightly` to make one, or to see what fails."
    if not (backups := nightly_backups()):
        raise Wrong(f"There is none in {settings.BACKUP_DIR}. {hint}")
    hours = (time.time() - backups[-1].stat().st_mtime) / 3600
    if timedelta(hours=hours) > OVERDUE:
        raise Wrong(f"The last one is {hours:.0f} hours old. {hint}")
    if not zipfile.is_zipfile(backups[-1]):
        raise Wrong(f"{backups[-1]} is damaged. {hint}")
    return f"The last is {hours:.0f} hours old; {len(backups)} of {settings.BACKUPS_KEPT} are kept."


def notices() -> str:
    if settings.LEGAL_NOTICE and settings.PRIVACY_NOTICE:
        return "Legal notice and privacy page are shown."
    text = "SCHOCKEN_LEGAL_NOTICE and SCHOCKEN_PRIVACY_NOTICE are not both set."
    raise Wrong(f"{text} A public host needs them.") if settings.HOSTING else Off(text)


CHECKS: dict[str, Callable[[], str]] = {
    "Name": name,
    "Certificate": certificate,
    "Site": site,
    "Database": database,
    "Worker": worker,
    "Mail": mail_server,
    "Disk": disk,
    "Backup": backup,
    "Notices": notices,
}

import errno
import ipaddress
from contextlib import ExitStack
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from clubs.auth.sign_in import setup_code
from schocken_site.demo import ensure_demo
from schocken_site.serving import server


class Command(BaseCommand):
    help = "Migrates, then serves the pages, the API and the admin."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets phones in")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--demo", action="store_true", help="add a club with a season played")
        parser.add_argument(
            "--processes", type=int, default=1, help="more than one pays only on PostgreSQL"
        )
        parser.add_argument(
            "--no-migrate", action="store_true", help="leave migrating to `schocken migrate`"
        )

    def handle(self, *args: Any, host: str, port: int, processes: int, **options: Any) -> None:
        if not 0 < port < 2**16:
            raise CommandError("Give a --port from 1 to 65535.")
        if not 0 < processes <= 64:
            raise CommandError("Give --processes from 1 to 64.")
        with ExitStack() as stack:
            try:
                address = stack.enter_context(server.reserved(host, port))
            except (OSError, UnicodeError) as error:
                raise CommandError(_cannot_listen(host, port, error)) from error
            _migrate(allowed=not options["no_migrate"])
            self.stdout.write("\n".join(greeting(address, port, demo=options["demo"])))
            self.stdout.flush()
        server.run(address, port, processes)


def _cannot_listen(host: str, port: int, error: Exception) -> str:
    if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
        return f"Port {port} is taken. Stop what runs there, or choose another with --port."
    return f"Cannot listen on {host}, port {port}: {error}. Check --host and --port."


def _migrate(*, allowed: bool) -> None:
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    if not allowed:
        raise CommandError("The database is not up to date. Run `schocken migrate` first.")
    call_command("migrate", verbosity=0, interactive=False)


def greeting(address: str, port: int, *, demo: bool) -> list[str]:
    ip = ipaddress.ip_address(address)
    host = "127.0.0.1" if ip.is_unspecified and ip.version == 4 else address
    if ip.version == 6:
        host = "[::1]" if ip.is_unspecified else f"[{address}]"
    url = settings.PUBLIC_URL or f"http://{host}:{port}"
    lines = [
        "Schocken League",
        f"  Pages  {url}/",
        f"  Admin  {url}/admin/",
        f"  API    {url}/api/v1/docs/",
    ]
    if ip.is_unspecified and not settings.PUBLIC_URL:
        found = server.lan_addresses() or ["<this machine's address>"]
        lines += [f"  Phones http://{lan}:{port}/ (open this one to invite them)" for lan in found]
    if demo:
        username, password = ensure_demo()
        lines += [f"  Username: {username}", f"  Password: {password}"]
    elif code := setup_code():
        lines += [
            f"Nobody can sign in yet. Create the first owner at {url}/setup/{code}/",
            "or with `schocken createsuperuser`.",
        ]
    return lines

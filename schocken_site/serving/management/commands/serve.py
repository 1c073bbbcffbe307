import errno
import os
from contextlib import ExitStack
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from clubs.base.addresses import PHONES_AT
from clubs.base.features import feature_modules
from schocken_site.serving import server
from schocken_site.serving.first_start import create_tables
from schocken_site.serving.greeting import Address, greeting

# Large, and loaded by no page.
UNUSED_STATIC = ["*.map", "redoc", "rest_framework"]


class Command(BaseCommand):
    help = "Migrates, then serves the pages, the API and the admin."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets phones in")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--demo", action="store_true", help="add a club in its second year")
        parser.add_argument(
            "--processes", type=int, default=1, help="more than one pays only on PostgreSQL"
        )
        parser.add_argument(
            "--no-migrate", action="store_true", help="leave migrating to `schocken migrate`"
        )
        parser.add_argument(
            "--published-at",
            type=Address.parse,
            metavar="ADDRESS:PORT",
            help="in a container: the address to print instead of its own",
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
            for module in feature_modules("on_start"):
                module.run()
            _collect_static_files()
            published = options["published_at"]
            shown = published or Address(ip_address(address), port)
            # A container does not know the computer's addresses.
            if not (shown.ip.is_loopback or (published and shown.ip.is_unspecified)):
                os.environ.setdefault(PHONES_AT, str(shown))
            lines = greeting(shown, in_container=bool(published), demo=options["demo"])
            self.stdout.write("\n".join(lines))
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
    if not connection.introspection.table_names():
        create_tables(executor.loader)
    call_command("migrate", verbosity=0, interactive=False)


def _collect_static_files() -> None:
    """Afresh, because another version may have used this data folder."""
    try:
        # Two servers that share the folder may start at the same moment.
        with FileLock(settings.DATA_DIR / "static.lock"):
            call_command(
                "collectstatic", "--clear", "--no-input", ignore=UNUSED_STATIC, verbosity=0
            )
    except OSError as error:
        raise CommandError(f"Cannot write to the data folder: {error}.") from error

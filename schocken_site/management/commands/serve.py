from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandParser
from django.db import connections
from granian import Granian
from granian.constants import Interfaces

from clubs.sign_in import setup_code
from leagues.tasks import sweep
from schocken_site.demo import ensure_demo


class Command(BaseCommand):
    help = "Migrates, then serves the pages, the API and the admin."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets phones in")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--demo", action="store_true", help="add a club with a season played")

    def handle(self, *args: Any, host: str, port: int, demo: bool, **options: Any) -> None:
        call_command("migrate", verbosity=0, interactive=False)
        url = f"http://{host}:{port}"
        lines = [
            "Schocken League",
            f"  Pages  {url}/",
            f"  Admin  {url}/admin/",
            f"  API    {url}/api/v1/docs/",
        ]
        if demo:
            username, password = ensure_demo()
            lines += [f"  Username: {username}", f"  Password: {password}"]
        elif code := setup_code():
            lines += [
                f"Nobody can sign in yet. Create the first owner at {url}/setup/{code}/",
                "or with `schocken createsuperuser`.",
            ]
        sweep()
        self.stdout.write("\n".join(lines))
        self.stdout.flush()
        connections.close_all()
        Granian(
            "schocken_site.wsgi:application",
            address=host,
            port=port,
            interface=Interfaces.WSGI,
            blocking_threads=8,
            log_enabled=False,
        ).serve()

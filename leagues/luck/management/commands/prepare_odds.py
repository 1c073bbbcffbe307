import argparse
import os
import threading
from importlib import import_module
from typing import Any

from django.core.management import BaseCommand, CommandParser

from leagues.luck.preparer import work


class Command(BaseCommand):
    help = "Prepares the odds that somebody waits for. The site runs this by itself."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--as-child", action="store_true", help=argparse.SUPPRESS)

    def handle(self, *args: Any, **options: Any) -> None:
        if options["as_child"]:
            # On Windows, loading NumPy hangs while another thread reads standard input.
            import_module("numpy")
            threading.Thread(target=_end_with_parent, daemon=True).start()
        work()


def _end_with_parent() -> None:
    """The parent holds the other end of standard input, and writes nothing."""
    os.read(0, 1)
    os._exit(0)

import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from clubs.base.features import feature_modules
from schocken_site.serving.backups import restore_backup


class Command(BaseCommand):
    help = "Restores a whole install from a file that `backup` wrote. Stop the site first."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="the backup, or - for standard input")
        parser.add_argument("--replace", action="store_true", help="give up what is there now")

    def handle(self, *args: Any, file: str, replace: bool, **options: Any) -> None:
        try:
            with sys.stdin.buffer if file == "-" else Path(file).open("rb") as backup:
                restore_backup(backup, replace=replace)
        except OSError as error:
            raise CommandError(f"Cannot restore {file}: {error.strerror}.") from error
        for module in feature_modules("on_restore"):
            module.run()
        self.stdout.write("Restored. Start the site again.")

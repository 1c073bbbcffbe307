import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from schocken_site.serving.backups import write_backup
from schocken_site.whole_files import write_whole


class Command(BaseCommand):
    help = "Writes the whole install to one file, while the site runs."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a new file, or - for standard output")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            if file == "-":
                write_backup(sys.stdout.buffer)
            elif Path(file).exists():
                raise CommandError(f"{file} exists. Name a new file.")
            else:
                with write_whole(Path(file)) as backup:
                    write_backup(backup)
                self.stdout.write(f"Backed up to {file}.")
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error

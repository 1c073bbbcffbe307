import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from schocken_site.serving.backups import write_backup


class Command(BaseCommand):
    help = "Writes the whole install to one file, while the site runs."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a new file, or - for standard output")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            if file == "-":
                write_backup(sys.stdout.buffer)
            else:
                _write_whole(Path(file))
                self.stdout.write(f"Backed up to {file}.")
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error


def _write_whole(path: Path) -> None:
    """A backup that fails leaves no file that looks like one."""
    if path.exists():
        raise CommandError(f"{path} exists. Name a new file.")
    with TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, "backup")
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            write_backup(file)
            file.flush()
            os.fsync(file.fileno())
        draft.rename(path)

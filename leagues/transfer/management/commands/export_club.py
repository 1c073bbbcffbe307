from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from leagues.transfer.archive.export import write_archive
from leagues.transfer.management.operator import OperatorCommand, find_club


class Command(OperatorCommand):
    help = "Writes a whole club, without credentials, to an archive for restore_club."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("club", help="its name or id")
        parser.add_argument("file", type=Path, help="a new file, such as club.jsonl.gz")

    def handle(self, *args: Any, club: str, file: Path, **options: Any) -> None:
        found = find_club(club)
        file.touch(mode=0o600, exist_ok=False)
        try:
            with file.open("wb") as target:
                write_archive(None, found.id, target)
        except BaseException:
            file.unlink()
            raise
        self.say(f"Wrote {found} to {file}.")

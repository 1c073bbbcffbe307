from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from tqdm import tqdm

from leagues.settlement.services import settle
from leagues.transfer.management.operator import OperatorCommand
from schocken_site.hosting.arriving import restore


class Command(OperatorCommand):
    help = "Restores a club from its archive: everything or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, verbosity: int, **options: Any) -> None:
        with (
            file.open("rb") as source,
            tqdm(desc="Restoring", unit=" rows", disable=not verbosity, leave=False) as bar,
        ):
            club = restore(source, bar.update)
            settle(club.id)
        self.say(f"Restored {club} ({club.id}) with {club.games.count()} games.")
        self.say("Sign in as a superuser (schocken createsuperuser) and invite its members again.")

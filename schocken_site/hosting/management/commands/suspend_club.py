from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError

from leagues.transfer.management.operator import OperatorCommand, find_club
from schocken_site.hosting.operating import set_suspended


class Command(OperatorCommand):
    help = "Closes a club to all its members, links and public pages. Nothing is deleted."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("club", help="its name or id")
        parser.add_argument("--lift", action="store_true", help="open it again")

    def handle(self, *args: Any, club: str, lift: bool, **options: Any) -> None:
        if not (settings.HOSTING or lift):
            raise CommandError("This site hosts no clubs: SCHOCKEN_HOSTING is off.")
        found = find_club(club)
        set_suspended(found, not lift)
        self.say(f"{found} is {'open again' if lift else 'suspended'}.")

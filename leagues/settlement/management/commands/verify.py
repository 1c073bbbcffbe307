from typing import Any

from django.core.management.base import CommandError

from leagues.settlement.management.club_command import ClubCommand
from leagues.settlement.verifying import lasting_differences


class Command(ClubCommand):
    help = "Replays every game, and compares rows, standings and ledger. Mends nothing."

    def handle(self, *args: Any, **options: Any) -> None:
        found = 0
        for club in self.clubs(options["club"]):
            for difference in lasting_differences(club.id):
                found += 1
                self.stdout.write(f"{club}: {difference}")
            self.stdout.write(
                f"{club}: games checked: {club.games(manager='with_tournaments').count()}"
            )
        if found:
            raise CommandError(f"Differences: {found}. Try `schocken rebuild`.")
        self.stdout.write("No differences.")

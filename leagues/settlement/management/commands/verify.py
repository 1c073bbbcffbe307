from typing import Any

from django.core.management.base import CommandError

from leagues.settlement.management.club_command import ClubCommand
from leagues.settlement.pending import is_stale
from leagues.settlement.verifying import differences


class Command(ClubCommand):
    help = "Replays every game, and compares rows, standings and ledger. Changes nothing."

    def handle(self, *args: Any, **options: Any) -> None:
        found = 0
        for club in self.clubs(options["club"]):
            if is_stale(club.id):
                self.stdout.write(f"{club}: a settlement is outstanding and may mend these.")
            for difference in differences(club.id):
                found += 1
                self.stdout.write(f"{club}: {difference}")
            self.stdout.write(
                f"{club}: games checked: {club.games(manager='with_tournaments').count()}"
            )
        if found:
            raise CommandError(f"Differences: {found}. Try `schocken rebuild`.")
        self.stdout.write("No differences.")

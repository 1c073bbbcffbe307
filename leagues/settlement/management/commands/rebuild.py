from typing import Any

from leagues.settlement.management.club_command import ClubCommand
from leagues.settlement.services import rebuild


class Command(ClubCommand):
    help = "Derives games' rows, standings and balances from the log again. The ledger only grows."

    def handle(self, *args: Any, **options: Any) -> None:
        for club in self.clubs(options["club"]):
            rebuild(club.id)
            self.stdout.write(
                f"{club}: games rebuilt: {club.games(manager='with_tournaments').count()}"
            )

from typing import Any

from clubs.base.changes import note_change
from games import rebuilding
from leagues.settlement import services
from leagues.settlement.management.club_command import ClubCommand, games_one_by_one


class Command(ClubCommand):
    help = "Derives games' rows, standings and balances from the log again. The ledger only grows."

    def handle(self, *args: Any, **options: Any) -> None:
        for club in self.clubs(options["club"]):
            for game in games_one_by_one(club):
                rebuilding.rebuild(game.id)
            note_change(club.id, dues=True)
            # Not left to a worker: the operator waits for the result, and for any error.
            services.settle(club.id)
            self.stdout.write(f"{club}: games rebuilt: {club.games.count()}")

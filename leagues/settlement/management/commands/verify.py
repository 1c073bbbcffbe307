from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from django.core.management.base import CommandError
from django.db import DatabaseError

from clubs.models import Club
from games import rebuilding
from leagues.money import booking
from leagues.seasons import audit
from leagues.settlement.management.club_command import ClubCommand, games_one_by_one

T = TypeVar("T")


class Command(ClubCommand):
    help = "Replays every game, and compares rows, standings and ledger. Changes nothing."

    def handle(self, *args: Any, **options: Any) -> None:
        found = 0
        for club in self.clubs(options["club"]):
            if club.changes.exists():
                self.stdout.write(f"{club}: a settlement is outstanding and may mend these.")
            for difference in _differences(club):
                found += 1
                self.stdout.write(f"{club}: {difference}")
            self.stdout.write(f"{club}: games checked: {club.games.count()}")
        if found:
            raise CommandError(f"Differences: {found}. Try `schocken rebuild`.")
        self.stdout.write("No differences.")


def _differences(club: Club) -> Iterator[str]:
    for game in games_one_by_one(club):
        yield from _reported(
            f"game {game.id}", lambda id: [t for _, t in rebuilding.differences([id])], game.id
        )
    yield from _reported("standings", audit.differences, club.id)
    yield from _reported("ledger", booking.differences, club.id)


def _reported(part: str, compare: Callable[[T], Iterable[str]], subject: T) -> Iterator[str]:
    """Damaged data can break any reader, and is just what this command is there to find."""
    try:
        for difference in compare(subject):
            yield f"{part}: {difference}"
    except DatabaseError:
        raise
    except Exception as damage:
        yield f"{part}: cannot be read ({damage!r})"

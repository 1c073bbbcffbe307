from argparse import ArgumentParser
from collections.abc import Iterator
from uuid import UUID

from django.core.management.base import BaseCommand, CommandError

from clubs.models import Club
from games.models import Game


class ClubCommand(BaseCommand):
    """A command for every club, or for one."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--club", type=UUID, metavar="ID", help="only this club")

    def clubs(self, club_id: UUID | None) -> list[Club]:
        clubs = list(Club.objects.filter(id=club_id) if club_id else Club.objects.all())
        if club_id and not clubs:
            known = "".join(f"\n  {club.id}  {club}" for club in Club.objects.all())
            raise CommandError(f"There is no club {club_id}. The clubs are:{known}", returncode=2)
        return clubs


def games_one_by_one(club: Club) -> Iterator[Game]:
    """Each is read when its turn comes: no cursor stays open, and no game is stale by then."""
    for day in sorted(set(club.evenings.values_list("date", flat=True))):
        of_day = Game.objects.filter(evening__club=club, evening__date=day)
        for game_id in of_day.values_list("id", flat=True):
            yield Game.objects.get(id=game_id)

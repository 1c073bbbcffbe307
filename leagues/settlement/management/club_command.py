from argparse import ArgumentParser
from uuid import UUID

from django.core.management.base import BaseCommand, CommandError

from clubs.models import Club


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

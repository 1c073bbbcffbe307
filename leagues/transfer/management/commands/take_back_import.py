from argparse import ArgumentParser
from typing import Any
from uuid import UUID

from django.core.management.base import CommandError

from leagues.transfer.importing.taking_back import take_back
from leagues.transfer.management.operator import OperatorCommand
from leagues.transfer.models import Import


class Command(OperatorCommand):
    help = "Voids the games of an import and reverses its opening balances."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("id", type=UUID, help="the import's id")

    def handle(self, *args: Any, id: UUID, **options: Any) -> None:
        record = Import.objects.filter(id=id).first()
        if record is None:
            standing = Import.objects.filter(taken_back_at=None).select_related("club")
            choices = "".join(f"\n  {each.id}  {each.club}: {each}" for each in standing)
            raise CommandError(f"There is no such import.{choices}")
        take_back(None, record)
        self.say(f"Taken back: {record.games} games and {record.balances} opening balances.")

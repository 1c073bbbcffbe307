"""What the commands for a club's records share."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django.core.management.base import BaseCommand, CommandError

from clubs.base.refusals import Refused
from clubs.models import Club
from clubs.names import name_key


class OperatorCommand(BaseCommand):
    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except Refused as refusal:
            raise CommandError(refusal.detail) from refusal
        except OSError as error:
            raise CommandError(f"{error.filename or 'File'}: {error.strerror}") from error

    def say(self, text: str) -> None:
        """Print the text, even on a terminal that cannot show every name."""
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        self.stdout.write(text.encode(encoding, "backslashreplace").decode(encoding))


def find_club(name_or_id: str) -> Club:
    clubs = list(Club.objects.all())
    found = [club for club in clubs if name_key(club.name) == name_key(name_or_id)]
    with suppress(ValueError):
        found = [club for club in clubs if club.id == UUID(name_or_id)]
    if len(found) != 1:
        choices = "".join(f"\n  {club.id}  {club.name}" for club in clubs) or " none yet."
        raise CommandError(f"Name one club by its name or id. There are:{choices}")
    return found[0]

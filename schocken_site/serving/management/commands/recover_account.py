from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db.models import Q

from clubs.auth.accounts import recovery_path
from clubs.models import Membership, Role, User


class Command(BaseCommand):
    help = "Prints a link that lets somebody who is locked out back in, once and within an hour."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("who", help="a user name or address; a club's name lists its owners")

    def handle(self, *args: Any, who: str, **options: Any) -> None:
        named = Q(username=who) | Q(email__iexact=who) & ~Q(email="")
        user = User.objects.filter(named, is_active=True).first()
        if user is None:
            raise CommandError(_owners_of(who))
        self.stdout.write(f"Give this link to {user} alone. It works once, within an hour:")
        self.stdout.write((settings.PUBLIC_URL or "http://<this site>") + recovery_path(user))


def _owners_of(club_name: str) -> str:
    owners = Membership.objects.filter(
        club__name__icontains=club_name, role=Role.OWNER, user__is_active=True
    )
    lines = [f"  {owner.user.username}  ({owner.name}, {owner.club})" for owner in owners[:50]]
    if not lines:
        return "No account has this name or address, and no club of this name has an owner."
    return "\n".join(["Run it again with the user name of one of these owners:", *lines])

from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db.models import Q

from clubs.auth.accounts import recovery_path
from clubs.auth.sign_in import named
from clubs.models import Membership, Role, User
from clubs.names import name_key


class Command(BaseCommand):
    help = "Prints a link that lets somebody who is locked out back in, once and within an hour."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "who", help="a user name or address; a person's or a club's name lists accounts"
        )

    def handle(self, *args: Any, who: str, **options: Any) -> None:
        users = User.objects.filter(is_active=True)
        alike = named(who) | Q(email__iexact=who) & ~Q(email="")
        found = users.filter(username=who) or users.filter(alike)
        if len(found) != 1:
            raise CommandError(_choices([f"  {user}" for user in found] or _known_as(who)))
        user = found[0]
        self.stdout.write(f"Give this link to {user} alone. It works once, within an hour:")
        self.stdout.write((settings.PUBLIC_URL or "http://<this site>") + recovery_path(user))


def _known_as(name: str) -> list[str]:
    """List the people whom a club calls so, and the owners of clubs of this name."""
    held = Membership.objects.filter(user__is_active=True).select_related("user", "player", "club")
    key = name_key(name)
    return [
        f"  {each.user.username}  ({each.name}, {each.club})"
        for each in held.iterator()
        if key in name_key(each.name)
        or (each.role == Role.OWNER and key in name_key(each.club.name))
    ]


def _choices(lines: list[str]) -> str:
    if not lines:
        return "No account has this name or address, and no club of this name has an owner."
    return "\n".join(["Run it again with one of these user names:", *lines[:50]])

from contextlib import suppress
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import Error

from clubs.auth.sign_in import setup_code
from schocken_site.serving import doctor


class Command(BaseCommand):
    help = (
        "Says what is wrong with name, certificate, site, database, worker, mail, disk or backup."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--mail-to", metavar="ADDRESS", help="also send a test mail")

    def handle(self, *args: Any, mail_to: str | None, **options: Any) -> None:
        checks = doctor.CHECKS | ({"Mail": partial(doctor.mail_to, mail_to)} if mail_to else {})
        wrong = []
        for what, check in checks.items():
            try:
                verdict, found = "ok", check()
            except doctor.Off as off:
                verdict, found = "off", str(off)
            except doctor.Wrong as fault:
                verdict, found = "WRONG", str(fault)
                wrong.append(what.lower())
            self.stdout.write(f"{verdict:6}{what:13}{found}")
        with suppress(Error):
            if settings.PUBLIC_URL and (code := setup_code()):
                link = f"{settings.PUBLIC_URL}/setup/{code}/"
                self.stdout.write(f"\nNobody can sign in yet. Create the first owner at\n{link}")
        if wrong:
            raise CommandError(f"Wrong: {', '.join(wrong)}.")

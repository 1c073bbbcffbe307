from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.utils import timezone
from knox.models import AuthToken

from clubs.auth.limits import forget_old_attempts
from clubs.models import Code
from schocken_site.serving.nightly import back_up


class Command(BaseCommand):
    help = "Backs up into SCHOCKEN_BACKUP_DIR, and deletes old backups and expired sign-ins."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            self.stdout.write(f"Backed up to {back_up()}.")
        except OSError as error:
            raise CommandError(
                f"Cannot write to {settings.BACKUP_DIR}: {error.strerror}."
            ) from error
        call_command("clearsessions")
        AuthToken.objects.filter(expiry__lt=timezone.now()).delete()
        Code.objects.filter(expires_at__lt=timezone.now()).delete()
        forget_old_attempts()

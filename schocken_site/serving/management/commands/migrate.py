from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.core.management.commands import migrate
from django.db.models.signals import pre_migrate

from schocken_site.serving.backups import has_install
from schocken_site.serving.nightly import back_up_before_migrating


class Command(migrate.Command):
    help = "Backs up into SCHOCKEN_BACKUP_DIR, then brings the database up to date."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--no-backup", action="store_true", help="if you have just made one")

    def handle(self, *args: Any, no_backup: bool = False, **options: Any) -> None:
        # Django sends the signal once for each app, when it knows what is to be migrated.
        once = apps.get_app_config("clubs")
        if not no_backup:
            pre_migrate.connect(self._back_up, once)
        try:
            super().handle(*args, **options)
        finally:
            pre_migrate.disconnect(self._back_up, once)

    def _back_up(self, plan: list[Any], verbosity: int, **signal: Any) -> None:
        if not (plan and has_install()):
            return
        try:
            path = back_up_before_migrating()
        except (OSError, CommandError) as error:
            raise CommandError(
                f"Nothing was migrated, because no backup could be made in {settings.BACKUP_DIR}: "
                f"{error}\nMend that, or make your own and run `schocken migrate --no-backup`."
            ) from error
        if verbosity:
            self.stdout.write(f"Backed up to {path}.")

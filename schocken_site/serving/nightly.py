"""The backups that are made each night, of which a stated number is kept."""

from pathlib import Path

from django.conf import settings
from django.utils import timezone

from schocken_site.serving.backups import write_backup
from schocken_site.whole_files import write_whole


def nightly_backups() -> list[Path]:
    """Oldest first."""
    return sorted(Path(settings.BACKUP_DIR).glob("nightly-????-??-??.zip"))


def back_up() -> Path:
    """One a day, so that running it often pushes no older day out. Old ones go only after that."""
    path = Path(settings.BACKUP_DIR, f"nightly-{timezone.localdate()}.zip")
    with write_whole(path) as file:
        write_backup(file)
    others = [each for each in nightly_backups() if each != path]
    for old in others[: max(len(others) + 1 - settings.BACKUPS_KEPT, 0)]:
        old.unlink()
    return path

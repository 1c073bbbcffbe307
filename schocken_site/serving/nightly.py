"""The backups that the site makes unasked: one a night, and one before each migration."""

import shutil
from datetime import UTC, datetime, time, timedelta
from pathlib import Path

from django.conf import settings
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from schocken_site.serving.backups import write_backup
from schocken_site.whole_files import DRAFTS, write_whole

NIGHT = time(4, 30)
OVERDUE = timedelta(hours=26)
KEPT_BEFORE_MIGRATIONS = 3


def nightly_backups() -> list[Path]:
    """Oldest first."""
    return sorted(Path(settings.BACKUP_DIR).glob("nightly-????-??-??.zip"))


def last_backup_at() -> datetime | None:
    backups = nightly_backups()
    return _changed_at(backups[-1]) if backups else None


def _changed_at(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime, UTC)


def tonights_backup() -> Path:
    """A day begins at `NIGHT`. If the site is off then, its backup is made when it starts."""
    now = timezone.localtime(timezone=timezone.get_default_timezone())
    day = now.date() - timedelta(days=now.time() < NIGHT)
    return Path(settings.BACKUP_DIR, f"nightly-{day}.zip")


def back_up() -> Path:
    """Keep one a day, so that running it often pushes no older day out."""
    return _write(tonights_backup(), nightly_backups(), settings.BACKUPS_KEPT)


def back_up_before_migrating() -> Path:
    """Keep one for each schema, so that a migration that keeps failing pushes no older one out."""
    folder, applied = Path(settings.BACKUP_DIR), MigrationRecorder.Migration.objects.count()
    earlier = sorted(folder.glob("before-migration-????.zip"))
    return _write(folder / f"before-migration-{applied:04}.zip", earlier, KEPT_BEFORE_MIGRATIONS)


def _write(path: Path, earlier: list[Path], kept: int) -> Path:
    """The oldest go only once the new one is whole."""
    # Not its parents: they may be a disk that is not plugged in.
    path.parent.mkdir(mode=0o700, exist_ok=True)
    for draft in path.parent.glob(f"{DRAFTS}*"):
        if timezone.now() - _changed_at(draft) > OVERDUE:
            shutil.rmtree(draft, ignore_errors=True)
    with write_whole(path) as file:
        write_backup(file)
    others = [each for each in earlier if each != path]
    for old in others[: max(len(others) + 1 - kept, 0)]:
        old.unlink(missing_ok=True)
    return path

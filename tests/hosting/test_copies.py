"""What an owner is told about backups."""

import os
from datetime import timedelta

from django.utils import timezone

from tests.hosting.test_founding import browser_of
from tests.web.reading import text_of

REMINDER = "Keep a copy of the club elsewhere"


def test_an_owner_is_reminded_until_the_archive_is_downloaded(pub, settings, time_machine):
    settings.HOSTING = False
    owner, home = browser_of(pub.owner.user), f"/clubs/{pub.id}/"
    assert REMINDER not in text_of(owner.get(home))
    for _round in range(2):
        time_machine.move_to(timezone.now() + timedelta(days=61))
        assert REMINDER in text_of(owner.get(home))
        assert REMINDER not in text_of(browser_of(pub.member.user).get(home))
        assert owner.get(f"{home}hosting/archive/").getvalue()
        assert REMINDER not in text_of(owner.get(home))


def test_an_owner_sees_the_last_backup_or_that_it_is_missing(pub, settings, tmp_path):
    settings.BACKUP_DIR, backup = str(tmp_path), tmp_path / "nightly-2026-01-09.zip"
    owner, page = browser_of(pub.owner.user), f"/clubs/{pub.id}/settings/"
    assert "backup is missing" in text_of(owner.get(page))
    backup.touch()
    for hours, is_missing in [(1, False), (27, True)]:
        os.utime(backup, (0, timezone.now().timestamp() - hours * 3600))
        said = text_of(owner.get(page))
        assert "Last automatic backup" in said
        assert ("backup is missing" in said) is is_missing
    assert str(tmp_path) not in said

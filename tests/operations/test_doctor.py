"""`schocken doctor` and `schocken nightly`. Name and certificate are in test_https.py."""

import os
import time
import zipfile
from datetime import timedelta
from io import StringIO

import pytest
from aiosmtpd.smtp import AuthResult
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone
from knox.models import AuthToken

from clubs.models import Attempt, Change, Code
from leagues.settlement.models import SettlementState
from schocken_site.serving import doctor
from schocken_site.serving.nightly import tonights_backup
from tests.mailbox import Mailbox
from tests.operations.processes import Worker
from tests.operations.test_https import fault
from tests.servers import free_port


def run(*command):
    said = StringIO()
    call_command(*command, stdout=said)
    return said.getvalue()


@pytest.fixture
def backed_up(settings, tmp_path):
    settings.BACKUP_DIR = str(tmp_path)
    zipfile.ZipFile(tonights_backup(), "w").close()
    os.utime(tonights_backup(), (0, time.time()))


def test_what_is_not_set_up_is_no_fault_but_a_host_needs_its_notices(db, settings, backed_up):
    settings.SENDS_MAIL = False
    verdicts = {line.split()[1]: line.split()[0] for line in run("doctor").splitlines()}
    fine = [what for what in verdicts if verdicts[what] == "ok"]
    assert fine == ["Database", "Worker", "Disk", "Backup"]
    settings.HOSTING = True
    with pytest.raises(CommandError, match=r"Wrong: notices\."):
        run("doctor")


def test_mail(db, settings, backed_up):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    assert "No mail leaves by 127.0.0.1" in fault(doctor.mail_server)

    def check(server, session, envelope, mechanism, given):
        return AuthResult(success=given.password == b"right", handled=False)

    with Mailbox(authenticator=check, auth_require_tls=False) as box:
        settings.EMAIL_PORT, settings.EMAIL_HOST_USER = box.port, "wirt"
        settings.EMAIL_HOST_PASSWORD = "wrong"
        assert "refuses the user or password" in fault(doctor.mail_server)
        settings.EMAIL_HOST_PASSWORD = "right"
        run("doctor", "--mail-to", "wirt@example.org")
        assert [message["To"] for message in box.take()] == ["wirt@example.org"]
        settings.EMAIL_USE_TLS = True
        assert "STARTTLS" in fault(doctor.mail_server)


def test_a_lag_a_failing_club_and_a_full_disk(pub, monkeypatch):
    Change.objects.create(club=pub.club, created_at=timezone.now() - timedelta(minutes=2))
    assert "restart the site" in fault(doctor.worker)
    SettlementState.objects.update(failures=3)
    assert "“Zum Anker” keeps failing" in fault(doctor.worker)
    monkeypatch.setattr(doctor, "LEAST_FREE", 2**60)
    assert "Make room" in fault(doctor.disk)


@pytest.mark.processes
def test_a_worker_or_redis_that_is_away(new_install, redis):
    install = new_install("sqlite", REDIS_URL=redis.url())
    assert "No worker answers" in install.schocken("doctor", check=False).stdout
    worker = Worker(install).start()
    assert "debts are up to date" in install.schocken("doctor", check=False).stdout
    worker.kill()
    redis.stop()
    assert "Redis does not answer" in install.schocken("doctor", check=False).stdout


@pytest.mark.django_db(transaction=True)
def test_each_night_keeps_so_many_backups_and_forgets_what_expired(
    machine_clock, pub, settings, tmp_path
):
    settings.BACKUP_DIR, settings.BACKUPS_KEPT = str(tmp_path), 3
    assert "There is none" in fault(doctor.backup)
    old = [f"nightly-2020-01-0{day}.zip" for day in range(1, 5)]
    for name in [*old, "mine.zip"]:
        (tmp_path / name).touch()
    assert "is damaged" in fault(doctor.backup)
    os.utime(tmp_path / old[-1], (0, time.time() - 50 * 3600))
    assert "50 hours old" in fault(doctor.backup)

    pub.member.post("auth/codes/")
    Client().force_login(pub.member.user)
    long_ago = timezone.now() - timedelta(days=2)
    expired = {Session: "expire_date", AuthToken: "expiry", Code: "expires_at", Attempt: "at"}
    for model, field in expired.items():
        assert model.objects.update(**{field: long_ago})
    active = pub.owner
    (tmp_path / "schocken-draft-of-a-killed-process").mkdir()
    os.utime(tmp_path / "schocken-draft-of-a-killed-process", (0, long_ago.timestamp()))
    run("nightly")
    run("nightly")
    *kept, new = sorted(tmp_path.iterdir())
    assert [each.name for each in kept] == ["mine.zip", *old[-2:]]
    with zipfile.ZipFile(new) as backup:
        assert b"Zum Anker" in backup.read(backup.namelist()[0])
    assert doctor.backup() == "The last is 0 hours old; 3 of 3 are kept."
    assert [model.objects.count() for model in expired] == [0, 1, 0, 0]
    assert active.read("auth/me/")

    settings.BACKUP_DIR = str(tmp_path / "unplugged" / "backups")
    with pytest.raises(CommandError, match="Cannot write to"):
        run("nightly")

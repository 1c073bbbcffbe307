"""Notices leave a real worker and a real web process, and a push service hangs meanwhile."""

from datetime import timedelta

import pytest
from django.db import connection

from clubs.models import Change
from leagues.notices.models import Notice
from tests.mailbox import Mailbox
from tests.operations.processes import Install, Site, Worker
from tests.pub import Pub
from tests.push_service import PushService
from tests.servers import wait_for

pytestmark = pytest.mark.processes


def worker(install, request):
    """With one process, and beat."""
    redis = request.getfixturevalue("redis")
    return Worker(install, (*Worker.COMMAND, "--beat"), REDIS_URL=redis.url())


def embedded(install, request):
    return Site(install)


@pytest.mark.parametrize("sender", [worker, embedded])
def test_a_hanging_push_service_delays_neither_settlement_nor_mail(
    transactional_db, settings, request, sender
):
    name, postgres = connection.settings_dict["NAME"], settings.TEST_POSTGRES
    with (
        PushService() as service,
        Mailbox() as mailbox,
        Install(
            DATABASE_URL=postgres.url(name) if postgres else f"sqlite:///{name}",
            SCHOCKEN_SECRET_KEY=settings.SECRET_KEY,
            SCHOCKEN_SWEEP_SECONDS="1",
            SCHOCKEN_PUSH_HOSTS=service.origin,
            SCHOCKEN_URL="https://schocken.example.org",
            SCHOCKEN_MAIL_URL=f"smtp://127.0.0.1:{mailbox.port}",
            no_proxy="127.0.0.1",
        ) as install,
    ):
        settings.PUSH_HOSTS, pub = [service.origin], Pub("Zum Anker")
        club, phone = f"clubs/{pub.id}/", pub.member
        pub.owner.patch(club, {"calendar": True, "notices": True})
        phone.user.email = "a@example.org"
        phone.user.save()
        phone.put(f"{club}push-subscription/", service.subscription())
        phone.patch(f"{club}notice-choices/", {way: ["coming_evening"] for way in ("push", "mail")})
        tomorrow = pub.club.today() + timedelta(days=1)
        pub.owner.create("planned-evenings/", club=pub.id, date=tomorrow, time="12:00")

        service.answering.clear()
        sender(install, request).start()
        wait_for(lambda: service.requests and mailbox.received)
        Change.objects.create(club=pub.club)
        wait_for(lambda: not Change.objects.exists())
        assert Notice.objects.get(channel="push").state == "sending"
        service.answering.set()
        wait_for(lambda: not Notice.objects.exclude(state="sent").exists())
        titles = [each["title"] for each in service.shown] + [
            m["Subject"] for m in mailbox.received
        ]
        assert titles == ["Zum Anker: The coming evening"] * 2

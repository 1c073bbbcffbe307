from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from leagues.notices import sending, watching
from leagues.notices.models import Watch
from tests.mailbox import Mailbox
from tests.push_service import PushService


@pytest.fixture
def service(settings):
    with PushService() as service:
        settings.PUSH_HOSTS = [service.origin]
        yield service


@pytest.fixture
def mailbox(settings):
    with Mailbox() as mailbox:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", mailbox.port
        settings.PUBLIC_URL = "https://schocken.example.org"
        yield mailbox


class Post:
    """The pub's notices, a clock in March 2027, and the timer's work done by hand."""

    def __init__(self, pub, service, clock):
        self.pub, self.service, self.clock = pub, service, clock

    def set_clock(self, day, hour, minute=0):
        then = datetime(2027, 3, 1, hour, minute, tzinfo=ZoneInfo("Europe/Berlin"))
        self.clock.move_to((then + timedelta(days=day - 1)).timestamp())

    def choose(self, phone=None, **choices):
        return (phone or self.pub.member).patch(f"clubs/{self.pub.id}/notice-choices/", choices)

    def subscribe(self, phone=None, **changes):
        body = self.service.subscription() | changes
        return (phone or self.pub.member).put(f"clubs/{self.pub.id}/push-subscription/", body)

    def pushed(self, *clock):
        if clock:
            self.set_clock(*clock)
        watching.look_at_clubs()
        for host in set(sending.due().values_list("host", flat=True)):
            sending.send_to(host)
        return self.service.take()

    def titles(self, *clock):
        return sorted(each["title"].removeprefix("Zum Anker: ") for each in self.pushed(*clock))

    def look_again(self):
        Watch.objects.update(look_at=timezone.now())


@pytest.fixture
def post(pub, service, time_machine):
    post = Post(pub, service, time_machine)
    post.set_clock(1, 12)
    pub.owner.patch(f"clubs/{pub.id}/", {"calendar": True, "notices": True})
    pub.club.refresh_from_db()
    pub.member.user.email = "a@example.org"
    pub.member.user.save()
    assert post.subscribe().status_code == 200
    return post

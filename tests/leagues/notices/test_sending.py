import subprocess
import sys

import pytest
from django.test import Client
from py_vapid import Vapid

from leagues.notices import push
from leagues.notices.models import Choice, Notice, PushSubscription
from tests.pub import refusal
from tests.push_service import PushService


def ask_for_trial(pub):
    assert pub.member.post(f"clubs/{pub.id}/notices/trial/").json()["queued"]


def test_a_failed_push_is_tried_again_and_a_gone_subscription_dropped(post, pub, service):
    service.answers = [(503, {}), (429, {"Retry-After": "3600"})]
    ask_for_trial(pub)
    assert service.requests == []
    for clock, requests, shown in [((), 1, 0), ((), 1, 0), ((1, 13), 2, 0), ((1, 14), 2, 0)]:
        Notice.objects.update(expires_at="2027-03-02T00:00Z")
        assert (len(post.pushed(*clock)), len(service.requests)) == (shown, requests)
    assert post.titles(1, 14, 5) == ["A trial notice"]
    assert post.titles(1, 20) == []
    assert len({request["Topic"] for request in service.requests}) == 1
    signed = service.requests[-1]["Authorization"]
    assert Vapid.verify(signed)
    assert signed.endswith(pub.member.read(f"clubs/{pub.id}/notice-choices/")["push_key"])

    service.answers = [(410, {})]
    ask_for_trial(pub)
    post.pushed()
    assert not PushSubscription.objects.exists()
    listed = pub.member.read(f"clubs/{pub.id}/notices/")["results"]
    assert [(each["state"], each["tries"]) for each in listed] == [("failed", 1), ("sent", 3)]
    assert pub.owner.read(f"clubs/{pub.id}/notices/")["results"] == []


def test_a_notice_whose_process_was_killed_is_tried_again_under_its_id(post, pub, monkeypatch):
    ask_for_trial(pub)
    with monkeypatch.context() as killed:
        killed.setattr(push, "send", lambda *arguments: sys.exit())
        with pytest.raises(SystemExit):
            post.pushed()
    assert post.pushed(1, 12, 5) == []
    (shown,) = post.pushed(1, 12, 11)
    notice = Notice.objects.get()
    assert (shown["tag"], notice.state, notice.tries) == (notice.pk.hex, "sent", 2)


def test_pushes_to_one_service_share_their_token_for_some_hours(post, pub, service):
    for hour in (12, 14, 19):
        post.set_clock(1, hour)
        ask_for_trial(pub)
        post.pushed()
    first, second, third = (request["Authorization"] for request in service.requests)
    assert first == second != third


def test_a_push_reaches_no_host_but_the_listed(post, pub, service, settings):
    with PushService() as other:
        elsewhere = other.subscription()["endpoint"]
        assert refusal(post.subscribe(endpoint=elsewhere))[1] == "unknown_push_service"
        service.answers = [(307, {"Location": elsewhere})]
        ask_for_trial(pub)
        post.pushed()
        assert (len(service.requests), other.requests) == (1, [])
    ask_for_trial(pub)
    settings.PUSH_HOSTS = []
    post.pushed()
    assert len(service.requests) == 1
    assert {*Notice.objects.values_list("failure", flat=True)} == {"redirect", "host not listed"}


@pytest.mark.parametrize(
    ("endpoint", "host"),
    [
        ("https://push.test/a:b?c=d", "push.test"),
        ("https://eu.many.test/a", "eu.many.test"),
        ("http://push.test/a", None),
        ("https://push.test:8443/a", None),
        ("https://a.push.test/a", None),
        ("https://notmany.test/a", None),
        ("https://push.test.other.test/a", None),
        ("https://push.test@other.test/a", None),
        ("https://other.test\\.many.test/a", None),
        ("https://other.test#.many.test/a", None),
        ("https://push.test/a\nb", None),
    ],
)
def test_which_endpoints_are_listed(endpoint, host, settings):
    settings.PUSH_HOSTS = ["push.test", ".many.test"]
    assert push.listed_host(endpoint) == host


def test_push_ends_with_the_sign_in_and_with_the_switch(post, pub):
    assert refusal(post.subscribe(keys={"p256dh": "B" * 87, "auth": "A" * 22}))[2] == "keys"
    ask_for_trial(pub)
    pub.owner.patch(f"clubs/{pub.id}/", {"notices": False})
    assert post.pushed() == []
    assert refusal(post.choose(push=[]))[:2] == (404, "switched_off")
    pub.owner.patch(f"clubs/{pub.id}/", {"notices": True})
    ask_for_trial(pub)
    pub.member.post("auth/logout/")
    assert post.pushed() == []
    assert not PushSubscription.objects.exists()


def test_a_mail_outlasts_its_servers_absence_and_unsubscribes_by_one_click(
    post, pub, mailbox, settings, caplog
):
    assert refusal(post.choose(pub.owner, mail=["record_broken"]))[:2] == (409, "no_address")
    post.choose(mail=["record_broken", "overdue_debt"], push=["record_broken"])
    ask_for_trial(pub)
    mailbox.server.stop()
    post.pushed()
    mailbox.server = type(mailbox.server)(
        mailbox, "127.0.0.1", mailbox.port, server_hostname="mail"
    )
    mailbox.server.start()
    post.pushed(1, 12, 1), post.pushed(1, 12, 20)
    (mail,) = mailbox.take()
    assert "failed: ConnectionRefusedError" in caplog.text
    assert "a@example.org" not in caplog.text
    assert (mail["To"], mail["Subject"]) == ("a@example.org", "Zum Anker: A trial notice")
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    link = dict(mail.raw_items())["List-Unsubscribe"].strip().strip("<>")
    assert link in mail.get_content()

    path, stranger = link.removeprefix(settings.PUBLIC_URL), Client(enforce_csrf_checks=True)
    assert stranger.get(path).status_code == 200
    assert stranger.post(path[:-5] + "AAAA/").status_code == 404
    assert Choice.objects.count() == 3
    assert stranger.post(path, {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert [choice.channel for choice in Choice.objects.all()] == ["push"]


@pytest.mark.processes
def test_a_process_that_sends_nothing_loads_no_library_for_it(settings):
    code = """if True:
        import sys, django
        django.setup()
        import schocken_site.urls, leagues.notices.timed
        print({"pywebpush", "aiohttp", "cryptography", "icalendar"} & sys.modules.keys())"""
    variables = {
        "DJANGO_SETTINGS_MODULE": "schocken_site.settings",
        "SCHOCKEN_DATA_DIR": str(settings.DATA_DIR),
    }
    root = __file__.rpartition("tests")[0]
    loaded = subprocess.check_output([sys.executable, "-c", code], env=variables, cwd=root)
    assert loaded.strip() == b"set()"

"""Chromium's own push service is out of reach, so the test stands in for it at both ends."""

import json
import re

from playwright.sync_api import expect

from clubs.models import Membership, User
from leagues.notices import timed
from tests.push_service import PushService
from tests.servers import wait_for
from tests.web.browsing import check_page
from tests.web.reading import text_of

SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map((each) => [each.title, each.body, each.data])"""


def test_a_member_allows_push_and_the_service_worker_shows_it(pub, phone, settings, live_server):
    pub.owner.patch(f"clubs/{pub.id}/", {"calendar": True, "notices": True})
    user = pub.user("member", "A")
    page = phone(user, service_workers="allow", permissions=["notifications"])
    with PushService() as service:
        settings.PUSH_HOSTS = [service.origin]
        given = json.dumps(service.subscription())
        page.add_init_script(f"PushManager.prototype.subscribe = async () => ({given})")
        # That is what WebKit answers without a tap, whatever was allowed before.
        page.add_init_script("Notification.requestPermission = async () => 'denied'")
        page.goto(f"/clubs/{pub.id}/")
        page.get_by_role("link", name="Notices").click()
        expect(page.get_by_role("button", name="Allow push here")).to_be_visible()
        page.get_by_role("group", name="A record is broken").get_by_label("Push").check()
        expect(page.get_by_role("button", name="Stop push here")).to_be_visible()
        page.get_by_role("button", name="send me a trial").click()
        expect(page.get_by_role("button", name="Stop push here")).to_be_visible()
        expect(page.get_by_text("A trial notice is on its way.")).to_be_visible()
        check_page(page, "notices")
        timed.run()
        (message,) = service.take()

    tools, registrations = page.context.new_cdp_session(page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda e: registrations.extend(e["registrations"]),
    )
    tools.send("ServiceWorker.enable")
    wait_for(lambda: page.evaluate("1") and registrations)
    worker = {"origin": live_server.url, "registrationId": registrations[0]["registrationId"]}
    tools.send("ServiceWorker.deliverPushMessage", {**worker, "data": json.dumps(message)})
    wait_for(lambda: page.evaluate(SHOWN))
    assert page.evaluate(SHOWN) == [
        ["Zum Anker: A trial notice", "Notices reach you here.", f"/clubs/{pub.id}/notices/"]
    ]


def test_a_phone_without_a_password_gets_mail_and_a_new_phone_takes_the_address_over(
    pub, client, settings, mailoutbox, django_capture_on_commit_callbacks
):
    settings.SENDS_MAIL, page, phones = True, f"/clubs/{pub.id}/notices/", []
    pub.owner.patch(f"clubs/{pub.id}/", {"notices": True})
    for _phone in range(2):
        user = User.objects.create_user(User.new_device_name())
        Membership.objects.create(club=pub.club, user=user, role="member", player=pub.players["A"])
        client.force_login(user)
        with django_capture_on_commit_callbacks(execute=True):
            assert client.post(page, {"address": "a@example.org"}).status_code == 302
        assert "Open the link in the mail to a@example.org" in text_of(client.get(page))
        body = wait_for(lambda: mailoutbox) and mailoutbox.pop().body
        assert "the account “A”" in body
        client.post(re.search(r"/confirm/\S+", body)[0])
        assert 'name="mail"' in client.get(page).content.decode()
        phones.append(user.pk)
    assert [User.objects.get(pk=each).email for each in phones] == ["", "a@example.org"]


def test_an_account_with_a_password_gives_it_for_a_new_address(pub, client, settings):
    settings.SENDS_MAIL, user = True, pub.user("member")
    pub.owner.patch(f"clubs/{pub.id}/", {"notices": True})
    user.set_password("a long secret")
    user.save()
    client.force_login(user)
    sent = {"address": "a@example.org", "current_password": "a guess"}
    assert "not your password" in text_of(client.post(f"/clubs/{pub.id}/notices/", sent), 400)
    assert not user.unconfirmed_address

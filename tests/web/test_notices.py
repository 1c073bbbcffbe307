"""Chromium's own push service is out of reach, so the test stands in for it at both ends."""

import json

from playwright.sync_api import expect

from leagues.notices import timed
from tests.push_service import PushService
from tests.servers import wait_for
from tests.web.browsing import check_page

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

"""Real Chromium against a live server. A test that uses `phone` is marked `browser`."""

from contextlib import ExitStack, contextmanager
from functools import cache
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.test import Client
from django.utils import timezone
from playwright.sync_api import expect, sync_playwright

from tests.servers import need
from tests.web.browsing import watch
from tests.web.reception import Reception

# An address bar that nobody sees costs a second of CPU for every phone. Naming any feature replaces
# Playwright's own list, hence the second line.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate,AutofillServerCommunication"
)
QUIET = [
    f"--disable-features={UNWANTED}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
]
PHONE = {
    "viewport": {"width": 360, "height": 740},
    "has_touch": True,
    "locale": "en-GB",
    "reduced_motion": "reduce",
    "service_workers": "block",
}
# Only keeps a broken test from hanging.
DEADLINE_MS = 30_000


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)


@contextmanager
def chromium_builds():
    """Gives a function from a program to that build, started when it is first asked for."""
    expect.set_options(timeout=DEADLINE_MS)
    with (
        pytest.MonkeyPatch.context() as patch,
        sync_playwright() as playwright,
        ExitStack() as browsers,
    ):
        # Playwright runs an event loop in this thread, and Django would refuse to query beside it.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")

        @cache
        def started(program):
            browser = playwright.chromium.launch(executable_path=need(program), args=QUIET)
            return browsers.enter_context(browser)

        yield started


@pytest.fixture(scope="package")
def chromium():
    with chromium_builds() as started:
        yield started


@pytest.fixture
def phone(live_server, transactional_db, chromium, monkeypatch):
    """`phone(user)` is the page of a new, signed-in browser; `goto` takes paths.

    Options go to Playwright's `new_context`. The test fails on a script error, a breach of the
    content security policy, or a request to another host.
    """
    # The tests' phones reach the server where it listens.
    monkeypatch.setenv("SCHOCKEN_PHONES_AT", urlsplit(live_server.url).netloc)
    contexts, faults = [], []

    def open_phone(user=None, **options):
        # The shell takes a third less CPU, but shows no notifications.
        notifies = "notifications" in options.get("permissions", ())
        browser = chromium("chromium" if notifies else "chromium-headless-shell")
        context = browser.new_context(**{**PHONE, "base_url": live_server.url, **options})
        contexts.append(context)
        context.set_default_timeout(DEADLINE_MS)
        context.clock.set_system_time(timezone.now())
        watch(context, options.get("base_url", live_server.url), faults)
        if user:
            client = Client()
            client.force_login(user)
            name = settings.SESSION_COOKIE_NAME
            cookie = {"name": name, "value": client.cookies[name].value, "url": live_server.url}
            context.add_cookies([cookie])
        return context.new_page()

    yield open_phone
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def reception(live_server, phone):
    with Reception(live_server.url) as reception:
        yield reception


@pytest.fixture
def signed_in(pub):
    """`signed_in(role, player)` is Django's test client as such a user of the pub."""

    def client_of(role, player=None):
        client = Client()
        client.user = pub.user(role, player)
        client.force_login(client.user)
        return client

    return client_of

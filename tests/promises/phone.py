"""A phone that holds unsent work through an upgrade: the table's queue, a card's, and a draft."""

from contextlib import contextmanager
from datetime import UTC, datetime

from playwright.sync_api import expect, sync_playwright

from tests.operations.processes import Site
from tests.servers import need, wait_for
from tests.web.conftest import PHONE, QUIET
from tests.web.scoring import NO_PAUSES, button, tap

UNSENT = """Object.keys(localStorage).filter((key) => key.startsWith("outbox:"))
  .map((key) => JSON.parse(localStorage[key])).filter((item) => !item.sent)"""
STORAGE = "Object.fromEntries(Object.entries(localStorage))"


def serve(install):
    """By `runserver`: a page reads the time from `Date`, and Granian's is the machine's."""
    site = Site(install)
    site.command = ["schocken", "runserver", "--noreload", "--nostatic", f"127.0.0.1:{site.port}"]
    return site.start().url


@contextmanager
def opened(origin, told, storage):
    """The scorekeeper's browser, with this in its storage."""
    kept = [{"name": name, "value": value} for name, value in storage.items()]
    cookies = [{"name": k, "value": v, "url": origin} for k, v in told["scorekeeper"].items()]
    state = {"cookies": [], "origins": [{"origin": origin, "localStorage": kept}]}
    program = need("chromium-headless-shell")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        context = browser.new_context(**PHONE, storage_state=state)
        context.clock.set_system_time(datetime.now(UTC))
        context.add_cookies(cookies)
        yield context


def _open(context, origin, path):
    page = context.new_page()
    page.add_init_script(NO_PAUSES)
    page.goto(origin + path)
    return page


def play_without_signal(context, origin, told):
    """Gives what the phone then holds. None of it has reached the server."""
    home = f"/clubs/{told['club']}/"
    table = _open(context, origin, f"{home}table/")
    card = _open(context, origin, told["card"])
    expect(button(card, "Start a game")).to_be_visible()
    paper = _open(context, origin, told["paper"])
    expect(paper.locator("#games tr").first).to_be_visible()
    context.set_offline(True)

    tap(paper.locator("#names"), "B", "B")
    tap(card, "Start a game", "Gerd: Lost the half", "Gerd: Lost the half")
    tap(table, "Seats")
    if table.locator("#seat-list [aria-pressed=true]").count():
        tap(table, "All or none")
    tap(table.locator("#seats"), "A", "B", "D")
    table.locator("#seats").get_by_label("Name of a guest").fill("Uschi")
    tap(table.locator("#seats"), "Add", "Play")
    tap(
        table,
        "Losers",
        "A: Schock aus",
        "B: Lost the half",
        "D: Lost the half",
        "Undo",
        "B: Lost the half",
    )
    tap(
        table,
        "A: Zu spät",
        "Next game",
        "Uschi: Lost the game",
        "Next game",
        "Hands",
        "6",
        "5",
        "4",
    )
    assert len(table.evaluate(UNSENT)) > 12
    return table.evaluate(STORAGE)


def send_what_waits(context, origin, told):
    """The queue leaves by itself. The draft stays until somebody saves it."""
    page = _open(context, origin, f"/clubs/{told['club']}/table/")
    wait_for(lambda: not page.evaluate(UNSENT), "the queue to be sent", 30)
    page.goto(origin + told["paper"])
    tap(page, "Save")
    expect(page.get_by_text("The sheet is saved.")).to_be_visible()

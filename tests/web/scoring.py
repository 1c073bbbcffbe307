"""A thumb on the table page."""

from playwright.sync_api import expect

from tests.servers import wait_for

QUEUE = """Object.keys(localStorage).filter((key) => key.startsWith("outbox:"))
  .map((key) => JSON.parse(localStorage[key]).label)"""
SAVED = """async () => Boolean(navigator.serviceWorker.controller
  && await caches.match(location.pathname, {ignoreVary: true}))"""
# A test's thumb never slips, and need not wait out the pauses after a tap.
NO_PAUSES = """{
  const later = setTimeout;
  window.setTimeout = (work, ms, ...rest) => later(work, [300, 500].includes(ms) ? 0 : ms, ...rest);
}"""
DEPTHS = ("Losers", "Rounds", "Hands", "Rolls")


def at_table(phone, pub, role="scorekeeper", player=None, **options):
    page = phone(pub.user(role, player), **options)
    page.add_init_script(NO_PAUSES)
    page.goto(f"/clubs/{pub.id}/table/")
    return page


def at_saved_table(phone, pub, reception, *who, **options):
    """The table of a phone that can lose its signal, and reload without."""
    page = at_table(phone, pub, *who, base_url=reception.url, service_workers="allow", **options)
    wait_for(lambda: page.evaluate(SAVED), "the page to be saved on the phone")
    return page


def game_tonight(pub, players="ABC", text="", **house_rules):
    return pub.game(players, text, day=pub.club.today(), **house_rules)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tile(page, name):
    """A player's tile, or their seat in a game that is played with dice."""
    return button(page.locator("#board"), name)


def tap(page, *names):
    """Tap buttons by name. Playwright waits with each until the page takes taps again.

    "A: 221" is a button behind A's tile, and a depth such as "Rolls" is chosen under More.
    """
    for name in names:
        player, _, choice = name.partition(": ")
        if name in DEPTHS:
            tap(page, "More")
            button(page, name).click()
        elif name == "Undo":
            page.locator("#undo").click()
        elif choice and player != "Withdraw":
            tile(page, player).click()
            page.locator("#player").get_by_role("button", name=choice).first.click()
        else:
            root = getattr(page, "page", page)
            button(page, name).and_(root.locator(":not([data-action=player])")).click()


def shows(page, text):
    """By the server's word: while the phone is ahead, this part of the board is hidden."""
    expect(page.locator("#summary:visible")).to_contain_text(text)


def offered(page):
    """The players who can lose the running half."""
    return page.locator("#tiles:not(:has(.loser)) .tile:not(.out) .name:visible")


def waiting(page):
    return page.locator("#outbox [data-label]")


def under_more(page, heading, *names):
    tap(page, "More")
    part = page.locator("#more > div > details", has_text=heading)
    part.evaluate("part => { part.open = true }")
    tap(part, *names)


def seat(page, names):
    """Starts a game through the Seats sheet."""
    tap(page, "Seats")
    if page.locator("#seat-list [aria-pressed=true]").count():
        tap(page, "All or none")
    tap(page.locator("#seats"), *names, "Play")


def lose_signal(page, reception):
    reception.state = "none"
    # Spares the wait for the next poll.
    page.evaluate("dispatchEvent(new Event('offline'))")
    expect(page.locator("#no-signal")).to_be_visible()


def all_is_sent(page, reception=None):
    if reception:
        reception.state = "good"
        page.evaluate("dispatchEvent(new Event('online'))")
    wait_for(lambda: page.evaluate(QUEUE) == [], "the queue to empty")


def has_mats(page, **mats):
    for name, count in mats.items():
        seat = page.locator("#board-top .seat", has=page.get_by_text(name, exact=True))
        expect(seat.locator(".mats")).to_have_text(str(count))


def logged(game, *keys):
    """The game's log as the server has it."""
    entries = [entry.data for entry in game.entries.all()]
    return [tuple(entry.get(key) for key in keys) for entry in entries]

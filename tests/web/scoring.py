"""A thumb on the table page."""

from playwright.sync_api import expect


def at_table(phone, pub, role="scorekeeper", player=None, **options):
    page = phone(pub.user(role, player), **options)
    page.goto(f"/clubs/{pub.id}/table/")
    return page


def game_tonight(pub, players="ABC", text="", **house_rules):
    return pub.game(players, text, day=pub.club.today(), **house_rules)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, *names):
    """Playwright waits with each tap until the page takes taps again."""
    for name in names:
        button(page, name).click()


def shows(page, text):
    expect(page.locator("#summary")).to_contain_text(text)


def has_mats(page, **mats):
    for name, count in mats.items():
        seat = page.locator(".seat", has=page.get_by_text(name, exact=True))
        expect(seat.locator(".mats")).to_have_text(str(count))


def logged(game, *keys):
    """The game's log as the server has it."""
    entries = [entry.data for entry in game.entries.all()]
    return [tuple(entry.get(key) for key in keys) for entry in entries]

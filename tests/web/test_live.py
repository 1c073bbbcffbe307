import gzip
from pathlib import Path
from urllib.parse import urlsplit

from django.contrib.staticfiles import finders
from playwright.sync_api import expect

from tests.web.browsing import check_page
from tests.web.scoring import at_table, button, game_tonight, has_mats, logged, shows, tap

TV = {"width": 1280, "height": 720}


def test_another_phone_and_the_tv_follow_into_the_next_game(phone, pub):
    tv = phone(pub.user("member"), viewport=TV)
    tv.goto(f"/clubs/{pub.id}/tv/")
    shows(tv, "The cups are still upside down")
    game = game_tonight(pub, text="A 511\nB 665\nC 221\nC 654")
    scorer, watcher = at_table(phone, pub), at_table(phone, pub, "member")
    has_mats(tv, C=5)
    check_page(tv, "tv")
    expect(watcher.get_by_role("button")).to_have_count(0)

    with watcher.expect_response(lambda r: str(game.id) in r.url and r.status == 304):
        pass
    tap(scorer, "B: Lost the game")
    for page in (tv, watcher):
        shows(page, "B loses")
    expect(watcher.locator("#announcer")).to_contain_text("B loses")
    tap(scorer, "Next game")
    for page in (tv, watcher):
        shows(page, "B has up to 3 throws")
    expect(tv.locator(".tile .mats")).to_have_text(["0", "1", "0"])


def test_a_member_throws_only_in_the_own_turn(phone, pub):
    game = game_tonight(pub, "BAC")
    page = at_table(phone, pub, "member", "A")
    expect(button(page, "6")).to_have_count(0)
    pub.play(game, "B 653")
    tap(page, *"421")
    shows(page, "C has 1 throw")
    expect(page.get_by_role("button")).to_have_text(["More"])
    assert logged(game, "type", "player")[-1] == ("roll", pub.ids["A"])


def transferred(request):
    """`serve` sends static files compressed, which the tests' server does not."""
    sizes, path = request.sizes(), urlsplit(request.url).path
    body = max(0, sizes["responseBodySize"])
    if body and path.startswith("/static/"):
        body = len(gzip.compress(Path(finders.find(path.removeprefix("/static/"))).read_bytes()))
    return body + sizes["responseHeadersSize"]


def test_a_first_visit_to_the_table_transfers_under_150_kb(phone, pub):
    game_tonight(pub, "ABCD", "A 663")
    page = phone(pub.user("scorekeeper"), service_workers="allow")
    requests = []
    page.context.on("requestfinished", lambda request: requests.append(request))
    page.goto(f"/clubs/{pub.id}/table/")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    assert any(request.service_worker for request in requests)
    assert 30_000 < sum(map(transferred, list(requests))) < 150_000


IOS_15 = """
delete AbortSignal.timeout;
window.wakeLocks = 0;
navigator.wakeLock.request = async () => {
  if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
  return { released: false, number: ++window.wakeLocks };
};
"""


def test_an_older_browser_follows_and_stays_awake_after_a_tap_or_says_why_not(phone, pub):
    game = game_tonight(pub)
    tv = phone(pub.user("member"), viewport=TV)
    tv.add_init_script(IOS_15)
    tv.goto(f"/clubs/{pub.id}/tv/")
    tap(tv, "Keep the screen on")
    pub.play(game, "B result")
    shows(tv, "B loses")
    expect(tv.locator("#stay-awake, .notice").locator("visible=true")).to_have_count(0)
    assert tv.evaluate("wakeLocks") == 1

    tv.add_init_script("delete Navigator.prototype.wakeLock")
    tv.reload()
    expect(tv.get_by_text("cannot keep the screen on")).to_be_visible()

    tv.add_init_script("delete Element.prototype.replaceChildren")
    tv.reload()
    expect(tv.get_by_text("This browser is too old")).to_be_visible()

from playwright.sync_api import expect

from games.models import Game
from tests.leagues.money.till import Till, price
from tests.web.browsing import check_page
from tests.web.long_names import NAMES, club_of_twelve
from tests.web.reading import send, text_of, url


def test_a_wrong_loser_takes_four_taps_from_the_front_page(phone):
    pub = club_of_twelve()
    Till(pub).tariff(price("lost_game", 150), price("lost_game", 1, "drink", "players"))
    game = pub.game(NAMES[:8], "Uwe half\nJörg half\nUwe half")
    page = phone(pub.user("scorekeeper"), locale="de-DE")
    page.goto(url(pub, "home"))
    page.locator("#last-evening summary").tap()
    page.locator(f"#last-evening a[href*='{game.pk}']").tap()
    page.wait_for_url(url(pub, "game", game.pk))
    check_page(page, "game-to-correct")
    page.get_by_role("button", name=NAMES[1]).tap()
    expect(page.locator("main li", has_text=NAMES[1])).to_contain_text("1,50")
    check_page(page, "correction")
    page.locator("[name=sure]").tap()
    expect(page.locator(".banner")).to_contain_text(f"{NAMES[1]} hat das Spiel verloren")
    page.wait_for_load_state()
    for summary in page.locator(".corrections summary").all():
        summary.tap()
    check_page(page, "game-corrected")


def test_the_page_asks_first_and_only_scorekeepers_are_offered_it(pub, signed_in):
    game, client = pub.game("ABC", "A result"), signed_in("scorekeeper")
    assert "else lose" not in text_of(signed_in("member").get(url(pub, "game", game.pk)))
    path, fields = url(pub, "correct_game", game.pk), {"part": "loser", "version": 1}
    assert "says already" in send(client, path, **fields, loser=pub.ids["A"])
    assert "B lost the game, not A." in send(client, path, **fields, loser=pub.ids["B"])
    assert Game.objects.get().loser.name == "A"
    assert "Corrected." in send(client, path, **fields, loser=pub.ids["B"], sure="")
    assert "changed meanwhile" in send(client, path, **fields, loser=pub.ids["C"], sure="")
    assert Game.objects.get().loser.name == "B"


def test_each_of_the_pages_forms_corrects_its_part(pub, signed_in):
    pub.game("ABC", "A result")
    client, ids = signed_in("scorekeeper"), pub.ids

    def told(part, **fields):
        game = Game.objects.latest("number")
        path = url(pub, "correct_game", game.pk)
        return send(client, path, part=part, version=game.version, sure="", **fields)

    assert "Corrected. B lost half 1." in told("halves", halves=[ids["B"], ""], loser="")
    assert "Noted: C: 221" in told("add_hand", thrower=ids["C"], dice="221", throws="")
    assert "Struck out: C: 221" in told("remove_hand", hand=0)
    assert "D played too." in told("players", players=list(ids.values()))
    assert "no longer counts" in told("void")
    assert "counts again" in told("count")
    assert "one thing at a time" in told("add_hand", dice="229")

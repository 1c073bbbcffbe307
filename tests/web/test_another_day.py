"""A new game on the phone can be given a date."""

from playwright.sync_api import expect

from games.models import Game
from leagues.money.models import Fine
from tests.leagues.seasons.statute import fine_type
from tests.pub import DAY
from tests.web.scoring import all_is_sent, at_table, game_tonight, lose_signal, shows, tap


def test_the_table_stays_on_that_day_and_tonight_is_untouched(phone, pub, reception):
    fine_type(pub, "Late")
    tonight = game_tonight(pub)
    page = at_table(phone, pub, base_url=reception.url)
    tap(page, "Seats")
    page.get_by_text("Played on another day?").click()
    page.get_by_label("Date").fill(str(DAY))
    tap(page, "Play")
    expect(page.locator("#other-day")).to_contain_text("9 Jan 2026")
    tap(page, "B: Lost the game")
    shows(page, "B loses")
    lose_signal(page, reception)
    tap(page, "Next game", "C: Lost the game", "Fine")
    page.get_by_role("button", name="Late").click()
    tap(page, "A")
    all_is_sent(page, reception)

    games = Game.objects.filter(evening__date=DAY).order_by("number")
    assert [(game.starter.name, game.loser.name) for game in games] == [("A", "B"), ("B", "C")]
    assert Fine.objects.get().day == DAY
    page.on("dialog", lambda question: question.accept())
    tap(page, "Withdraw: A, Late")
    expect(page.get_by_text("Tonight's fines")).to_be_hidden()
    page.get_by_role("link", name="Back to tonight").click()
    page.wait_for_url(f"**/table/?game={tonight.pk}*")
    assert list(Game.objects.exclude(evening__date=DAY).values_list("version", flat=True)) == [0]


def test_only_a_day_that_has_been(pub, signed_in):
    client = signed_in("scorekeeper")
    for day in ("2199-01-01", "2026-02-30", "Friday"):
        assert client.get(f"/clubs/{pub.id}/table/on/{day}/").status_code == 400

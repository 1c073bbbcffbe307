"""Second taps, second phones and full tables."""

from playwright.sync_api import expect

from games.models import Game
from leagues.money.models import Fine, FineType
from tests.leagues.money.till import Till, price
from tests.servers import wait_for
from tests.web.reading import url
from tests.web.scoring import (
    all_is_sent,
    at_table,
    button,
    game_tonight,
    logged,
    lose_signal,
    shows,
    tap,
    tile,
)


def taps_are_ignored_after(page, name):
    """Looks within the tap's own task, so that no time passes."""
    button(page, name).hover()
    return button(page, name).evaluate(
        """button => {
          button.dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 1}));
          return document.body.matches(".resting:has(#table[aria-disabled=true])");
        }"""
    )


def test_a_second_tap_does_not_hit_what_lay_under_a_sheet(phone, pub):
    FineType.objects.create(club=pub.club, name="Late", amount=50)
    game = game_tonight(pub)
    page = at_table(phone, pub)
    assert not taps_are_ignored_after(page, "Fine")
    tap(page, "Late 0.50 €")
    assert taps_are_ignored_after(page.locator("#fines"), "B")
    wait_for(Fine.objects.exists)
    assert logged(game) == []


def test_a_second_tap_on_a_tile_chooses_nothing_in_its_sheet(phone, pub):
    Till(pub).tariff(price("hands", 10, hand="221"))
    game = game_tonight(pub)
    page = at_table(phone, pub)
    tile(page, "B").evaluate(
        "tile => { tile.click(); document.querySelector('#lost-game').click() }"
    )
    tap(page, "221")
    all_is_sent(page)
    assert logged(game, "player") == [(pub.ids["B"],)]


def test_a_second_tap_on_a_keep_casts_no_die(phone, pub):
    pub.play(game_tonight(pub), "A 632 ...")
    page = at_table(phone, pub)
    tap(page, "Rolls")
    assert taps_are_ignored_after(page, "nothing")


def test_two_phones_add_one_guest_and_start_one_next_game(reception, phone, pub):
    pub.play(game_tonight(pub), "A result")
    late = at_table(phone, pub, base_url=reception.url)
    lose_signal(late, reception)
    quick = at_table(phone, pub)
    for page in (quick, late):
        tap(page, "Next game")
    wait_for(lambda: Game.objects.count() == 2)

    pub.add_player("UWE", guest=True)
    tap(late, "B: Lost the game", "Seats")
    late.get_by_role("textbox").fill("Uwe")
    tap(late, "Play", "Uwe: Lost the game")
    reception.state = "good"
    shows(late, "UWE loses")

    assert [game.loser.name for game in Game.objects.order_by("number")] == ["A", "B", "UWE"]


def test_twelve_seats_are_all_in_view(phone, pub):
    names = [pub.add_player(f"Spieler {number}").name for number in range(12)]
    game_tonight(pub, names)
    expect(at_table(phone, pub).locator(".tile").last).to_be_in_viewport(ratio=0.9)


def test_a_round_sent_again_after_going_back_counts_once(phone, pub):
    for _game in range(2):
        pub.game("ABC", "A result")
    page = phone(pub.user("treasurer"))
    page.goto(f"{url(pub, 'round')}?buyer={pub.ids['A']}")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    page.go_back()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("counts once")).to_be_visible()
    assert Till(pub).owed() == {"A>B drink": 1, "A>C drink": 1}

    page.get_by_role("link", name="Bought the round").click()
    page.get_by_role("link", name="A 2 drinks").click()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Everybody is square.")).to_be_visible()

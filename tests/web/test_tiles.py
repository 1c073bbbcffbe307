"""The tiles, and what an evening at a small phone takes."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from games.models import Game
from leagues.money.models import Closing, Fine
from tests.leagues.money.till import Till, price
from tests.web.browsing import check_page
from tests.web.scoring import all_is_sent, at_table, game_tonight, lose_signal, tap, tile

SMALL = {"viewport": {"width": 360, "height": 640}}
EIGHT = [
    *("Hans-Joachim Lüdenscheid", "Hans-Jürgen Obermüller", "Annemarie Schulze-Brück", "Uwe"),
    *("Maximilian Obermeier", "Jörg", "Karl-Heinz Brömmelkamp", "Gisela"),
]
HANS, UWE, GISELA = EIGHT[0], EIGHT[3], EIGHT[7]
FINES = [
    "Fluchen",
    "Handy am Tisch",
    "Lustwurf",
    "Nicht aufgepasst",
    "Umgestoßenes Glas",
    "Vorlaut",
]
OUT_OF_VIEW = """(selector) => {
  const floor = document.querySelector("dialog[open]") ? innerHeight
    : document.querySelector(".menu").getBoundingClientRect().top;
  const shown = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const isCut = (each) => {
    const { top, bottom } = each.getBoundingClientRect();
    const list = each.closest(".seats")?.getBoundingClientRect();
    return top < 0 || bottom > Math.min(floor, list?.bottom ?? floor) + 1;
  };
  return shown.length && !scrollY ? shown.filter(isCut).map((each) => each.textContent) : null;
}"""


def all_in_view(page, selector="#table :is(.tile, .seat, button, label)"):
    assert page.evaluate(OUT_OF_VIEW, selector) == []


def season(pub):
    today = str(pub.club.today())
    terms = {"name": "Now", "starts_on": today, "ends_on": today, "scoring": "penalty_points"}
    pub.owner.create("seasons/", club=pub.id, **terms)


def figures(client, pub, page="table"):
    told = client.get(f"/clubs/{pub.id}/{page}/").context["figures"]
    names = {id: name for name, id in pub.ids.items()}
    return [
        {names[id]: " ".join(text.split()) for id, text in told[key].items()}
        for key in ("points", "costs")
    ]


def test_eight_players_keep_an_evening_in_two_taps_each_without_scrolling(phone, pub):
    for name in EIGHT:
        pub.add_player(name)
    till = Till(pub)
    till.tariff(price("lost_game", 50), price("hands", 10, hand="221"))
    season(pub)
    for name in FINES:
        till.add("fine-types", name=name, amount=20)
    frequent = till.add("fine-types", name="Würfel vom Tisch", amount=100)
    past = pub.game("AB", "A result", day=pub.club.today() - timedelta(7))
    till.add("fines", player="A", fine_type=frequent["id"], evening=str(past.evening_id))
    game_tonight(pub, EIGHT, format="single")
    pub.owner.patch(f"clubs/{pub.id}/", {"house_rules": {"format": "single"}})
    page = at_table(phone, pub, "owner", locale="de", **SMALL)
    tv = phone(pub.user("member"), locale="de", viewport={"width": 1280, "height": 720})
    tv.goto(f"/clubs/{pub.id}/tv/")

    def two_taps(player, choice):
        all_in_view(page)
        tile(page, player).click()
        all_in_view(page, "#player :is(button, summary)")
        page.locator("#player").get_by_role("button", name=choice).click()

    two_taps(UWE, "Spiel verloren")
    two_taps(HANS, "221")
    two_taps(GISELA, "Schock aus")
    two_taps(UWE, "Würfel vom Tisch")
    two_taps(UWE, "Spiel verloren")
    two_taps(HANS, "Spiel verloren")
    tiles = page.locator(".tile")
    expect(tiles.nth(3)).to_have_text(re.compile(r"Uwe.*2\s+4 Pkt\. 2,00\s€", re.S))
    expect(tiles.first.locator(".cost")).to_have_text("0,60 €")
    expect(tv.locator(".tile .mats")).to_have_text([*"10020000"])
    expect(tv.locator(".tile").nth(3).locator(".standing")).to_have_text("4 Pkt.")
    all_in_view(page)
    check_page(page, "tiles")
    check_page(tv, "tiles-tv")
    tile(page, HANS).click()
    check_page(page, "tiles-sheet")
    tonight = Game.objects.exclude(pk=past.pk).order_by("number")
    assert [(game.starter.name, game.loser.name) for game in tonight][1:] == [
        (UWE, UWE),
        (UWE, HANS),
    ]

    tap(page, "Schließen", "Nächstes Spiel", "Abend abschließen")
    page.wait_for_url("**/money/evenings/**")
    tap(page, "Abend abschließen")
    page.get_by_text("Der Abend ist abgeschlossen").wait_for()
    assert Closing.objects.count() == 1
    assert not Game.objects.filter(status="playing").exists()


def test_the_whole_pad_and_eight_seats_are_in_view_at_every_depth(phone, pub):
    for name in EIGHT:
        pub.add_player(name)
    Till(pub).tariff(price("schock_aus", 10))
    game_tonight(pub, EIGHT)
    page = at_table(phone, pub, locale="de", **SMALL)
    needed = "#table .seat, #undo, #pads :is(button, label)"
    for depth, taps in [("hands", [*"654", *"221"]), ("rolls", [*"663"])]:
        tap(page, "Mehr")
        page.locator(f"[data-action=depth][value={depth}]").click()
        tap(page, *taps)
        all_is_sent(page)
        all_in_view(page)
        check_page(page, f"eight-{depth}")
    tap(page, "Undo", "Undo", "Undo", "Mehr", "Runden", "Hans-Joachim L.")
    page.get_by_role("radio", name="alle").check()
    expect(page.locator("[data-pad] [data-winner]")).to_be_visible()
    all_is_sent(page)
    all_in_view(page, needed)
    check_page(page, "eight-rounds")


def test_undo_names_what_it_takes_back_and_says_that_it_did(phone, pub):
    Till(pub).add("fine-types", name="Late", amount=50)
    game_tonight(pub, text="A half")
    page = at_table(phone, pub)
    tap(page, "B: Late")
    all_is_sent(page)
    for what in ("B: Late", "A lost the half"):
        expect(page.locator("#undo")).to_have_text(f"Undo {what}")
        tap(page, "Undo")
        expect(page.locator("#toast")).to_have_text(f"Taken back: {what}")
    expect(page.locator("#undo")).to_be_hidden()
    all_is_sent(page)
    assert Fine.objects.get().withdrawn_at


def test_undo_uses_the_words_that_were_tapped(phone, pub):
    game_tonight(pub, text="A half, B half")
    page = at_table(phone, pub)
    for tapped, what in [
        ("A: Schock aus", "Noted for A: Schock aus"),
        ("B: Lost the final", "B lost the game"),
    ]:
        tap(page, tapped)
        expect(page.locator("#undo")).to_have_text(f"Undo {what}")
    all_is_sent(page)


def test_the_second_phone_is_asked_about_the_same_fine(phone, pub, reception):
    Till(pub).add("fine-types", name="Late", amount=50)
    game_tonight(pub)
    first, second = at_table(phone, pub), at_table(phone, pub, base_url=reception.url)
    lose_signal(second, reception)
    tap(second, "A: Late", "C: Late", "C: Late")
    tap(first, "A: Late", "B: Late")
    all_is_sent(first)
    reception.state = "good"
    tap(second, "It is the same fine. Count it once")
    expect(second.locator("[data-fine]")).to_have_count(4)
    tap(second, "B: Late", "It happened twice. Count both")
    all_is_sent(second)
    assert sorted(Fine.objects.values_list("player__name", flat=True)) == [*"ABBCC"]


def test_a_schock_aus_and_a_durchmarsch_have_their_moment_unless_motion_is_unwanted(phone, pub):
    game_tonight(pub, text="C tally 111")
    calm = at_table(phone, pub)
    tv = phone(pub.user("member"), reduced_motion="no-preference")
    tv.goto(f"/clubs/{pub.id}/tv/")
    expect(tv.locator(".tile")).to_have_count(3)
    tap(calm, "B: Schock aus")
    expect(tv.locator("#moment")).to_have_text("Schock aus! B")
    tap(calm, "A: Lost the half", "A: Lost the half")
    expect(calm.locator("#moments > *")).to_have_count(3)
    assert calm.locator("#moment > *").count() == 0
    expect(tv.locator("#moment")).to_have_text("Durchmarsch! A")


def test_a_schock_aus_of_the_dice_is_one_moment_through_its_round(pub, signed_in):
    game, client = game_tonight(pub, "AB", "A 111"), signed_in("member")
    (thrown,) = client.get(f"/clubs/{pub.id}/table/").context["moments"]
    pub.play(game, "B 221")
    assert client.get(f"/clubs/{pub.id}/table/").context["moments"] == [thrown]
    assert thrown.text == "A"


@pytest.mark.parametrize("shares_money", [False, True])
def test_the_tv_shows_costs_and_their_records_only_if_the_club_wants(pub, signed_in, shares_money):
    pub.owner.patch(f"clubs/{pub.id}/", {"shares_money": shares_money})
    Till(pub).tariff(price("lost_game", 50))
    for weeks in range(1, 5):
        pub.game("ABC", "B result", day=pub.club.today() - timedelta(weeks=weeks))
    for _game in range(3):
        game_tonight(pub, text="A result")
    page = signed_in("screen").get(f"/clubs/{pub.id}/tv/").text
    assert "A new record!" in page
    assert ("€" in page or "\\u20ac" in page) == shares_money


def test_a_tile_follows_a_corrected_loser(pub, signed_in):
    Till(pub).tariff(price("lost_game", 50))
    season(pub)
    game, client = game_tonight(pub, "AB", "A half\nA half"), signed_in("member")
    assert figures(client, pub) == [{"A": "3 pts", "B": "0 pts"}, {"A": "0.50 €"}]
    pub.owner.post(f"games/{game.pk}/entries/", {"type": "undo"})
    pub.play(game, "B half\nB half")
    assert figures(client, pub)[1] == {"B": "0.50 €"}

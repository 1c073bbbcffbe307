"""What a club's points and prices add to the table."""

from playwright.sync_api import expect

from leagues.money.models import Fine
from tests.leagues.money.till import Till, price
from tests.web.browsing import check_page
from tests.web.reading import text_of
from tests.web.scoring import (
    all_is_sent,
    at_table,
    game_tonight,
    logged,
    lose_signal,
    shows,
    tap,
    tile,
)

FIRST_THROW = {"event": "hands", "hand": "111", "throws": 1}
POT = [price("evenings", 50, to="pot"), price("schock_aus", 50, to="pot")]


def count_this_season(pub, *lines):
    today, formula = str(pub.club.today()), {"points": [line | {"points": 1} for line in lines]}
    season = {"name": "Now", "starts_on": today, "ends_on": today}
    pub.owner.create("seasons/", club=pub.id, scoring="formula", formula=formula, **season)


def test_a_221_is_two_taps_at_any_depth_and_without_signal(phone, pub, reception):
    steps = [{"up_to": 30, "per": 5, "amount": 50}, {"amount": 800}]
    till = Till(pub)
    till.add("fine-types", name="Late", kind="stepped", per="minutes", steps=steps)
    counted = till.add("fine-types", name="Lustwurf", amount=20)
    count_this_season(
        pub, {"event": "hands", "hand": "221"}, {"event": "fines", "fine_type": counted["id"]}
    )
    game = game_tonight(pub, text="A 663 ...")
    page = at_table(phone, pub, base_url=reception.url)
    tap(page, "B: 221", "Rolls")

    lose_signal(page, reception)
    tap(page, "C: 221", "B: Lustwurf", "6 6 3 Stand on Hausnummer")
    tap(page, "Losers", "A: Lost the game")
    tile(page, "A").click()
    page.get_by_label("That hand was still in game 1").check()
    tap(page, "221", "B: 221", "Undo", "Undo", "Fine")
    page.get_by_role("button", name="Late up to 30 minutes").click()
    page.locator("[name=quantity]").fill("12")
    tap(page.locator("#fines"), "C")
    all_is_sent(page, reception)
    shows(page, "A loses")
    expect(page.locator("#tallies b")).to_have_text(["B", "C", "A"])
    assert set(Fine.objects.values_list("player__name", "amount")) == {("B", 20), ("C", 150)}
    assert [kind for (kind,) in logged(game, "type")][2:5] == ["tally", "stand", "result"]


def test_a_hand_noted_for_the_wrong_player_is_withdrawn_after_playing_on(phone, pub):
    till = Till(pub)
    till.tariff(price("hands", 10, hand="221"))
    game = game_tonight(pub, text="A tally 221\nB tally 221\nC half\nC half")
    page = at_table(phone, pub)
    page.on("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Withdraw: A").click()
    all_is_sent(page)
    expect(page.locator("#tallies b")).to_have_text(["B"])
    shows(page, "C loses")
    check_page(page, "table-noted")
    assert [each["player"] for each in game.halves.get(number=1).tallies] == [pub.ids["B"]]
    tap(page, "Undo")
    expect(page.locator("#tallies b:visible")).to_have_text(["A", "B"])


def test_the_pot_grows_and_is_won_by_the_buttons(phone, pub):
    till = Till(pub)
    till.tariff(*POT, pot_won_by=FIRST_THROW, guest_fee=1500, host_share=1000)
    game = game_tonight(pub)
    page = at_table(phone, pub)
    expect(page.locator("#pot")).to_have_text("In the pot 1.50 €")
    tap(page, "A: Schock aus")
    expect(page.locator("#pot")).to_have_text("In the pot 2.50 €")
    check_page(page, "table-pot")
    tap(page, "C: Lost the half", "B: Schock aus with throw 1")
    expect(page.locator("#pot")).to_have_text("In the pot 0.00 €")
    tap(page, "C: Lost the half", "Next game", "Rounds")
    page.get_by_role("radio", name="all").check()
    page.get_by_role("radio", name="A", exact=True).check()
    tap(page, "B")
    expect(page.locator("#pot")).to_have_text("In the pot 1.00 €")

    page.get_by_label("Who hosts tonight?").select_option("D")
    with page.expect_navigation():
        tap(page, "Save")
    game.evening.refresh_from_db()
    assert game.evening.host.name == "D"


def test_the_order_of_getting_out_is_asked_for_where_it_counts(phone, pub):
    count_this_season(pub, {"event": "out", "place": 1})
    game = game_tonight(pub, "ABCD", format="first_to_lose_two")
    page = at_table(phone, pub)
    tap(page, "A: Lost the half", "B", "1 B", "D")
    check_page(page, "table-order")
    tap(
        page,
        "B",
        "B: Lost the half",
        "C",
        "The others got out together",
        "C: Lost the half",
        "Close",
    )
    tap(page, "C: Lost the half", "Nobody remembers")
    shows(page, "C lost half 3.")
    a, b, c, d = pub.ids.values()
    assert [half.out for half in game.halves.all()] == [[[d], [b], [c]], [[c], [a, d]], [], []]


def test_a_club_that_counts_nothing_sees_none_of_it_until_it_does(pub, signed_in):
    game_tonight(pub)
    client, url = signed_in("scorekeeper"), f"/clubs/{pub.id}/table/"
    plain = client.get(url)
    for part in ('value="221"', "In the pot", "Who hosts", '"countsOrder": true'):
        assert part not in plain.text

    pub.owner.patch(f"clubs/{pub.id}/", {"hand_names": "hesse"})
    hands = [price("hands", 10, hand=dice) for dice in ("666", "411")]
    Till(pub).tariff(*hands, *POT, pot_won_by=FIRST_THROW)
    labels = [hand.label for hand in client.get(url).context["statute"].hands]
    assert labels == ["Aus", "Aus with throw 1", "Max 4", "Drei Dicke 666"]
    assert "In the pot 1.50 €" in text_of(signed_in("member").get(f"/clubs/{pub.id}/tv/"))


def test_only_one_of_the_club_can_host(pub, other_pub, signed_in):
    evening, url = pub.evening(), f"/clubs/{pub.id}/table/host/"
    client = signed_in("scorekeeper")
    for host, status in [(pub.ids["A"], 302), (other_pub.ids["A"], 404), ("nonsense", 404)]:
        assert client.post(url, {"evening": evening.pk, "host": host}).status_code == status
    assert pub.evening().host.name == "A"
    client.post(url, {"evening": evening.pk, "host": ""})
    assert pub.evening().host is None

from datetime import date
from importlib import import_module

import pytest
from django.apps import apps

from leagues.money.models import LedgerEntry, Tariff
from tests.leagues.money.till import LATER, half, hand, price, result
from tests.pub import DAY, refusal


def test_without_a_tariff_the_loser_owes_each_other_player_a_drink(till):
    till.play("ABC", result("A"))
    till.play("AB", result("B"))
    till.play("ABD", half("A"))
    assert till.owed() == {"A>C drink": 1}


def test_a_tariff_without_prices_keeps_the_drink_and_an_empty_list_drops_it(till):
    till.add("tariffs", starts_on=str(DAY), guest_fee=100)
    till.tariff(starts_on=LATER)
    till.play("AB", result("A"))
    till.play("CD", result("C"), day=LATER)
    assert till.owed() == {"A>B drink": 1}


def test_every_event_has_its_price(till):
    till.add("units", code="crate", name="Crate")
    till.tariff(
        price("lost_game", 1, "drink", "players"),
        price("lost_half", 1),
        price("lost_final", 10),
        price("mat", 100),
        price("hand", 10_000, hand="122"),
        price("schock_aus", 100_000),
        price("durchmarsch", 1, "crate"),
    )
    # C takes 2 mats for the straight, then the other 11 for the Schock aus.
    first_half = [hand("A", "321"), hand("B", "665"), hand("C", "221")]
    first_half += [hand("C", "221"), hand("A", "111"), hand("B", "665")]
    till.play("ABC", *first_half, half("B"), half("C"))
    till.play("AD", half("D"), half("D"))
    assert till.owed() == {
        "B>kitty cent": 100_001,
        "C>kitty cent": 121_311,
        "C>A drink": 1,
        "C>B drink": 1,
        "D>A drink": 1,
        "D>kitty cent": 2,
        "D>kitty crate": 1,
    }


def test_a_schock_aus_in_the_final_is_paid_by_the_other_finalist_to_the_thrower(till):
    till.tariff(price("schock_aus", 50, to="players"))
    till.play("ABC", half("A"), half("B"), half("A", schock_aus="B"))
    assert till.owed() == {"A>B cent": 50}


def test_a_new_price_leaves_earlier_evenings_alone(till):
    till.tariff(price("lost_game", 50))
    till.play("AB", result("A"))
    till.tariff(price("lost_game", 80), starts_on=LATER)
    till.play("AB", result("A"), day=LATER)
    till.play("AB", result("B"))
    assert till.owed() == {"A>kitty cent": 130, "B>kitty cent": 50}


def test_a_backdated_or_withdrawn_tariff_books_the_difference(till):
    till.tariff(price("lost_game", 50))
    till.play("AB", result("A"))
    dearer = till.tariff(price("lost_game", 80))
    till.withdraw("tariffs", dearer)
    assert till.lines("A") == [
        ("Lost game (game 1)", 50),
        ("Lost game (game 1)", 30),
        ("Reversed: Lost game (game 1)", -30),
    ]
    assert till.owed() == {"A>kitty cent": 50}


def test_no_tariff_reaches_into_a_closed_season(till):
    old = till.tariff(price("lost_game", 50))
    till.play("AB", result("A"))
    till.close_season("2026-01-01", "2026-01-31")
    assert refusal(till.post("tariffs", starts_on="2026-01-31"))[:2] == (409, "season_closed")
    withdrawn = till.pub.treasurer.post(f"tariffs/{old['id']}/withdraw/")
    assert refusal(withdrawn)[:2] == (409, "season_closed")
    till.tariff(starts_on="2025-06-01")
    till.tariff(starts_on="2026-02-01")
    assert till.owed() == {"A>kitty cent": 50}


def test_correcting_a_paid_game_leaves_a_credit(till):
    game = till.play("AB", result("A"))
    till.pay("A", "B", 1, "drink")
    till.enter(game, {"type": "void", "note": "miscounted"})
    assert till.owed() == {"B>A drink": 1}


def test_a_moved_evening_takes_the_prices_of_its_new_date(till):
    till.tariff(price("lost_game", 80), starts_on=LATER)
    till.play("AB", result("A"))
    till.move(DAY, LATER)
    assert till.owed() == {"A>kitty cent": 80}


def test_a_guest_pays_once_an_evening_and_keeps_owing_it_as_a_member(till):
    guest = till.pub.add_player("G", guest=True)
    till.tariff(guest_fee=200)
    till.play("AG", result("A"))
    till.play("BG", result("G"))
    till.pub.owner.post(f"players/{guest.id}/make-member/", {"since": str(LATER)})
    till.play("AG", result("A"), day=LATER)
    assert till.owed() == {"G>kitty cent": 200}


def test_a_game_that_creates_no_debts_books_nothing(till):
    till.pub.add_player("G", guest=True)
    till.tariff(price("lost_game", 50), guest_fee=200)
    till.play("AG", result("A"), creates_debts=False)
    assert till.owed() == {}
    assert not LedgerEntry.objects.exists()


def test_dues_follow_membership_prices_and_the_calendar(till, today_is):
    today_is(date(2020, 4, 30))
    for name, starts_on, ends_on in [("A", "2019-06-01", None), ("B", "2020-01-31", "2020-02-01")]:
        period = {"player": till.pub.ids[name], "starts_on": starts_on, "ends_on": ends_on}
        till.pub.treasurer.create("periods/", **period)
    till.tariff(starts_on="2020-01-01", monthly_dues=500)
    till.tariff(starts_on="2020-03-02", monthly_dues=700)
    assert till.owed() == {"A>kitty cent": 3 * 500 + 700, "B>kitty cent": 2 * 500}
    today_is(date(2020, 5, 1))
    assert till.owed()["A>kitty cent"] == 3 * 500 + 2 * 700


def test_a_merge_adds_up_debts_but_charges_dues_once(till, today_is):
    today_is(DAY)
    for name in "AB":
        till.pub.treasurer.create("periods/", player=till.pub.ids[name], starts_on="2026-01-01")
    till.add("tariffs", starts_on="2026-01-01", monthly_dues=500)
    till.play("AC", result("A"))
    till.play("BC", result("B"))
    till.opening("A", "B", 300)
    paid = till.pay("B", "kitty", 100)
    till.merge("B", into="A")
    owed = till.owed()
    assert (owed["A>C drink"], owed["A>kitty cent"]) == (2, 400)
    assert not any("B" in account for account in owed)
    till.add("reversals", voucher=paid["id"])
    assert till.statement("B")["closing"] == {"cent": 500, "drink": 2}


@pytest.mark.parametrize(
    ("body", "attr"),
    [
        ({"prices": [price("mat", 5), price("mat", 0)]}, "prices.1.amount"),
        ({"prices": [price("mat", 5), price("mat", 6)]}, "prices.1.event"),
        ({"prices": [price("mat", 5, "crate")]}, "prices.0.unit"),
        ({"prices": [price("fine", 5)]}, "prices.0.event"),
        ({"prices": [price("hand", 5)]}, "prices.0.hand"),
        ({"prices": [price("hand", 5, hand="721")]}, "prices.0.hand"),
        ({"prices": [price("mat", 5, hand="221")]}, "prices.0.hand"),
        ({"monthly_dues": 10**9}, "monthly_dues"),
        ({"guest_fee": -1}, "guest_fee"),
        ({"absence": "flat"}, "absence_fee"),
        ({"absence": "flat", "absence_fee": 5, "excused_fee": 6}, "excused_fee"),
        ({"absence": "average", "excused_percent": 101}, "excused_percent"),
        ({"starts_on": "0001-01-01"}, "starts_on"),
    ],
)
def test_a_faulty_tariff_is_refused_and_replaces_nothing(till, body, attr):
    kept = till.tariff()
    status, _code, where = refusal(till.post("tariffs", **{"starts_on": "2026-01-01", **body}))
    assert (status, where) == (400, attr)
    assert [(str(t.id), t.withdrawn_at) for t in Tariff.objects.all()] == [(kept["id"], None)]


def test_a_units_code_is_taken_once_and_stays(till):
    crate = till.add("units", code="Crate", name="Crate")
    for code in ("crate", "drink"):
        assert refusal(till.post("units", code=code, name="x")) == (400, "unit_exists", "code")
    renamed = till.pub.treasurer.patch(f"units/{crate['id']}/", {"code": "box"})
    assert refusal(renamed) == (400, "fixed", "code")


def test_withdrawing_a_tariff_brings_back_the_one_that_it_replaced(till):
    till.play("AB", result("A"))
    first, second, third, fourth = (till.tariff(price("lost_game", n)) for n in (1, 2, 3, 4))
    till.withdraw("tariffs", third)
    for withdrawn, owed in ((fourth, 2), (fourth, 2), (second, 1)):
        till.withdraw("tariffs", withdrawn)
        assert till.owed() == {"A>kitty cent": owed}
    till.withdraw("tariffs", first)
    assert till.owed() == {"A>B drink": 1}


def test_the_upgrade_tells_replaced_tariffs_from_withdrawn_ones(till):
    till.withdraw("tariffs", till.tariff())
    replaced = {till.tariff()["id"] for _ in range(2)}
    till.tariff()
    Tariff.objects.update(replaced=False)
    import_module("leagues.migrations.0005_mark_replaced_tariffs").mark_replaced(apps, None)
    assert {str(tariff.pk) for tariff in Tariff.objects.filter(replaced=True)} == replaced


@pytest.mark.parametrize(
    ("starts_on", "dues_from"),
    [("2026-01-01", "2026-01-01"), ("2026-01-31", "2026-02-01"), ("2025-12-02", "2026-01-01")],
)
def test_a_tariff_says_when_its_dues_are_first_charged(till, starts_on, dues_from):
    till.period("A", "2025-01-01", None)
    assert till.tariff(starts_on=starts_on, monthly_dues=500)["dues_from"] == dues_from
    assert till.statement("A", first="2025-01-01")["results"][0]["date"] == dues_from

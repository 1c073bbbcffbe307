"""The customs of real clubs: prices on any event, the pot, guests and hosts, and special fines."""

import pytest

from clubs.models import Club
from leagues.money.models import LedgerEntry, Tariff
from leagues.money.services.bills import pot_of
from tests.leagues.money.till import KITTY, half, hand, price, result, tally
from tests.pub import DAY, refusal

FIRST_THROW = {"event": "hands", "hand": "111", "throws": 1}
POT = [price("evenings", 50, to="pot"), price("schock_aus", 50, to="pot")]
LATE = [{"up_to": 30, "per": 5, "amount": 50}, {"amount": 800}]


def test_both_finalists_pay_and_the_loser_more(till):
    till.tariff(price("finals", 50), price("lost_final", 100))
    till.play("ABC", half("A"), half("B"), half("B"))
    assert till.owed() == {"A>kitty cent": 50, "B>kitty cent": 150}
    assert till.lines("B") == [("Finals played (game 1)", 50), ("Lost final (game 1)", 100)]


def test_a_schock_aus_on_the_first_throw_costs_a_round(pub, till):
    till.tariff({**FIRST_THROW, "amount": 1, "unit": "drink", "to": "players"})
    pub.game("ABC", "A 111, B 421, C 221\nC result")
    till.play("ABC", tally("B", "111", 2), tally("C", "111"), result("A"))
    assert till.owed() == {"A>B drink": 1, "A>C drink": 1}
    assert till.lines("B") == [("Hands thrown: Schock aus, in 1 throw (game 1)", -1)]


@pytest.mark.parametrize(("payers", "who"), [("half", "B"), ("table", "BC")])
def test_a_schock_aus_in_a_final_is_paid_by_the_final_or_the_table(till, payers, who):
    till.tariff(price("schock_aus", 50, payers=payers))
    till.play("ABC", half("A"), half("B"), half("B", "A"))
    assert till.owed() == {f"{name}>kitty cent": 50 for name in who}


def test_filters_narrow_a_price_and_come_back_as_they_were_sent(till):
    prices = [
        price("hands", 20, hand="122", **{"in": "final"}),
        price("lost_game", 100, players=2),
        price("out", 5, place=2),
    ]
    stored = till.tariff(*prices)["prices"]
    prices[0]["hand"] = "221"
    assert stored == [{"hand": "", "payers": "half", **line} for line in prices]
    assert till.tariff(*stored)["prices"] == stored
    in_order = {**half("A"), "out": [[till.pub.ids["B"]], [till.pub.ids["C"]]]}
    till.play("ABC", tally("A", "221"), in_order, half("B"), tally("B", "221"), half("A"))
    till.play("AD", result("D"))
    assert till.owed() == {"B>kitty cent": 20, "C>kitty cent": 5, "D>kitty cent": 100}


def test_an_events_two_names_book_the_same_rows(till):
    till.tariff(price("lost_game", 100), price("hand", 20, hand="221"))
    till.play("AB", hand("A", "221"), result("A"))
    till.tariff(price("games_lost", 100), price("hands", 20, hand="221"))
    assert till.owed() == {"A>kitty cent": 120}
    assert LedgerEntry.objects.count() == 2


def test_what_belongs_to_no_game_is_owed_to_the_evenings_players(till):
    late = till.add("fine-types", name="Late", amount=100)["id"]
    till.tariff(price("fines", 1, "drink", "players", fine_type=late), price("place_1", 7))
    # The guest does best, but takes no place.
    till.pub.add_player("G", guest=True)
    till.play("ABG", result("A"))
    till.play("AG", result("A"))
    till.add("fines", player="A", fine_type=late, evening=till.evening())
    assert till.owed() == {"A>kitty cent": 100, "A>B drink": 1, "A>G drink": 1, "B>kitty cent": 7}


def test_the_pot_is_paid_into_before_it_is_won(pub, till):
    assert pot_of(pub.club.id, DAY) is None
    till.tariff(*POT, pot_won_by=FIRST_THROW)
    game = till.play("ABC", half("C"))
    assert pot_of(pub.club.id, DAY) == 150
    till.enter(game, tally("A", "111", 3))
    assert pot_of(pub.club.id, DAY) == 250
    till.enter(game, half("C"))
    till.play("ABC", tally("B", "111", 1), result("C"))
    assert pot_of(pub.club.id, DAY) == 0
    assert till.owed() == {"A>kitty cent": 100, "C>kitty cent": 150, "kitty>B cent": 250}
    assert till.lines("B")[-1] == ("Pot won (game 2)", -350)
    Club.objects.update(shares_money=True)
    assert (
        "Gets money: B 3.50\xa0€" in pub.member.read(f"evenings/{till.evening()}/summary/")["text"]
    )

    # What comes after the win stays with the kitty.
    till.play("AD", result("A"))
    bill = pub.member.read(f"evenings/{till.evening()}/bill/")
    assert (bill["pot"], till.owed()["D>kitty cent"]) == (50, 50)
    assert sum(line["amount"] for line in bill["lines"] if line["debtor"]) == 400

    till.enter(game, {"type": "void"})
    assert till.owed()["kitty>B cent"] == 200


def test_winners_at_one_moment_share_the_pot_and_a_running_game_has_none(pub, till):
    till.tariff(price("games", 33, to="pot"), pot_won_by={"event": "games_survived"})
    game = till.play("ABC", half("A"))
    assert pot_of(pub.club.id, DAY) == 99
    till.enter(game, half("A"))
    assert till.owed() == {"A>kitty cent": 33, "kitty>B cent": 16, "kitty>C cent": 16}
    assert pot_of(pub.club.id, DAY) == 1


@pytest.mark.parametrize(
    ("body", "attr", "reason"),
    [
        ({"prices": [price("mat", 5), price("finals", 5, throws=1)]}, "prices.1.throws", "Line 2"),
        ({"prices": [price("out", 5, place=5, players=4)]}, "prices.0.place", "no place 5"),
        ({"prices": [price("fines", 5, fine_type="x")]}, "prices.0.fine_type", "no such"),
        ({"prices": [price("mat", 5), price("mats", 6)]}, "prices.1.event", "stands twice"),
        ({"prices": [price("mat", 5, payers="table")]}, "prices.0.payers", "Only a Schock aus"),
        ({"prices": [price("mat", 5, colour="red")]}, "prices.0.colour", "Unknown field"),
        ({"prices": [price("mat", 5)] * 101}, "prices.non_field_errors", "100"),
        ({"prices": POT}, "prices.0.to", "Nobody can win"),
        ({"pot_won_by": FIRST_THROW}, "pot_won_by", "stays empty"),
        ({"prices": POT, "pot_won_by": {"event": "games", "throws": 1}}, "pot_won_by.throws", ""),
        (
            {"prices": [price("mat", 1, "drink", "pot")], "pot_won_by": FIRST_THROW},
            "prices.0.unit",
            "only money",
        ),
        ({"guest_fee": 100, "host_share": 101}, "host_share", "part of the guest fee"),
        ({"absence_unit": "drink"}, "absence_unit", "flat sum"),
        ({"absence": "flat", "absence_fee": 1, "absence_unit": "keg"}, "absence_unit", "units"),
        ({"due_days": 366}, "due_days", "365"),
    ],
)
def test_a_senseless_tariff_is_refused_with_the_line_and_the_reason(till, body, attr, reason):
    for route in ("tariffs", "tariffs/preview"):
        response = till.post(route, starts_on="2026-01-01", **body)
        assert refusal(response)[::2] == (400, attr)
        assert reason in response.json()["errors"][0]["detail"]
    assert not Tariff.objects.exists()


def test_a_tariff_is_tried_on_the_last_evening_and_stores_nothing(pub, till):
    Club.objects.update(depth="losers")
    draft = {"starts_on": "2027-01-01", "prices": [price("lost_half", 50), price("mats", 10)]}
    assert till.post("tariffs/preview", **draft).json()["date"] is None
    till.play("AB", half("A"), half("A"))
    tried = till.post("tariffs/preview", **draft).json()
    assert [(one["name"], one["before"], one["after"]) for one in tried["players"]] == [
        ("A", {"drink": 1}, {"cent": 100}),
        ("B", {"drink": -1}, {}),
    ]
    halves, mats = tried["lines"]
    assert halves["sentence"] == "Whoever loses a half pays 0.50\xa0€ to the kitty"
    assert (halves["times"], halves["amount"], halves["warning"]) == (2, 100, None)
    assert "does not record this" in mats["warning"]
    assert till.owed() == {"A>B drink": 1}


def test_every_template_is_a_tariff(pub, till):
    templates = pub.member.read("tariff-templates/")
    assert len(templates) == 6
    for one in templates:
        assert till.tariff(*one["prices"], pot_won_by=one["pot_won_by"])["prices"] == one["prices"]


def test_lateness_costs_by_the_first_step_that_holds_it(till):
    late = till.add("fine-types", name="Late", kind="stepped", steps=LATE, per="minutes")
    assert late["steps"] == LATE
    given = {"player": "A", "fine_type": late["id"]}
    costs = {n: till.add("fines", quantity=n, **given)["amount"] for n in (1, 12, 30, 31, 45)}
    assert costs == {1: 50, 12: 150, 30: 300, 31: 800, 45: 800}
    assert refusal(till.post("fines", **given))[2] == "quantity"

    steps = [{"up_to": 5, "amount": 0}, {"up_to": 60, "amount": 100}]
    assert (
        till.pub.treasurer.patch(f"fine-types/{late['id']}/", {"steps": steps}).status_code == 200
    )
    assert "costs nothing" in till.post("fines", quantity=5, **given).text
    assert "end at 60" in till.post("fines", quantity=61, **given).text
    assert till.owed() == {"A>kitty cent": sum(costs.values())}


@pytest.mark.parametrize(
    ("fields", "attr"),
    [
        ({"steps": []}, "steps"),
        ({"steps": LATE[::-1]}, "steps.1"),
        ({"steps": [LATE[0], LATE[0]]}, "steps.1.up_to"),
        ({"steps": [{"per": 0, "amount": 5}]}, "steps.0.per"),
        ({"steps": [{"amount": 0}]}, "steps.0.amount"),
        ({"steps": LATE, "amount": 5}, "amount"),
        ({"steps": LATE, "amount": 5, "kind": "flat"}, "steps"),
    ],
)
def test_senseless_steps_are_refused(till, fields, attr):
    response = till.post("fine-types", **{"name": "Late", "kind": "stepped", **fields})
    assert refusal(response)[::2] == (400, attr)


def test_a_die_on_the_floor_costs_a_round_for_all_who_play_that_evening(pub, till):
    floor = till.add("fine-types", name="Floor", amount=1, unit="drink", to="players")["id"]
    till.tariff()
    till.play("AB", result("A"))
    fine = till.add("fines", player="A", fine_type=floor, evening=till.evening())
    pub.treasurer.patch(f"fine-types/{floor}/", {"to": "kitty"})
    till.play("BC", result("B"))
    assert till.owed() == {"A>B drink": 1, "A>C drink": 1}
    till.withdraw("fines", fine)
    assert till.owed() == {}
    pub.treasurer.patch(f"fine-types/{floor}/", {"to": "players"})
    assert refusal(till.post("fines", player="A", fine_type=floor)) == (400, "required", "evening")


def test_absence_costs_a_crate(till):
    till.add("units", code="crate", name="Crate")
    till.tariff(absence="flat", absence_fee=1, absence_unit="crate")
    till.play("AB", result("A"))
    till.close(excused=["D"])
    assert till.owed() == {"C>kitty crate": 1}


def test_the_host_gets_a_share_of_the_guests_fee(pub, till):
    pub.add_player("G", guest=True)
    till.tariff(guest_fee=1500, host_share=1000)
    till.play("AG", result("A"))
    for host, owed in [
        ("D", {"G>kitty cent": 500, "G>D cent": 1000}),
        ("G", {"G>kitty cent": 500}),
        (None, {"G>kitty cent": 1500}),
    ]:
        pub.owner.patch(f"evenings/{till.evening()}/", {"host": pub.ids.get(host)})
        assert till.owed() == owed


def test_a_guest_owes_the_kitty_no_more_money_than_the_cap(pub, till):
    for guest in "GH":
        pub.add_player(guest, guest=True)
    prices = (
        price("lost_game", 600),
        price("lost_game", 1, "drink"),
        price("lost_game", 9, to="players"),
    )
    till.tariff(*prices, guest_fee=200, guest_cap=1000)
    for loser in "GGAA":
        till.play("AG", result(loser))
    other = till.add("fine-types", name="Other", kind="free")["id"]
    till.add("fines", player="H", fine_type=other, amount=1100, evening=till.evening())
    owed = {"A>kitty cent": 1200, "A>kitty drink": 2, "G>kitty cent": 1000, "G>kitty drink": 2}
    assert till.owed() == owed | {"H>kitty cent": 1000}
    assert ("Above the limit for guests", -400) in till.lines("G")
    Club.objects.update(shares_money=True)
    assert (
        "evening 10.18\xa0€ + 2 drinks"
        in pub.member.read(f"evenings/{till.evening()}/summary/")["text"]
    )
    # H sat in no game, and still that evening is settled again.
    pub.owner.post(f"players/{pub.ids['H']}/make-member/", {"since": str(DAY)})
    assert till.owed() == owed | {"H>kitty cent": 1100}


def test_a_debt_shows_the_lines_that_made_it_down_to_the_game(pub, till):
    till.tariff(price("lost_game", 1, "drink", "players"), price("lost_half", 50))
    games = [till.play("AB", half("A"), half("A")) for _ in range(2)]
    till.pay("A", KITTY, 30)
    debt = till.statement("A", other="kitty", unit="cent")
    assert [(part["text"], part["rules"], part["amount"]) for part in debt["parts"]] == [
        ("Lost half", ["Whoever loses a half pays 0.50\xa0€ to the kitty"], 200),
        ("Payment", [], -30),
    ]
    assert debt["closing"] == {"cent": 170}
    assert [line["game"] for line in debt["results"]] == [*(str(game.id) for game in games), None]
    assert till.statement("A", other=pub.ids["B"])["closing"] == {"drink": 2}
    assert pub.member.get(f"players/{pub.ids['A']}/statement/?other=x").status_code == 400

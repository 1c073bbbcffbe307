import uuid

import pytest

from games.models import Evening
from games.services import save_evening
from tests.leagues.money.till import LATER, Till, half, price, result
from tests.pub import DAY, refusal


@pytest.fixture
def kinds(till):
    return {
        "flat": till.add("fine-types", name="Die dropped", amount=50)["id"],
        "per_unit": till.add("fine-types", name="Late", kind="per_unit", amount=10)["id"],
        "free": till.add("fine-types", name="Other", kind="free", unit="drink")["id"],
    }


def test_fines_are_flat_per_unit_or_free(till, kinds):
    till.add("fines", role="scorekeeper", player="A", fine_type=kinds["flat"])
    till.add("fines", player="B", fine_type=kinds["per_unit"], quantity=12, note="bus")
    till.add("fines", player="C", fine_type=kinds["free"], amount=3)
    assert till.owed() == {"A>kitty cent": 50, "B>kitty cent": 120, "C>kitty drink": 3}
    assert till.lines("B") == [("Fine (12 × Late, bus)", 120)]


def test_a_fine_keeps_its_amount_follows_its_evening_and_can_be_withdrawn(till, kinds):
    fine = till.add("fines", player="A", fine_type=kinds["flat"], evening=till.evening())
    till.pub.treasurer.patch(f"fine-types/{kinds['flat']}/", {"amount": 999, "active": False})
    till.move(DAY, LATER)
    assert till.statement("A", last=str(DAY))["closing"] == {"cent": 0}
    assert till.owed() == {"A>kitty cent": 50}
    till.withdraw("fines", fine)
    till.withdraw("fines", fine)
    assert till.owed() == {}
    assert [amount for _text, amount in till.lines("A")] == [50, -50, 50, -50]


def test_a_fine_sent_twice_counts_once(till, kinds):
    fine = {"id": str(uuid.uuid4()), "player": "A", "fine_type": kinds["flat"]}
    assert [till.post("fines", **fine).status_code for _ in range(2)] == [201, 200]
    assert refusal(till.post("fines", **fine, note="other"))[:2] == (409, "id_reused")
    assert till.owed() == {"A>kitty cent": 50}


def test_faulty_fines_are_refused(till, kinds, other_pub):
    for kind, body, attr in [
        ("flat", {"amount": 1}, "amount"),
        ("flat", {"quantity": 2}, "quantity"),
        ("flat", {"evening": till.evening(), "date": str(DAY)}, "date"),
        ("per_unit", {}, "quantity"),
        ("per_unit", {"quantity": -1}, "quantity"),
        ("per_unit", {"quantity": 10**9}, "quantity"),
        ("free", {}, "amount"),
        ("free", {"amount": 0}, "amount"),
    ]:
        status, _code, where = refusal(
            till.post("fines", player="A", fine_type=kinds[kind], **body)
        )
        assert (status, where) == (400, attr)
    foreign = Till(other_pub).post("fines", player="A", fine_type=kinds["flat"])
    assert refusal(foreign) == (404, "not_found", "fine_type")
    assert till.post("fines", "member", player="A", fine_type=kinds["flat"]).status_code == 403
    assert refusal(till.post("fine-types", name="Late", amount=5))[1] == "name_taken"
    assert till.owed() == {}


def test_absence_costs_nothing_unless_the_tariff_says_so(till):
    till.play("AB", result("A"))
    till.close()
    assert till.owed() == {"A>B drink": 1}


def test_a_flat_sum_is_less_when_excused_and_nothing_for_those_who_came(till):
    till.pub.add_player("E")
    till.pub.add_player("Guest", guest=True)
    till.pub.add_player("Gone", active=False)
    till.tariff(absence="flat", absence_fee=500, excused_fee=200)
    till.play("AB", result("A"))
    assert till.owed() == {}
    closing = till.close(excused=["A", "C"], present=["E"])
    assert till.owed() == {"C>kitty cent": 200, "D>kitty cent": 500}
    till.withdraw("closings", closing)
    assert till.owed() == {}


def test_the_average_is_the_members_rounded_half_up_and_follows_corrections(till, kinds):
    till.pub.add_player("G", guest=True)
    till.tariff(price("lost_game", 25), guest_fee=900, absence="average", excused_percent=50)
    game = till.play("ABG", result("A"))
    till.play("ABG", result("G"))
    till.add("fines", player="B", fine_type=kinds["flat"], evening=till.evening())
    till.add("fines", player="B", fine_type=kinds["free"], amount=1, evening=till.evening())
    till.close(excused=["C"])
    owed = till.owed()
    # 75 cents and 1 drink among two members.
    assert (owed["D>kitty cent"], owed["D>kitty drink"]) == (38, 1)
    assert (owed["C>kitty cent"], owed.get("C>kitty drink")) == (19, None)
    till.enter(game, {"type": "undo"}, result("G"))
    assert till.owed()["D>kitty cent"] == 25


def test_the_roster_is_frozen_but_who_came_is_not(till):
    till.tariff(absence="flat", absence_fee=500)
    till.play("AB", result("A"))
    till.close()
    till.pub.add_player("New")
    till.play("AC", result("A"))
    assert till.owed() == {"D>kitty cent": 500}
    till.close(excused=["D"])
    assert till.owed() == {}


def test_players_of_an_unfinished_game_were_there(till):
    till.tariff(absence="flat", absence_fee=500)
    till.play("ABC", half("A"))
    till.close()
    assert till.owed() == {"D>kitty cent": 500}


def test_two_evenings_of_one_date_charge_absence_once(till):
    till.tariff(absence="flat", absence_fee=500)
    till.play("ABC", result("A"))
    till.close()
    twin = save_evening(None, Evening(club=till.pub.club, date=DAY))
    till.add("closings", evening=str(twin.id))
    assert till.owed() == {"D>kitty cent": 500}


def test_an_evening_that_nobody_came_to_has_no_average(till):
    till.tariff(absence="average")
    till.close()
    assert till.owed() == {}


def test_only_members_are_marked_and_each_once(till):
    till.pub.add_player("G", guest=True)
    for marks in ({"present": ["G"]}, {"excused": ["A"], "present": ["A"]}):
        refused = till.post("closings", evening=till.evening(), **marks)
        assert refusal(refused) == (400, "not_on_roster", "present")
    assert till.post("closings", "scorekeeper", evening=till.evening()).status_code == 403


def test_the_summary_tells_the_evening(till):
    prices = price("lost_game", 1, "drink", "players"), price("lost_game", 150)
    till.tariff(*prices, absence="average", excused_percent=0)
    for loser in "ABB":
        till.play("AB", result(loser))
    text = till.close(excused=["C"])["summary"]
    assert "Zum Anker" in text
    for route in ("summary", "text"):
        assert till.pub.member.read(f"evenings/{till.evening()}/{route}/")["text"] == text


@pytest.mark.parametrize("entries", [[result("A")], [half("A")]], ids=["finished", "running"])
def test_an_evening_whose_games_are_all_void_costs_nobody_anything(till, entries):
    till.tariff(absence="flat", absence_fee=500)
    game = till.play("ABC", *entries)
    till.close()
    assert till.owed() == {"D>kitty cent": 500}
    till.enter(game, {"type": "void"})
    assert till.owed() == {}
    till.enter(game, {"type": "undo"})
    assert till.owed() == {"D>kitty cent": 500}

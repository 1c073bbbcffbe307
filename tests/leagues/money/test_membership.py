"""What becomes of dues, absences and old tables when a club's people change."""

from collections import Counter
from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone

from clubs.models import Player
from tests.leagues.money.till import half, hand, price, result
from tests.pub import refusal


def periods(till, name):
    rows = till.pub.member.read("periods/", player=till.pub.ids[name])["results"]
    return [(row["starts_on"], row["ends_on"]) for row in rows]


def patch(till, name, role="treasurer", **change):
    return getattr(till.pub, role).patch(f"players/{till.pub.ids[name]}/", change)


def added_long_ago():
    Player.objects.update(created_at=timezone.now() - timedelta(days=40))


def test_a_merged_player_owes_for_the_months_of_either_spelling(till):
    till.tariff(monthly_dues=500)
    till.period("A", "2026-01-01", "2026-04-30")
    till.period("B", "2026-03-01", "2026-06-30")
    till.merge("A", into="B")
    assert periods(till, "B") == [("2026-01-01", "2026-06-30")]
    assert till.owed()["B>kitty cent"] == 3000


def test_merging_a_former_member_ends_nobodys_membership(till):
    till.period("A", "2026-01-01", "2026-03-31")
    till.merge("A", into="B")
    assert periods(till, "B") == [("2026-01-01", "2026-03-31"), (str(till.pub.club.today()), None)]


def test_a_member_merged_into_a_guest_spelling_stays_a_member(till):
    till.pub.add_player("G", guest=True)
    till.tariff(guest_fee=200)
    till.play("AB", result("B"))
    till.merge("A", into="G")
    assert till.pub.member.read(f"players/{till.pub.ids['G']}/")["guest"] is False
    assert till.owed() == {}


def test_ticking_guest_and_clearing_it_again_keeps_the_membership(till):
    till.period("A", "2026-01-01", None)
    patch(till, "A", guest=True)
    assert periods(till, "A") == [("2026-01-01", str(till.pub.club.today()))]
    patch(till, "A", guest=False)
    assert periods(till, "A") == [("2026-01-01", None)]


def test_only_the_treasurer_books_or_stops_dues(till):
    guest = till.pub.add_player("G", guest=True)
    assert patch(till, "B", "scorekeeper", guest=True).status_code == 200
    added_long_ago()
    assert refusal(patch(till, "A", "scorekeeper", guest=True))[0] == 403
    route = f"players/{guest.id}/make-member/"
    assert refusal(till.pub.scorekeeper.post(route, {"since": "2026-01-01"}))[0] == 403
    assert till.pub.scorekeeper.post(route).status_code == 200


def test_a_player_added_after_an_evening_was_not_absent(till):
    till.tariff(absence="flat", absence_fee=300)
    till.play("ABC", result("B"))
    till.pub.add_player("N")
    till.close()
    assert till.owed() == {"D>kitty cent": 300}


def test_who_has_left_pays_for_no_later_schock_aus(till):
    till.tariff(price("schock_aus", 50))
    first = {"type": "round", "loser": "A", "mats": 1}
    leave = {"type": "leave", "player": "C"}
    till.play("ABC", first, leave, hand("A", "111"), hand("B", "221"), half("B"))
    assert till.owed() == {"B>kitty cent": 50}


def test_a_guest_who_joins_later_stays_unranked_in_an_old_season(till):
    guest = till.pub.add_player("G", guest=True)
    till.play("AG", result("A"), day=date(2025, 5, 2))
    span = {"starts_on": "2025-01-01", "ends_on": "2025-12-31"}
    season = till.add("seasons", role="owner", name="2025", **span)["id"]
    till.pub.owner.post(f"players/{guest.id}/make-member/")

    def ranks(table):
        return {
            r["name"]: r["rank"] for r in till.pub.member.read(f"{table}/standings/")["results"]
        }

    assert ranks(f"seasons/{season}") == {"A": 1, "G": None}
    assert ranks(f"clubs/{till.pub.id}") == {"G": 1, "A": 2}


@pytest.mark.parametrize("change", ["fine", "withdraw", "close", "reopen", "revive"])
def test_a_closed_seasons_evening_stays_as_it_was_signed(till, change):
    kind = till.add("fine-types", name="Late", amount=100)["id"]
    fine = {"player": "A", "fine_type": kind, "evening": till.evening()}
    given, closing = till.add("fines", **fine), till.close()
    void = till.play("AB", {"type": "void"})
    till.close_season("2026-01-01", "2026-06-30")
    post = till.pub.treasurer.post
    changes = {
        "fine": lambda: till.post("fines", **fine),
        "withdraw": lambda: post(f"fines/{given['id']}/withdraw/"),
        "close": lambda: till.post("closings", evening=till.evening()),
        "reopen": lambda: post(f"closings/{closing['id']}/withdraw/"),
        "revive": lambda: post(f"games/{void.id}/entries/", {"type": "undo"}),
    }
    assert refusal(changes[change]())[:2] == (409, "season_closed")


def anonymise(till, name):
    assert till.pub.owner.post(f"players/{till.pub.ids[name]}/anonymise/").status_code == 200


def dues_of(till, name):
    """The months that are charged and not taken back."""
    months = Counter()
    for line in till.statement(name)["results"]:
        months[line["date"][:7]] += line["amount"]
    return list(+months)


@pytest.fixture
def january(till, today_is):
    """Everybody was added in January, and dues are 5 €."""
    Player.objects.update(created_at=datetime(2026, 1, 5, tzinfo=UTC))
    today_is(date(2026, 1, 20))
    till.tariff(monthly_dues=500)


def test_dues_rest_while_a_member_is_retired(till, january, today_is):
    till.period("B", "2026-01-01", "2026-01-31")
    for name in "ABC":
        assert patch(till, name, "scorekeeper", active=False).status_code == 200
    patch(till, "C", "scorekeeper", active=True)
    today_is(date(2026, 4, 2))
    assert dues_of(till, "A") == ["2026-01"]
    for name in "AB":
        patch(till, name, "scorekeeper", active=True)
    assert dues_of(till, "A") == ["2026-01", "2026-04"]
    assert dues_of(till, "B") == ["2026-01"]
    assert len(dues_of(till, "C")) == 4


@pytest.mark.parametrize("leave", [anonymise, lambda till, name: patch(till, name, active=False)])
def test_no_kind_of_membership_outlasts_leaving(till, january, today_is, leave):
    for guest in "GH":
        till.pub.add_player(guest, guest=True)
    till.period("B", "2026-03-01", None)
    till.period("G", "2026-01-01", None)
    till.pub.owner.post(f"players/{till.pub.ids['H']}/make-member/", {"since": "2026-03-01"})
    for name in "ABGH":
        leave(till, name)
    today_is(date(2027, 4, 2))
    assert [dues_of(till, name) for name in "ABGH"] == [["2026-01"], [], ["2026-01"], []]


def test_an_anonymised_players_period_cannot_be_removed(till):
    period = till.period("A", "2026-01-01", None)
    anonymise(till, "A")
    assert refusal(till.pub.treasurer.delete(f"periods/{period['id']}/"))[1] == "anonymised"


def test_retiring_leaves_the_fees_from_a_time_as_a_guest(till):
    till.pub.add_player("G", guest_until=date(2026, 1, 31))
    till.tariff(guest_fee=200)
    till.play("AG", result("A"))
    patch(till, "G", active=False)
    assert till.owed() == {"G>kitty cent": 200}


def test_an_active_player_merged_into_a_retired_one_is_active(till):
    patch(till, "B", active=False)
    till.merge("A", into="B")
    assert till.pub.member.read(f"players/{till.pub.ids['B']}/")["active"]
    assert periods(till, "B") == [(None, None)]

"""What becomes of dues, absences and old tables when a club's people change."""

from datetime import date, timedelta

import pytest
from django.utils import timezone

from clubs.models import Player
from tests.leagues.money.till import half, hand, price, result
from tests.pub import refusal


def period(till, name, first, last):
    body = {"player": till.pub.ids[name], "starts_on": first, "ends_on": last}
    till.pub.treasurer.create("periods/", **body)


def periods(till, name):
    rows = till.pub.member.read("periods/", player=till.pub.ids[name])["results"]
    return [(row["starts_on"], row["ends_on"]) for row in rows]


def patch(till, name, role="treasurer", **change):
    return getattr(till.pub, role).patch(f"players/{till.pub.ids[name]}/", change)


def added_long_ago():
    Player.objects.update(created_at=timezone.now() - timedelta(days=40))


def test_a_merged_player_owes_for_the_months_of_either_spelling(till):
    till.tariff(monthly_dues=500)
    period(till, "A", "2026-01-01", "2026-04-30")
    period(till, "B", "2026-03-01", "2026-06-30")
    till.merge("A", into="B")
    assert periods(till, "B") == [("2026-01-01", "2026-06-30")]
    assert till.owed()["B>kitty cent"] == 3000


def test_merging_a_former_member_ends_nobodys_membership(till):
    period(till, "A", "2026-01-01", "2026-03-31")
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
    period(till, "A", "2026-01-01", None)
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

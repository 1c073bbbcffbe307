"""Dues are shown before they are booked, have a limit, and are booked in pieces."""

from datetime import UTC, date, datetime

import pytest

from clubs.models import Period, Player
from leagues.money import derived, dues
from leagues.money.models import LedgerEntry, Tariff
from leagues.money.services.tariffs import add_tariff
from leagues.settlement.runner import RunResult, take_turn
from leagues.settlement.services import settle
from tests.pub import refusal

SINCE_1900 = {"starts_on": "1900-01-01", "monthly_dues": 500}


@pytest.fixture(autouse=True)
def added_in_january(pub, today_is):
    today_is(date(2026, 1, 20))
    Player.objects.update(created_at=datetime(2026, 1, 15, tzinfo=UTC))


@pytest.fixture
def founders(pub):
    """Forty members since 1900 come to 60,520 months."""
    players = Player.objects.bulk_create(
        Player(club=pub.club, name=f"Founder {n}", key=f"founder {n}") for n in range(40)
    )
    Period.objects.bulk_create(Period(player=one, starts_on=date(1900, 1, 1)) for one in players)


@pytest.mark.parametrize(
    ("starts_on", "shown"),
    [
        ("2025-11-01", {"A": ("2025-12-01", 2, 1000), "B": ("2026-01-01", 1, 500)}),
        ("2026-01-20", {"A": ("2026-02-01", 1, 500), "B": ("2026-02-01", 1, 500)}),
    ],
)
def test_trying_a_tariff_shows_who_will_owe_what_from_when(till, starts_on, shown):
    till.period("A", "2025-12-24", None)
    tried = till.post("tariffs/preview", starts_on=starts_on, monthly_dues=500).json()
    found = {one["name"]: (one["since"], one["months"], one["amount"]) for one in tried["dues"]}
    assert found == shown | dict.fromkeys("CD", shown["B"])


def test_a_tariff_past_the_limit_is_refused_and_names_it(till, founders):
    for route in ("tariffs", "tariffs/preview"):
        refused = till.post(route, **SINCE_1900)
        assert refusal(refused) == (400, "too_many_dues", "starts_on")
        assert "60,000" in refused.content.decode()
    assert not Tariff.objects.exists()


def test_no_way_leads_past_the_limit(till, monkeypatch):
    monkeypatch.setattr(dues, "MOST_MONTHS", 20)
    pause = till.tariff(starts_on="1900-02-01")
    till.tariff(**SINCE_1900)
    till.period("A", "1900-01-01", None)
    assert (
        refusal(till.pub.treasurer.post(f"tariffs/{pause['id']}/withdraw/"))[1] == "too_many_dues"
    )
    till.tariff(starts_on="2025-01-01", monthly_dues=100)
    earlier = {"player": till.pub.ids["B"], "starts_on": "2025-01-01"}
    assert refusal(till.pub.treasurer.post("periods/", earlier))[1] == "too_many_dues"
    assert till.owed()["B>kitty cent"] == 100


def test_stored_dues_past_the_limit_wait_until_they_are_mended(till, founders):
    tariff = Tariff.objects.create(club=till.pub.club, starts_on=date(1900, 1, 1), monthly_dues=1)
    till.pub.add_player("E")
    assert till.balances() == {}
    assert derived.differences(till.pub.club.pk) == [dues.too_many_dues()]
    till.withdraw("tariffs", {"id": tariff.pk})
    till.tariff(monthly_dues=500)
    assert derived.differences(till.pub.club.pk) == []
    assert LedgerEntry.objects.count() == 45


def test_many_dues_are_booked_over_several_turns(till, monkeypatch):
    monkeypatch.setattr(derived, "DUES_A_TURN", 5)
    monkeypatch.setattr(derived, "PLAYERS_AT_ONCE", 2)
    club = till.pub.club
    till.period("C", "2025-02-01", None)
    add_tariff(None, Tariff(club=club, starts_on=date(2025, 1, 1), monthly_dues=100))
    assert (take_turn(club.pk), LedgerEntry.objects.count()) == (RunResult.UNFINISHED, 5)
    settle(club.pk)
    assert till.owed() == {f"{name}>kitty cent": 100 for name in "ABD"} | {"C>kitty cent": 1200}

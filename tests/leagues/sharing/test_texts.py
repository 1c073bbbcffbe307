from datetime import date

from clubs.base.changes import note_change
from leagues.sharing.content.evenings import evening_poster
from tests.leagues.money.till import price
from tests.pub import DAY, refusal

FEBRUARY = date(2026, 2, 6)


def two_priced_evenings(season):
    till = season.till
    till.tariff(price("lost_game", 150), absence="flat", absence_fee=500)
    till.add("bank-accounts", holder="Kasse", iban="DE02120300000000202051")
    season.evening("BBC")
    evening = season.evening("AAAB", FEBRUARY, players="ABC")
    till.pay("C", "kitty", 1000)
    till.add("closings", evening=str(evening))
    return f"evenings/{evening}"


def test_an_evening_tells_what_it_cost_apart_from_what_is_open(season, today_is):
    evening = two_priced_evenings(season)
    today_is(FEBRUARY)
    season.switch(shares_money=True, calendar=True)
    plan = {"club": season.pub.id, "date": "2026-03-06", "time": "19:30", "venue": "Krone"}
    season.pub.owner.create("planned-evenings/", **plan)
    assert season.text(evening).splitlines() == [
        "🎲 Zum Anker · Friday, Feb. 6, 2026",
        "4 games",
        "Winner of the evening: C",
        "",
        "1. C: lost 0 of 4 · credit 8.50 €",
        "2. B: lost 1 of 4 · today 1.50 € · open 4.50 €",
        "3. A: lost 3 of 4 · today 4.50 € · open 4.50 €",
        "D: absent · today 5.00 € · open 5.00 €",
        "",
        "Top of the table: C",
        "Moves in the table: C ▲2, B ▲1, D ▼1 and A ▼2",
        "Pay to: Kasse, DE02 1203 0000 0000 2020 51",
        "Next time: Friday, March 6 at 7:30 p.m., Krone",
    ]


def test_a_past_evening_dates_its_open_amounts(season):
    evening = two_priced_evenings(season)
    season.switch(shares_money=True)
    text = season.text(evening)
    assert "B: lost 1 of 4 · evening 1.50 € · open 4.50 €" in text
    assert "Open amounts as of: Dec. 11, 2026" in text


def test_no_money_leaves_a_club_that_does_not_share_it(season):
    evening = two_priced_evenings(season)
    season.evening("D", date(2026, 3, 6))
    season.till.tariff(price("lost_game", 5000), starts_on="2026-04-01")
    dearest = season.evening("C", date(2026, 4, 6))
    year = f"seasons/{season.id}/review"

    def shared():
        return [
            season.text(evening),
            season.text(f"evenings/{dearest}").partition("New record")[2],
            season.text(year),
            season.text(year, player=season.pub.ids["A"]),
            season.pub.member.get(f"{year}/").content.decode(),
        ]

    assert [one for one in shared() if "€" in one or "DE02" in one or '"cent"' in one] == []
    season.switch(shares_money=True)
    assert [one for one in shared() if "€" not in one] == []


def test_old_balances_are_left_out_while_a_settlement_is_outstanding(season, settings):
    two_priced_evenings(season)
    season.switch(shares_money=True)
    note_change(season.pub.club.pk, DAY, DAY)
    settings.REDIS_URL = "redis://127.0.0.1:1"
    season.pub.club.refresh_from_db()
    text = evening_poster(season.pub.club, FEBRUARY).text
    assert "Not final" in text
    assert "evening 4.50" in text
    assert "open" not in text.lower()


def test_the_table_shows_its_moves_and_at_the_end_its_champion(season, today_is):
    season.three_evenings()
    assert season.text(f"seasons/{season.id}").splitlines() == [
        "🎲 Zum Anker · Leaderboard 2026",
        "After the evening of March 9, 2026",
        "Top of the table: C",
        "",
        "1. C: +1.50 · lost 1 of 10",
        "2. B: +0.50 · lost 2 of 10",
        "3. D ▼1: −0.50 · lost 3 of 10",
        "4. A ▼2: −1.50 · lost 4 of 10",
    ]
    assert "All-time leaderboard" in season.text(f"clubs/{season.pub.id}")
    today_is(date(2027, 1, 2))
    assert "Final standings\nChampion: C" in season.text(f"seasons/{season.id}")


def test_a_date_names_who_comes_until_it_is_called_off(season):
    pub = season.pub
    season.switch(calendar=True)
    plan = {"date": "2026-12-18", "time": "19:30", "venue": "Krone", "host": pub.ids["B"]}
    route = f"planned-evenings/{pub.owner.create('planned-evenings/', club=pub.id, **plan)['id']}"
    pub.member.post(f"{route}/answer/", {"coming": True, "guest_name": "Ute"})
    pub.owner.post(f"{route}/answer/", {"coming": False, "player": pub.ids["C"]})
    assert season.text(route).splitlines() == [
        "🎲 Zum Anker · Friday, Dec. 18, 2026",
        "at 7:30 p.m.",
        "Where: Krone",
        "",
        "Host: B",
        "Coming (2): A and Ute (guest)",
        "Cannot come (1): C",
        "No answer yet (2): B and D",
        "Say no by: Thursday, December 17 at 7:30 p.m.",
    ]
    pub.owner.patch(f"{route}/", {"called_off": True})
    assert season.text(route) == "🎲 Zum Anker · Called off\nFriday, Dec. 18, 2026"
    season.switch(calendar=False)
    assert refusal(pub.member.get(f"{route}/picture/"))[:2] == (404, "switched_off")

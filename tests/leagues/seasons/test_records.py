from datetime import date

import pytest

from leagues.seasons import milestones
from leagues.seasons.derived import differences
from leagues.seasons.services.highlights import highlights_on
from tests.leagues.money.till import Till, price
from tests.leagues.seasons.january import FIRST, SECOND, THIRD, new_season, play_january
from tests.leagues.seasons.statute import fine, fine_type

FOURTH = date(2026, 1, 30)


def records_of(book):
    return {
        one["key"]: (one["value"], one["on"], [holder["name"] for holder in one["holders"]])
        for one in book["records"]
    }


def spread(one):
    return one["label"], one["total"], {each["name"]: each["value"] for each in one["players"]}


def test_fines_noted_hands_and_euros_have_their_records(pub):
    till = Till(pub)
    till.tariff(price("lost_game", 100), price("hand", 20, hand="221"))
    late = fine_type(pub, "Late")
    fine_type(pub, "Never given")
    pub.game("ABC", "B tally 221, B tally 221, C tally 665, A result")
    pub.game("ABC", "B result", SECOND)
    pub.game("ABC", "C tally 221, B result", SECOND)
    for player in "DDA":
        given = fine(pub, player, late, SECOND)

    book = pub.member.read(f"clubs/{pub.id}/records/")
    records = records_of(book)
    assert records["hand:221"] == (2, str(FIRST), ["B"])
    assert records[f"fine:{late}"] == (2, str(SECOND), ["D"])
    assert records["cents"] == (200, str(SECOND), ["B"])
    assert records["dearest_evening"] == (370, str(SECOND), [])
    assert records["longest_evening"] == (2, str(SECOND), [])
    assert "hand:665" not in records
    assert list(map(spread, book["counted"])) == [
        ("221", 3, {"B": 2, "C": 1}),
        ("Late", 3, {"D": 2, "A": 1}),
        ("665", 1, {"C": 1}),
    ]
    assert spread(book["cost"])[1:] == (510, {"B": 240, "A": 150, "D": 100, "C": 20})
    # D paid, but never played.
    assert len(pub.member.read(f"clubs/{pub.id}/standings/")["results"]) == 3

    till.withdraw("fines", {"id": given})
    season = new_season(pub, starts_on=str(SECOND))
    cost = pub.member.read(f"{season}/records/")["cost"]
    assert spread(cost)[1:] == (320, {"B": 200, "D": 100, "C": 20})
    assert list(differences(pub.club.id)) == []


def test_neither_a_single_loss_nor_what_most_players_share_is_a_record(pub):
    for expected in (set(), {"games_lost", "losing_streak"}):
        pub.game("ABCD", "A result")
        records = records_of(pub.member.read(f"clubs/{pub.id}/records/"))
        assert set(records) == {*expected, "longest_evening"}


@pytest.mark.parametrize(("count", "reached"), [(99, 0), (100, 100), (499, 100), (1700, 1500)])
def test_games_are_celebrated_at_100_and_every_500(count, reached):
    assert milestones.LADDERS["games"].reached(count) == reached


def test_a_record_is_news_under_one_key_while_it_rises(pub):
    play_january(pub)
    # A young club breaks records all the time.
    assert highlights_on(pub.club, FIRST) == highlights_on(pub.club, THIRD) == []
    route, told = f"evenings/{pub.evening(FOURTH).id}/highlights/", []
    for _game in range(4):
        pub.game("ABCD", "D result", FOURTH)
        results = pub.member.read(route)["results"]
        told.append([(one["name"], one["text"]) for one in results if "games_lost" in one["key"]])
    lost = "Most games lost in an evening: %d"
    assert told == [[], [], [("D", lost % 3)], [("D", lost % 4)]]
    assert f"record:games_lost:{pub.ids['D']}" in [one["key"] for one in results]


def test_a_milestone_is_told_with_its_evening_and_its_season(pub, monkeypatch):
    ladder = milestones.LADDERS["games"]._replace(first=(5,))
    monkeypatch.setitem(milestones.LADDERS, "games", ladder)
    play_january(pub)
    assert [(one.name, one.text) for one in highlights_on(pub.club, THIRD)] == [("A", "5th game")]
    season = new_season(pub, starts_on=str(SECOND), ends_on=str(SECOND))
    passed = pub.member.read(f"{season}/records/")["milestones"]
    assert [(one["name"], one["label"]) for one in passed] == [
        ("B", "5th game"),
        ("Zum Anker", "5th game"),
    ]

from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from leagues.sharing.content.champions import roll_of_champions
from leagues.sharing.content.numbers import times
from tests.pub import refusal

NEXT_YEAR = date(2027, 1, 2)


def review(season, language="en"):
    route = f"seasons/{season.id}/review/"
    return season.pub.member.get(route, headers={"Accept-Language": language}).json()


def test_the_year_is_told_in_german(season, today_is):
    season.three_evenings()
    today_is(NEXT_YEAR)
    told = review(season, "de")
    assert (told["title"], told["is_over"]) == ("Das war 2026", True)
    assert [(step["rank"], step["names"], step["points"]) for step in told["podium"]] == [
        (1, ["C"], "+1,50"),
        (2, ["B"], "+0,50"),
        (3, ["D"], "−0,50"),
    ]
    assert told["story"] == [
        "C hat am 9. Februar die Spitze übernommen und sie nicht mehr hergegeben.",
        "Die rote Laterne geht an A.",
    ]
    assert (told["members"][0]["ranks"], told["members"][0]["sentences"]) == (
        [2, 1, 1],
        [
            "C war jedes Mal dabei und hat 1 von 10 Spielen verloren.",
            "Zwei Abende lang reichte es für die Spitze.",
            "Die beste Serie: 8 Spiele ohne Niederlage.",
        ],
    )


def test_small_numbers_are_words():
    with translation.override("de"):
        said = [times(count) for count in (1, 2, 3, 12, 13)]
    assert said == ["einmal", "zweimal", "dreimal", "zwölfmal", "13-mal"]


@pytest.mark.parametrize(
    ("evenings", "running", "over"),
    [
        (["BCD", "B"], "A has been on top since the first", "A was on top from the first"),
        (["BCD", "AABD"], "C has been on top since February 9", "C took the title only on"),
        (["CD", "CD"], "A and B share the first place.", "A and B share the first place."),
    ],
)
def test_the_story_follows_the_lead(season, today_is, evenings, running, over):
    for month, losers in enumerate(evenings, start=1):
        season.evening(losers, date(2026, month, 9))
    assert review(season)["story"][0].startswith(running)
    today_is(NEXT_YEAR)
    assert review(season)["story"][0].startswith(over)


def test_a_season_has_champions_once_it_is_closed_or_past(season, today_is):
    pub = season.pub
    season.evening("CD")

    def roll():
        titles = pub.member.read(f"clubs/{pub.id}/champions/")["results"]
        return [(title["season_name"], title["names"]) for title in titles]

    assert roll() == []
    past = {"club": pub.id, "name": "2025", "starts_on": "2025-01-01", "ends_on": "2025-12-31"}
    pub.owner.create("seasons/", **past)
    assert roll() == []
    season.evening("ABC", date(2025, 5, 2))
    assert pub.owner.post(f"seasons/{season.id}/close/").status_code == 200
    assert roll() == [("2026", ["A", "B"]), ("2025", ["D"])]

    merged = pub.owner.post(f"players/{pub.ids['B']}/merge/", {"into": str(pub.add_player("E").pk)})
    assert merged.status_code == 200, merged.content
    table = pub.member.read(f"seasons/{season.id}/standings/")["results"]
    assert roll()[0][1] == [row["name"] for row in table if row["rank"] == 1]
    with CaptureQueriesContext(connection) as queries:
        roll_of_champions(pub.club)
    assert len(queries) == 3


def test_certificates_wait_for_the_end(season, today_is):
    pub, route = season.pub, f"seasons/{season.id}/certificates/"
    season.three_evenings()
    assert refusal(pub.member.get(route))[:2] == (409, "season_running")
    today_is(NEXT_YEAR)
    assert b"/Count 3" in pub.member.get(route).content
    assert b"/Count 1" in pub.member.get(route, {"player": pub.ids["A"]}).content
    never_played = {"player": pub.add_player("E").pk}
    assert refusal(pub.member.get(route, never_played))[0] == 404
    assert refusal(pub.member.get(f"seasons/{season.id}/review/text/", never_played))[0] == 404


def test_more_evenings_cost_no_more_queries(season):
    season.three_evenings()
    evening = season.evening("AB", date(2026, 6, 1))

    def queries():
        with CaptureQueriesContext(connection) as asked:
            review(season)
            season.text(f"evenings/{evening}")
        return len(asked)

    queries()
    few = queries()
    for day in (1, 2, 3):
        season.evening("A", date(2026, 5, day))
    assert queries() == few

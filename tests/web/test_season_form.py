"""The owner's page for a season, and how a table explains its points."""

import pytest

from leagues.models import Season
from tests.leagues.seasons.january import new_season, play_january
from tests.web.reading import send, text_of, url

FORM = {"name": "2026", "starts_on": "2026-01-01", "ends_on": "2026-12-31", "min_games": 0}


def test_closing_saves_what_was_typed_or_says_why_not(pub, signed_in):
    owner, season = signed_in("owner"), new_season(pub).split("/")[1]
    close = url(pub, "close_season", season)
    backwards = FORM | {"scoring": "par", "ends_on": "2025-01-01"}
    assert "cannot come before" in send(owner, close, status=400, **backwards)
    assert not Season.objects.get().closed
    send(owner, close, **FORM, scoring="loss_rate")
    assert (Season.objects.get().scoring, Season.objects.get().closed) == ("loss_rate", True)


def test_a_form_opened_before_the_season_closed_is_refused_aloud(pub, signed_in):
    owner, season = signed_in("owner"), new_season(pub)
    pub.owner.post(f"{season}/close/")
    edit = url(pub, "edit_season", season.split("/")[1])
    assert "is closed" in send(owner, edit, status=400, **FORM, scoring="loss_rate")
    send(owner, edit, name="Winter")
    assert Season.objects.values_list("name", "scoring").get() == ("Winter", "par")


@pytest.mark.parametrize(
    ("scoring", "said"),
    [
        ("loss_rate", ["Loss rate:", "The fewest points lead", "Games lost 2 ÷ 5 40.0"]),
        (
            "penalty_points",
            ["Penalty points:", "fewer lost games rank higher", "Halves lost 2 × 1"],
        ),
    ],
)
def test_points_are_explained_by_the_seasons_own_formula(pub, signed_in, scoring, said):
    play_january(pub)
    new_season(pub, scoring=scoring)
    member = signed_in("member")
    for page in (url(pub, "leaderboard"), url(pub, "player", pub.ids["A"])):
        text = text_of(member.get(page))
        assert [words for words in said if words not in text] == []
        assert "Par:" not in text

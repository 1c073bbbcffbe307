from datetime import date

import pytest

from clubs.models import Club, User
from schocken_site.demo import CLUB_ID, USER_ID, ensure_demo
from tests.pub import Api, committed


@pytest.mark.parametrize("today", [date(2027, 1, 2), date(2027, 5, 21)], ids=str)
def test_the_demo_is_in_its_second_year_on_any_date(db, settings, tmp_path, today_is, today):
    settings.DATA_DIR = tmp_path
    today_is(today)
    with committed():
        ensure_demo()
    club, api = Club.objects.get(pk=CLUB_ID), Api(User.objects.get(pk=USER_ID))
    running, past = club.seasons.all()
    assert past.ends_on < running.starts_on <= today <= running.ends_on
    review = api.read(f"seasons/{running.pk}/review/")
    assert (len(review["members"]), len(review["course"]["dates"])) == (12, 5)
    assert [title["season_name"] for title in review["champions"]] == [past.name]
    text = api.read(f"evenings/{club.evenings.first().pk}/text/")["text"]
    assert all(words in text for words in ("open", "Pay to", "Next time"))

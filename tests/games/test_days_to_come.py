"""No evening and no game is dated later than the club's today."""

from datetime import date, datetime

from games.models import Evening
from tests.pub import refusal


def test_an_evening_is_neither_made_on_a_day_to_come_nor_moved_there(pub):
    made = pub.owner.post("evenings/", {"club": pub.id, "date": "2031-01-01"})
    moved = pub.owner.patch(f"evenings/{pub.evening().pk}/", {"date": "2062-01-09"})
    assert refusal(made) == refusal(moved) == (400, "in_the_future", "date")


def test_today_is_the_clubs(pub, time_machine):
    time_machine.move_to(datetime.fromisoformat("2026-06-05T22:30Z").timestamp())
    assert pub.owner.post("evenings/", {"club": pub.id, "date": "2026-06-06"}).status_code == 201
    assert pub.owner.post("evenings/", {"club": pub.id, "date": "2026-06-07"}).status_code == 400


def test_one_that_is_stored_there_takes_no_game_and_can_be_mended(pub):
    evening = Evening.objects.create(club=pub.club, date=date(2031, 1, 1))
    game = {"evening": str(evening.pk), "players": [pub.ids["A"], pub.ids["B"]]}
    assert refusal(pub.owner.post("games/", game)) == (400, "in_the_future", "evening")
    for change in ({"venue": "Anker"}, {"date": "2026-01-01"}):
        assert pub.owner.patch(f"evenings/{evening.pk}/", change).status_code == 200
    assert pub.owner.post("games/", game).status_code == 201

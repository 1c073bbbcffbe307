from datetime import datetime, time, timedelta

import pytest

from games.tonight import tonight_at
from leagues.money.models import FineType
from tests.pub import DAY
from tests.web.scoring import game_tonight
from tests.web.updates import Follower


def shown(client, pub, query=""):
    return client.get(f"/clubs/{pub.id}/table/?{query}").context.get("game")


@pytest.mark.parametrize(
    ("zone", "utc", "goes_on"),
    [
        ("Europe/Berlin", "2026-01-10T04:59Z", True),
        ("Europe/Berlin", "2026-01-10T05:00Z", False),
        ("America/New_York", "2026-01-10T10:59Z", True),
    ],
)
def test_an_evening_goes_on_until_six_by_the_clubs_clock(pub, time_machine, zone, utc, goes_on):
    pub.game(day=DAY)
    pub.club.timezone = zone
    time_machine.move_to(datetime.fromisoformat(utc).timestamp())
    assert tonight_at(pub.club).date == (DAY if goes_on else DAY + timedelta(days=1))


def test_each_of_two_tables_is_followed_on_its_own(pub, signed_in):
    first = game_tonight(pub, "AB", "A result")
    second = game_tonight(pub, "BA")
    other_table = game_tonight(pub, "CD")
    watcher = signed_in("member")
    assert shown(watcher, pub) == other_table
    assert shown(watcher, pub, f"game={first.pk}") == first
    assert shown(watcher, pub, f"game={first.pk}&follow=1") == second
    assert shown(signed_in("member", "A"), pub) == second


def test_a_tv_left_on_since_last_week_moves_to_tonight(pub, signed_in):
    old = pub.game(text="A result", day=pub.club.today() - timedelta(days=7))
    new = game_tonight(pub)
    assert shown(signed_in("member"), pub, f"game={old.pk}&follow=1") == new


@pytest.mark.parametrize("play", ["", "A half", "A result"])
def test_a_game_of_an_earlier_evening_is_followed_no_longer(pub, signed_in, today_is, play):
    old, tv = game_tonight(pub, text=play), signed_in("member")
    address = f"/clubs/{pub.id}/tv/?game={old.pk}&follow=1"
    today_is(pub.club.today() + timedelta(days=1))
    assert tv.get(address).context["game"] is None
    opened = tv.get(f"/clubs/{pub.id}/table/?game={old.pk}")
    assert opened.context["earlier_date"] == old.evening.date
    new = game_tonight(pub)
    assert tv.get(address).context["game"] == new


def test_a_game_that_is_being_played_at_six_is_followed_to_its_end(pub, signed_in, time_machine):
    game = game_tonight(pub)
    morning = datetime.combine(pub.club.today() + timedelta(1), time(5, 50), pub.club.zone)
    time_machine.move_to(morning.timestamp())
    pub.play(game, "A half")
    client, address = signed_in("member"), f"/clubs/{pub.id}/table/?game={game.pk}&follow=1"
    time_machine.shift(timedelta(minutes=20))
    assert client.get(address).context["game"] == game
    phone = Follower(client, address)
    time_machine.shift(timedelta(hours=1))
    assert phone.has_news()


def test_a_game_that_is_not_the_clubs_is_never_shown(pub, other_pub, signed_in):
    for wanted in (game_tonight(other_pub).pk, "nonsense", "%00"):
        assert shown(signed_in("owner"), pub, f"game={wanted}") is None


def test_the_page_answers_304_until_something_happens(pub, signed_in):
    game = game_tonight(pub)
    phone = Follower(signed_in("member"), f"/clubs/{pub.id}/table/")
    assert not phone.has_news()
    pub.play(game, "A 653")
    assert phone.has_news()


def test_when_a_table_splits_each_phone_follows_its_player(pub, signed_in):
    whole = game_tonight(pub, "ABCD", "A result")
    phones = {name: signed_in("member", name) for name in "AC"}
    urls = dict.fromkeys(phones, f"/clubs/{pub.id}/table/?game={whole.pk}&follow=1")

    def follow():
        pages = {name: client.get(urls[name]).context for name, client in phones.items()}
        urls.update({name: page["facts"]["url"] for name, page in pages.items()})
        return [page["game"] for page in pages.values()]

    one = game_tonight(pub, "CD")
    assert follow() == [one, one]
    other = game_tonight(pub, "AB")
    assert follow() == [other, one]

    urls["A"] = f"/clubs/{pub.id}/table/?game={one.pk}"
    assert follow() == follow() == [one, one], "a phone that was sent to the other table stays"


def test_the_tv_leaves_a_game_that_new_seats_have_replaced(pub, signed_in):
    for play in ("void", "A half, void"):
        replaced, new = game_tonight(pub, "ABC", play), game_tonight(pub, "BCD")
        assert shown(signed_in("member"), pub, f"game={replaced.pk}&follow=1") == new
        pub.play(new, "B result")


def test_a_new_kind_of_fine_changes_the_page(pub, signed_in):
    client, url = signed_in("scorekeeper"), f"/clubs/{pub.id}/table/"
    phone = Follower(client, url)
    FineType.objects.create(club=pub.club, name="Late", amount=50)
    assert phone.has_news()
    assert "Late" in phone.text

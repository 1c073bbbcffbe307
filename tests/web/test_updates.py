"""What a follower of the table is sent."""

import asyncio
import gzip
import random
import threading
from queue import SimpleQueue
from uuid import uuid4

import pytest

from clubs.base import news
from clubs.ui import updates
from clubs.ui.updates import changes, pieces_of
from games.models import Game
from leagues.settlement import background
from schocken_site.serving.gateway import Gateway
from tests.web.test_tonight import game_tonight
from tests.web.updates import Follower, with_changes


def test_the_changes_turn_any_text_into_any_other():
    chance = random.Random(1)
    for _ in range(500):
        old, new = ("".join(chance.choices("ab}\n🎲", k=chance.randrange(30))) for _ in range(2))
        held = [*map(hash, pieces_of(old))]
        assert with_changes(old, changes(held, pieces_of(new))) == new


def test_a_move_is_sent_as_a_small_change_that_gives_the_whole_text(pub, signed_in):
    for _ in range(10):
        game_tonight(pub, "ABC", "A result")
    game, client, url = game_tonight(pub), signed_in("member"), f"/clubs/{pub.id}/table/"
    phone = Follower(client, url)
    pub.play(game, "A 653")
    assert phone.has_news()
    assert len(gzip.compress(phone.answer.content)) < 3000
    assert len(phone.answer.content) < len(phone.text) / 3
    assert phone.text == Follower(client, url).text


@pytest.mark.parametrize("moves", ["A 653", "A 653, B 422, C 321", "B leave", "A result"])
def test_moves_laid_over_a_shared_evening_show_what_a_fresh_page_shows(
    pub, signed_in, monkeypatch, moves
):
    game_tonight(pub, "ABC", "C result")
    game, url = game_tonight(pub), f"/clubs/{pub.id}/table/"
    client = signed_in("scorekeeper")
    phone = Follower(client, url)
    client.defaults[news.WAIT] = news.Wait()
    monkeypatch.setattr(news, "is_quiet", lambda topics, since: game.pk not in topics)
    pub.play(game, moves)
    assert phone.has_news()
    del client.defaults[news.WAIT]
    assert phone.text == Follower(client, url).text


def test_a_waiting_request_for_the_whole_page_takes_no_move_from_the_followers(
    pub, signed_in, monkeypatch
):
    game, url, client = game_tonight(pub), f"/clubs/{pub.id}/table/", signed_in("member")
    phone = Follower(client, url)
    pub.play(game, "A 653")
    moved = news.moment()
    monkeypatch.setattr(news, "is_quiet", lambda of, since: game.pk not in of or since > moved)
    client.defaults[news.WAIT] = news.Wait()
    client.get(url, headers={"If-None-Match": phone.etag})
    assert phone.has_news()
    del client.defaults[news.WAIT]
    assert phone.text == Follower(client, url).text


def test_a_waiter_asks_for_the_settlement_but_holds_no_thread_until_it_ends(monkeypatch):
    for name, value in dict(_jobs={}, _turns=SimpleQueue(), SECONDS_TO_WAIT=40).items():
        monkeypatch.setattr(background, name, value)
    with Gateway(None).waiter_thread as thread:
        assert not thread.submit(background.settle_and_wait, club := uuid4()).result(30)
    assert background._turns.get_nowait().club_id == club


def test_a_waiter_whose_view_is_slow_is_overtaken():
    overtaken = threading.Event()

    def application(environ, start_response):
        start_response("200 OK", [])
        return [b"%d" % (overtaken.wait(30) if environ["is_slow"] else overtaken.set() is None)]

    async def both(gateway):
        runs = (gateway._produce_whole({"is_slow": is_slow}) for is_slow in (True, False))
        return [answer.body for answer in await asyncio.gather(*runs)]

    assert asyncio.run(both(Gateway(application))) == [b"1", b"1"]


def test_a_process_that_never_sent_the_followers_text_sends_all(pub, signed_in):
    game, client, url = game_tonight(pub), signed_in("member"), f"/clubs/{pub.id}/tv/"
    tv = Follower(client, url)
    updates._texts.clear()
    pub.play(Game.objects.get(pk=game.pk), "A 653")
    assert tv.has_news()
    assert tv.answer.json()["changes"] == [tv.text]


def test_the_text_is_the_same_for_all_of_one_role_and_holds_nothing_of_theirs(pub, signed_in):
    game_tonight(pub)
    url = f"/clubs/{pub.id}/table/"
    for roles in (("member", "member"), ("scorekeeper", "owner")):
        clients = [signed_in(role, name) for role, name in zip(roles, "AB", strict=True)]
        one, other = (Follower(client, url) for client in clients)
        assert one.text == other.text
        assert (one.own["own"], other.own["own"]) == (pub.ids["A"], pub.ids["B"])
        assert "csrfmiddlewaretoken" not in one.text
        assert str(clients[0].user.pk) not in one.text

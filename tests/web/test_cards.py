"""What a table's card lets a phone do, and until when."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from games.models import Game
from games.replay import state_of
from games.rules.entries import Result
from leagues.tournaments.models import Session
from leagues.tournaments.news import MARKS
from leagues.tournaments.services import cards, clock, draws, tables
from schocken_site.hosting.operating import set_suspended
from tests.pub import refusal
from tests.web.reading import send, text_of, url
from tests.web.tournament import POINTS, CardPhone, drawn, facts_in, names_at, planned
from tests.web.updates import Follower


@pytest.fixture
def hall(pub):
    return drawn(planned(pub, [POINTS | {"sessions": 2, "minutes": 60}]))


def stored(game):
    return Game.with_tournaments.get(pk=game)


def test_a_table_has_news_of_its_own_games_and_keeper_only(hall):
    def marks():
        return [MARKS.read([table.pk for table in hall])[each.pk] for each in hall[:2]]

    seen = [marks()]
    phone = CardPhone(hall[0])
    seen.append(marks())
    game = phone.begin()
    seen.append(marks())
    phone.enter(game, "result", loser=hall[0].players[0])
    seen.append(marks())
    own, other = zip(*seen, strict=True)
    assert len(set(map(repr, own))) == 4
    # The first game starts the clock of the whole hall.
    assert (other[0], other[2]) == (other[1], other[3])


def test_one_phone_keeps_score_until_it_or_the_desk_hands_over(pub, hall, signed_in):
    table = hall[0]
    first, second = CardPhone(table), CardPhone(table)
    game = first.begin()
    assert "Another phone keeps score" in text_of(second.get(second.page))
    assert refusal(second.enter(game, "void"))[:2] == (403, "not_the_keeper")
    assert refusal(second.start())[:2] == (403, "not_the_keeper")
    assert second.post(second.address + "hand-over/").status_code == 403

    assert "Keep score with this phone" in send(first, first.address + "hand-over/")
    second.post(second.address + "keep-score/")
    half = {"loser": table.players[0]}
    assert [each.enter(game, "half", **half).status_code for each in (first, second)] == [403, 201]

    desk = signed_in("scorekeeper")
    manage = url(pub, "tournament_manage_table", table.session.tournament_id, table.pk)
    send(desk, manage, release="")
    assert second.enter(game, "undo").status_code == 403
    send(desk, manage, replace="")
    assert refusal(first.get(first.address + "access/"))[:2] == (404, "invalid_card")
    table.refresh_from_db()
    assert CardPhone(table).enter(game, "undo").status_code == 201


def test_a_card_shows_and_reaches_only_its_own_table(pub, hall):
    ours, theirs = map(CardPhone, hall)
    game, foreign = ours.begin(), [theirs.begin(), str(pub.game("AB").pk)]
    strangers = [*hall[1].players, *pub.ids.values()]
    for other in foreign:
        assert ours.get(f"{ours.address}games/{other}/").status_code == 404
        assert ours.enter(other, "void").status_code == 404
        assert refusal(ours.start(id=other))[:2] == (409, "id_reused")
        page = ours.get(ours.page, {"game": other})
        assert facts_in(page)["shown"] == game
        hidden = [pub.id, *foreign, *strangers, *names_at(hall[1]), "/clubs/", "/api/"]
        assert [each for each in hidden if each in page.text] == []
    for player in strangers[2:4]:
        for entry in [{"type": "join", "player": player}, {"type": "result", "loser": player}]:
            amended = {"type": "amend", "entry": uuid4(), "with": entry}
            for body in entry, amended:
                assert refusal(ours.enter(game, **body))[:2] == (403, "not_at_this_table")
    # The key of one table is none at the next.
    theirs.cookies["keeper"] = ours.cookies["keeper"].value
    assert theirs.enter(foreign[0], "void").status_code == 403
    code = cards.code_of(hall[0])
    for wrong in [code[:-1] + "AB"[code[-1] == "A"], code[:22], "x", "A" * 44]:
        assert ours.get(f"/card/{wrong}/table/").status_code == 404
    for body in ["[]", "7", "{", '{"type": "half", "entered_at": "soon"}']:
        answer = ours.post(f"{ours.address}games/{game}/entries/", body, "application/json")
        assert answer.status_code == 400


def test_a_table_may_undo_only_its_last_game_and_not_for_long(hall, monkeypatch):
    phone, last = CardPhone(hall[0]), uuid4()
    first, second = phone.play(0), phone.play(1)
    assert refusal(phone.start())[:2] == (409, "table_finished")
    assert refusal(phone.enter(first, "undo"))[:2] == (409, "ask_the_desk")
    assert phone.enter(second, "undo").status_code == 201
    result = {"id": last, "loser": hall[0].players[2]}
    assert phone.enter(second, "result", **result).status_code == 201
    monkeypatch.setattr(cards, "TIME_TO_UNDO", timedelta())
    assert refusal(phone.enter(second, "undo"))[:2] == (409, "ask_the_desk")
    # An answer that was lost is still given.
    assert phone.enter(second, "result", **result).status_code == 200


def test_the_desks_word_stands_and_a_card_ends_with_its_session(pub, hall, signed_in):
    phones, desk = [CardPhone(table) for table in hall], signed_in("scorekeeper")
    for table in hall:
        games = tables.type_results(desk.user, table, [[Result(table.players[0])]] * 2)
    assert refusal(phones[1].enter(games[1].pk, "undo"))[:2] == (409, "ask_the_desk")
    later = drawn(hall[0].session.tournament)
    assert phones[0].get(phones[0].page).status_code == 404
    assert signed_in("member").get(phones[0].page).status_code == 404
    assert facts_in(desk.get(phones[0].page))["scorekeeper"]

    phone = CardPhone(later[0])
    draws.swap(None, later[0].session, later[0].players[0], later[1].players[0])
    assert refusal(phone.start())[:2] == (409, "stale_version")
    assert not later[0].games.exists()
    set_suspended(pub.club, True)
    assert phone.get(phone.page).status_code == 404
    set_suspended(pub.club, False)
    draws.take_back(None, later[0].session)
    assert phone.get(phone.page).status_code == 404


def test_what_was_played_in_time_counts_so_although_it_is_sent_late(hall):
    phone, (one, two, _) = CardPhone(hall[0]), hall[0].players
    first, early = phone.begin(), timezone.now()
    clock.start_clock(None, Session.objects.get(), 0)
    assert state_of(stored(first)).sudden_death

    for version, loser in enumerate([one, two, two]):
        answer = phone.enter(first, "half", loser=loser, version=version, entered_at=early)
        assert answer.status_code == 201
    assert str(stored(first).loser_id) == two
    assert refusal(phone.start())[:2] == (409, "time_is_up")
    second = phone.begin(begun=early)
    # Time ran out during this half, so it decides the game.
    phone.enter(second, "half", loser=one, version=0, entered_at=timezone.now())
    assert str(stored(second).loser_id) == one

    other = CardPhone(hall[1])
    Session.objects.update(ends_at=timezone.now() - cards.TIME_TO_SEND)
    assert refusal(other.start(begun=early - timedelta(hours=1)))[:2] == (409, "time_is_up")


def test_a_card_adds_five_queries_to_a_roll_and_a_poll_gets_a_304(
    hall, django_assert_max_num_queries
):
    phone = CardPhone(hall[0])
    game = phone.begin()
    with django_assert_max_num_queries(5 + 6):
        phone.enter(game, "roll", player=hall[0].players[0], dice=[6, 5, 4], version=0)
    address = f"{phone.address}games/{game}/"
    seen, page = phone.get(address)["ETag"], Follower(phone, phone.page)

    def have_news():
        return [phone.get(address, HTTP_IF_NONE_MATCH=seen).status_code == 200, page.has_news()]

    assert have_news() == [False, False]
    phone.enter(game, "stand", player=hall[0].players[0])
    assert have_news() == [True, True]

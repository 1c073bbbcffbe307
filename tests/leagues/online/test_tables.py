import re
from datetime import timedelta

import pytest
from django.utils import timezone

from clubs.models import Player
from games.models import Entry, Evening, Game
from leagues.notices.models import Choice, Notice, PushSubscription
from leagues.online import timed
from leagues.online.models import OnlineTable
from leagues.online.services import chairs, practice, tables
from leagues.settlement.verifying import differences
from tests.leagues.luck.conftest import nothing_loaded  # noqa: F401
from tests.leagues.online.afar import browser_of
from tests.pub import committed
from tests.web.reading import text_of


class Sitter:
    """Somebody's browser on a table's page."""

    def __init__(self, path, user=None):
        self.path, self.browser = path, browser_of(user)

    def sit(self, name=""):
        self.told = text_of(self.browser.post(f"{self.path}sit/", {"name": name}, follow=True))
        return self

    def reads(self):
        return text_of(self.browser.get(self.path))

    def moment(self):
        return re.search('data-moment="(.*?)"', self.browser.get(f"{self.path}live/").text)[1]

    def tap(self, action, status=200, **fields):
        fields = {"action": action, "moment": self.moment(), **fields}
        with committed():
            answer = self.browser.post(f"{self.path}act/", fields)
        assert answer.status_code == status, answer.content
        return answer.json()


def opened(pub, role="member", **fields):
    pub.club.house_rules = {"format": "one_round", "one_throw_rounds": "first_of_game"}
    pub.club.save()
    user = pub.user(role, "A")
    return Sitter(browser_of(user).post(f"/clubs/{pub.id}/online/", fields).url, user)


def play_one_game(host, guest, faces):
    host.tap("start")
    faces += [6, 5, 4, 2, 2, 1]
    for action in ("throw", "lift"):
        host.tap(action)
        guest.tap(action)


@pytest.fixture
def later(time_machine):
    return lambda **span: time_machine.move_to(timezone.now() + timedelta(**span))


@pytest.mark.parametrize("counts", [True, False])
def test_a_guest_plays_by_the_link_and_only_what_counts_stays(pub, faces, later, counts):
    host = opened(pub, "scorekeeper", **({"counts": "on"} if counts else {}))
    guest = Sitter(host.path).sit("Uli <b>")
    play_one_game(host, guest, faces)
    assert "Uli <b> had the lowest hand" in guest.reads()
    assert "<b> had" not in guest.browser.get(guest.path).text
    assert guest.browser.get(f"/clubs/{pub.id}/").status_code == 302
    assert Game.objects.filter(loser__name="Uli <b>", loser__guest=True).exists() == counts
    later(hours=11)
    timed.run()
    assert OnlineTable.objects.exists()
    later(hours=2)
    timed.run()
    assert guest.browser.get(guest.path).status_code == 404
    left = [Game.with_tournaments, Evening.with_tournaments, Entry.objects]
    left.append(Player.with_entrants.filter(guest=True))
    assert [rows.exists() for rows in left] == [counts] * 4
    assert list(differences(pub.club.id)) == []


def test_only_a_scorekeeper_makes_a_table_count(pub):
    answer = browser_of(pub.member.user).post(f"/clubs/{pub.id}/online/", {"counts": "on"})
    assert "This needs the role" in text_of(answer)
    assert not OnlineTable.objects.exists()


def test_a_guest_gets_nobodys_name_and_takes_their_chair_to_another_device(pub, faces):
    host = opened(pub, "scorekeeper", counts="on")
    assert "This name is taken" in Sitter(host.path).sit("b").told
    assert "blank" in Sitter(host.path).sit(" ").told
    Sitter(host.path).sit("Uli")
    tablet = Sitter(host.path)
    host.tap("start")
    faces += [6, 5, 4]
    host.tap("throw")
    tablet.tap("throw", 403)
    key = OnlineTable.objects.get().chairs.get(is_guest=True).key
    assert key not in host.browser.get(host.path).text
    tablet.browser.get(host.path, {"chair": key})
    assert "Your turn" in tablet.reads()


def test_a_device_that_is_given_to_a_guest_does_not_get_their_key(pub):
    host = opened(pub, "scorekeeper", counts="on")
    Sitter(host.path).sit("Uli")
    chair = OnlineTable.objects.get().chairs.get(is_guest=True)
    pub.owner.user.memberships.update(player=chair.player)
    spy = browser_of(pub.owner.user)
    page = spy.post(f"{host.path}sit/", follow=True).text
    assert "Uli" in page
    assert (chair.key in page, "chair" in spy.cookies) == (False, False)


def test_a_new_round_does_not_offer_the_last_rounds_dice_to_keep(pub, faces):
    host = opened(pub)
    pub.club.house_rules = {"one_throw_rounds": "first_of_game"}
    pub.club.save()
    guest = Sitter(host.path).sit("Uli")
    play_one_game(host, guest, faces)
    page = guest.browser.get(guest.path).text
    assert ('value="throw"' in page, "own-dice" in page) == (True, False)


def test_people_come_and_go_between_games(pub, faces):
    host = opened(pub)
    guest = Sitter(host.path).sit("Uli")
    assert "not connected" in guest.browser.get(guest.path).text
    host.tap("here")
    guest.tap("here")
    assert "not connected" not in guest.browser.get(guest.path).text
    play_one_game(host, guest, faces)
    Sitter(host.path, pub.phones["B"].user).sit()
    table = OnlineTable.objects.get()
    opener = table.chairs.get(player=pub.players["A"])
    guest.tap("plan", 403, chair=opener.id, plan="pause")
    host.tap("plan", chair=opener.id, plan="leave")
    for _twice in range(2):
        guest.tap("start", after=table.game_id)
    game = OnlineTable.objects.get().game
    assert (game.number, game.starter.name, game.seating[1:]) == (2, "Uli", [pub.ids["B"]])
    Sitter(host.path).tap("void", 403, game=game.id)
    guest.tap("void", game=game.id)
    assert "The game was voided" in host.reads()


def test_a_scorekeeper_types_for_real_dice(pub, faces):
    host, b = opened(pub, "scorekeeper"), pub.ids["B"]
    host.tap("seat_real", player=b)
    host.tap("start")
    faces += [6, 5, 4]
    host.tap("throw")
    assert "How often did B throw?" in host.reads()
    host.tap("tell", player=b, throws=1)
    host.tap("lift")
    assert "What does B have?" in host.reads()
    host.tap("hand", 400, player=b, throws=1, dice="71")
    host.tap("hand", player=b, throws=1, dice="456")
    assert "Of equal hands, the later one loses. B has lost the game." in host.reads()


def test_the_calls_link_is_a_web_address(pub):
    host = opened(pub)
    host.tap("call", 400, call_url="javascript:alert(1)")
    host.tap("call", call_url="https://call.example.org/anker")
    assert "To the video call" in Sitter(host.path).reads()


def test_limits_are_named(pub, monkeypatch):
    for module, limit in [(tables, "MOST_TABLES"), (chairs, "MOST_GUESTS")]:
        monkeypatch.setattr(module, limit, 1)
    monkeypatch.setattr(practice, "MOST_PRACTISING", 1)
    host, lobby = opened(pub), f"/clubs/{pub.id}/online/"
    assert "at most 1 online tables" in text_of(host.browser.post(lobby))
    Sitter(host.path).sit("Uli")
    assert "at most 1 guests" in Sitter(host.path).sit("Eva").told
    for _again in range(2):
        assert host.browser.post(f"{lobby}practice/", {"opponents": 1}).status_code == 302
    other = browser_of(pub.owner.user).post(f"{lobby}practice/", {"opponents": 1})
    assert "At most 1 of a club" in text_of(other, 409)


def test_practice_needs_no_prepared_odds_and_shows_the_better_choice(pub, faces, later, settings):
    settings.PREPARES_ODDS = False
    user = pub.owner.user
    learner = Sitter("", user)
    learner.path = learner.browser.post(f"/clubs/{pub.id}/online/practice/", {"opponents": 1}).url
    faces += [6, 1, 1, 3, 2, 2]
    first = learner.moment()
    learner.tap("throw")
    learner.tap("throw", moment=first)
    assert learner.tap("throw", advise="on")["advice"].startswith("Standing was better.")
    learner.tap("stand")
    # Rules of thumb would throw again, but 332 beats 322 already.
    faces += [3, 3, 2]
    for _move in range(2):
        learner.tap("computer")
    assert "Guest had the lowest hand" in learner.reads()
    assert not pub.club.games.exists()
    later(hours=3)
    timed.run()
    assert not Game.with_tournaments.exists()


def test_a_turn_comes_by_push_after_fifteen_seconds(afar, pub, later):
    pub.club.notices = True
    pub.club.save()
    for name in "AB":
        whose = {"club": pub.club, "user": pub.phones[name].user}
        Choice.objects.create(**whose, kind="your_turn", channel="push", language="en")
        PushSubscription.objects.create(**whose, endpoint=name, device=pub.club.id)
    game = afar()
    game.throw("A", "654")
    game.stand("A")
    timed.run()
    assert not Notice.objects.exists()
    later(seconds=16)
    timed.run()
    timed.run()
    assert Notice.objects.get().user == pub.phones["B"].user

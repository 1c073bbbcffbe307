"""Two games that differ only in what lies under the cups give everybody else the same answers."""

import io
import re
import zipfile
from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import transaction
from django.test import override_settings
from django.utils import timezone

from clubs.models import User
from clubs.people.services import merge_players
from leagues.online.services.tables import table_for_game
from tests.access import table
from tests.leagues.luck.conftest import nothing_loaded  # noqa: F401
from tests.leagues.luck.playing import set_odds
from tests.leagues.online.afar import Afar, browser_of, load_dice, switch_on
from tests.pub import Api
from tests.whole_club import whole_club

NEAR = ["GET games/{game}/", "GET games/?club={club}", "GET /play/{online_code}/live/"]
EVERY = [
    *NEAR,
    *(row[0] for row in table.API + table.PAGES + table.ADMIN if row[0].startswith("GET ")),
    *(f"GET /admin/games/game/{{game}}/{page}/" for page in ("change", "history")),
]
# A form's token and id are new each time, whatever the dice.
FRESH = re.compile(rb'name="(csrfmiddlewaretoken|sending|id|token)"\s+value="[^"]*"')


def content_of(answer):
    body = answer.getvalue()
    if zipfile.is_zipfile(io.BytesIO(body)):
        with zipfile.ZipFile(io.BytesIO(body)) as files:
            return {name: files.read(name) for name in files.namelist() if "docProps" not in name}
    return FRESH.sub(b"", body)


class Onlooker:
    def __init__(self, user):
        self.api, self.browser = Api(user), browser_of(user)

    def sees(self, request, ids):
        path = request.format(**ids).removeprefix("GET ")
        with override_settings(**table.SETTINGS.get(request, {})):
            answer = (self.browser if path.startswith("/") else self.api).get(path)
        headers = {k: v for k, v in answer.headers.items() if k != "Content-Length"}
        return answer.status_code, headers, content_of(answer)

    def is_told(self, game):
        """Try moves whose refusals could name dice."""
        tries = [("throws", {"kept": [face]}) for face in (1, 6)]
        tries += [("entries", {"type": "roll", "dice": [6, 6, 1]}), ("play-outs", {})]
        return [game.post(route, "A", self.api, **body).content for route, body in tries]


def in_both_games(game, moves, look):
    """`moves` has what is cast in the first game and in the second, and what is kept."""
    ids, seen = [str(uuid4()) for _move in moves], []
    for which in (0, 1):
        with transaction.atomic():
            for id, (name, *casts, kept) in zip(ids, moves, strict=True):
                game.throw(name, casts[which], kept, id=id)
            seen.append(look())
            transaction.set_rollback(True)
    return seen


IN_MID_TURN = [("A", "661", "421", "")]
A_THREW_BLIND = [*IN_MID_TURN, ("A", "65", "32", "1"), ("A", "11", "22", "1")]
ALL_HAVE_THROWN = [*A_THREW_BLIND, *[("B", "122", "122", "")] * 3]


@pytest.fixture
def frozen(time_machine):
    time_machine.move_to(timezone.now(), tick=False)


def test_the_game_and_its_page_tell_only_the_thrower_and_not_of_a_blind_throw(afar, pub, frozen):
    game = afar()
    code = table_for_game(pub.owner.user, pub.club, game.id).code
    ids = {"game": game.id, "club": pub.id, "online_code": code}
    users = [pub.phones["A"].user, pub.phones["B"].user, pub.owner.user, None]
    onlookers = [Onlooker(user) for user in users]

    def look():
        return [[each.sees(request, ids) for request in NEAR] for each in onlookers]

    for moves in (IN_MID_TURN, A_THREW_BLIND, ALL_HAVE_THROWN):
        one, other = in_both_games(game, moves, look)
        assert one[1:] == other[1:]
        assert (one[0] == other[0]) == (moves != IN_MID_TURN)


@pytest.mark.fuzzing
@pytest.mark.parametrize("moves", [IN_MID_TURN, ALL_HAVE_THROWN], ids=["mid-turn", "lifting"])
def test_no_route_page_header_or_error_tells_any_role(db, monkeypatch, frozen, moves):
    pub, ids = whole_club("Zum Anker")
    set_odds(switch_on(pub), "live")
    game = Afar(pub, load_dice(monkeypatch))
    game.faces += [3] * 99
    ids |= {"game": game.id, "online_code": table_for_game(pub.owner.user, pub.club, game.id).code}
    # A role reads all that the roles below it do, so the ends of that ladder read everything.
    readers = [User.objects.create_superuser("operator"), pub.phones["B"].user]
    if moves == ALL_HAVE_THROWN:
        readers[1] = pub.phones["A"].user
    others = [None, *(pub.user(role) for role in ("screen", "scorekeeper", "treasurer", "owner"))]
    of_the_game = [request for request in EVERY if re.search("{game}|/tv/|/table/|/play/", request)]
    asking = [(Onlooker(user), EVERY) for user in readers]
    asking += [(Onlooker(user), of_the_game) for user in others]

    def look():
        pages = {(each, one): each.sees(one, ids) for each, some in asking for one in some}
        return pages | {(each, "errors"): each.is_told(game) for each, _some in asking}

    # The first look prepares odds, and leaves cookies.
    in_both_games(game, [], look)
    one, other = in_both_games(game, moves, look)
    assert len(one) > 300
    assert (
        sorted({request for (each, request) in one if one[each, request] != other[each, request]})
        == []
    )


@pytest.mark.parametrize("how", ["a device of its own", "the owner's account", "a merge"])
def test_an_owners_sign_in_learns_nothing_by_standing_for_the_thrower(afar, pub, frozen, how):
    spy = pub.user("owner", "A" if how == "a device of its own" else "C")
    game = afar()
    code = table_for_game(pub.owner.user, pub.club, game.id).code
    ids, onlooker = {"game": game.id, "club": pub.id, "online_code": code}, Onlooker(spy)

    def look():
        if how == "a merge":
            merge_players(spy, pub.players["A"], pub.players["C"])
        elif how == "the owner's account":
            spy.memberships.update(player=pub.players["A"])
        return [onlooker.sees(request, ids) for request in NEAR], onlooker.is_told(game)

    one, other = in_both_games(game, IN_MID_TURN, look)
    assert one == other
    assert b"thrown under another sign-in" in one[0][2][2]


def test_a_new_device_of_the_player_finds_the_same_dice_and_throws_on(afar, pub):
    game = afar()
    game.throw("A", "421")
    tablet = Api(pub.user("member", "A"))
    assert tablet.read(game.path)["turn"]["dice"] == [4, 2, 1]
    assert tablet.read(f"games/?club={pub.id}")["results"][0]["turn"]["dice"] == [4, 2, 1]
    game.faces += [5, 3]
    assert game.do("throws", "A", tablet, kept=[1])["turn"]["dice"] == [5, 3, 1]
    assert Api(pub.phones["A"].user).read(game.path)["turn"]["dice"] == [5, 3, 1]
    game.faces += [6, 2]
    assert game.do("throws", "A", tablet, kept=[1])["thrown"][0]["dice"] is None


def test_whoever_has_a_turn_played_out_does_not_see_it(afar, pub, time_machine):
    game = afar()
    time_machine.move_to(timezone.now() + timedelta(seconds=60))
    game.faces += [6, 5, 4]
    game.do("play-outs", "A", pub.owner)
    pub.owner.user.memberships.update(player=pub.players["A"])
    assert pub.owner.read(game.path)["thrown"][0]["dice"] is None

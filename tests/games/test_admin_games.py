"""Logging a game in the admin, by sending each page's own form as a browser would."""

from datetime import date
from html import unescape
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from clubs.models import Membership
from games.models import Evening, Game
from games.replay import state_of
from games.text import game_as_text

GAMES = "/admin/games/game/"


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def words(response):
    assert response.status_code == 200
    return " ".join(unescape(response.text).split())


def page(game):
    return f"{GAMES}{game.id}/change/"


def send(client, game, url=None, **data):
    game.refresh_from_db()
    response = client.post(url or page(game), {"version": game.version, **data})
    game.refresh_from_db()
    return response


def amend_url(game, number):
    return f"{GAMES}{game.id}/amend/{game.entries.get(number=number).id}/"


def seating(pub, names, **more):
    return {"token": uuid4(), "players": [pub.ids.get(name, "") for name in names], **more}


@pytest.fixture
def keeper(pub):
    return signed_in(pub.user("scorekeeper", player="D"))


def test_an_evening_opened_twice_is_one_and_leads_to_its_first_game(pub, keeper):
    form = {"club": pub.id, "date": "2026-03-06", "venue": "Anker", "_save": ""}
    first, second = (keeper.post("/admin/games/evening/add/", form) for _ in range(2))
    assert first.url == second.url == f"{GAMES}add/?evening={Evening.objects.get().id}"


def test_a_wrong_date_is_corrected(pub, keeper):
    game = pub.game(text="B result")
    url = f"/admin/games/evening/{game.evening_id}/change/"
    assert page(game) in words(keeper.get(url))
    assert "id_date_error" in words(keeper.post(url, {"date": "0001-01-01"}))
    keeper.post(url, {"date": "2025-12-19"})
    assert Evening.objects.get().date == date(2025, 12, 19)


def test_a_game_starts_once_with_its_seats_in_order_and_its_own_rules(pub, keeper):
    url = f"{GAMES}add/?evening={pub.evening().id}"
    assert url.removeprefix(f"{GAMES}add/") in words(keeper.get(f"{GAMES}add/"))
    form = seating(pub, "C-AB", starter=pub.ids["A"], mats=15, kept_may_return=True)
    first, second = keeper.post(url, form), keeper.post(url, form)
    game = Game.objects.get()
    assert first.url == second.url == page(game)
    assert game_as_text(game).splitlines() == [
        "players: C, A, B",
        "starter: A",
        "rules: classic, mats=15, kept_may_return=true",
    ]


@pytest.mark.parametrize(
    ("names", "more", "message"),
    [
        ("A", {}, "2 to 20 players"),
        ("ABA", {}, "A can take only one seat"),
        ("AB", {"mats": 1}, "from 2 to 50"),
        ("AB", {"token": "x"}, "valid UUID"),
    ],
)
def test_an_impossible_start_is_refused(pub, keeper, names, more, message):
    url = f"{GAMES}add/?evening={pub.evening().id}"
    assert message in words(keeper.post(url, seating(pub, names, **more)))
    assert not Game.objects.exists()


def test_the_next_game_keeps_the_seats_and_the_loser_leads(pub, keeper):
    pub.game("CAB", "B result")
    form = keeper.get(f"{GAMES}add/?evening={pub.evening().id}").context["form"]
    assert form["players"].value() == [pub.ids[name] for name in "CAB"]
    assert form["starter"].value() == pub.ids["B"]


def test_the_page_shows_dice_mats_and_whose_turn_it_is(pub, keeper):
    game = pub.game()
    send(keeper, game, text="A 321, B 665, C 221\nC 653 642 511, A 663 1+41 ...")
    shown = words(keeper.get(page(game)))
    for expected in [
        "It is A's turn.",
        "Stock 11",
        "<td> 2 <span",
        "Schock 5 in 3",
        'aria-label="4 1"',
        "2 of 3 throws",
        "May keep: 1, 11, 41",
        "C lost the last round; 2 mats moved.",
    ]:
        assert expected in shown


def test_every_kind_of_play_can_be_typed(pub, keeper):
    game = pub.game()
    for text in [
        "A 663 ...", "A stand", "B hand Schock 4", "C round 4 from B", "A ruling 4", "B penalty",
        "D join", "C leave", "B half", "B result",
    ]:  # fmt: skip
        assert send(keeper, game, text=text).status_code == 302
    assert (game.version, game.loser) == (10, pub.players["B"])
    assert "B lost the game." in words(keeper.get(page(game)))


def test_a_refusal_keeps_what_was_typed_and_stores_none_of_it(pub, keeper):
    game = pub.game()
    shown = words(send(keeper, game, text="\nA 653\nC 221"))
    assert "Line 3: It is B's turn." in shown
    assert "A 653 C 221</textarea>" in shown
    assert game.version == 0


@pytest.mark.parametrize(
    "data", [{"text": " # nothing"}, {"text": "A\0"}, {"void": "", "note": "\0"}]
)
def test_nonsense_is_refused(pub, keeper, data):
    game = pub.game()
    assert "errornote" in words(send(keeper, game, **data))
    assert game.version == 0


@pytest.mark.parametrize("data", [{"text": "A round 1"}, {"undo": ""}, {"void": "", "note": "x"}])
def test_a_form_sent_twice_is_stored_once(pub, keeper, data):
    game = pub.game(text="A round 1, B round 1")
    for _ in range(2):
        assert keeper.post(page(game), {"version": 2, **data}).status_code == 302
    assert game.entries.count() == 3


@pytest.mark.parametrize("data", [{"text": "B round 1"}, {"undo": ""}])
def test_a_page_that_is_behind_is_refused_and_brought_up_to_date(pub, keeper, data):
    game = pub.game(text="A round 1")
    pub.play(game, "C round 1")
    shown = words(keeper.post(page(game), {"version": 1, **data}))
    assert "The game has moved on." in shown
    assert 'name="version" value="2"' in shown
    assert game.entries.count() == 2


def test_the_log_shows_who_corrected_what_and_when(pub, keeper):
    pub.club.timezone = "Asia/Tokyo"
    pub.club.save()
    game = pub.game(text="A half, A half")
    assert 'value="A half"' in words(keeper.get(amend_url(game, 2)))
    send(keeper, game, amend_url(game, 2), text="B half")
    assert state_of(game).half.final
    send(keeper, game, void="", note="only practice")
    assert game.status == "void"
    send(keeper, game, undo="")
    shown = words(keeper.get(page(game)))
    assert "amends entry 2 to: B half" in shown
    assert '<s>A half</s> <span class="remark">amended' in shown
    assert '<s>void "only practice"</s> <span class="remark">undone' in shown
    when = game.entries.last().created_at.astimezone(pub.club.zone)
    german = words(keeper.get(page(game), headers={"Accept-Language": "de"}))
    assert f"nimmt Eintrag 4 zurück </td> <td> D, {when:%d.%m.%Y %H:%M}" in german


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A round 2", "Entry 2"),
        ("A 653 642", "exactly one entry"),
        ("B 653", "It is A's turn."),
    ],
)
def test_an_amendment_that_does_not_fit_is_refused(pub, keeper, text, message):
    game = pub.game(text="A 653, B 221")
    assert message in words(send(keeper, game, amend_url(game, 1), text=text))
    assert game.version == 2


def test_an_undone_entry_cannot_be_amended(pub, keeper):
    game = pub.game(text="A half")
    send(keeper, game, undo="")
    assert "no longer in force" in words(keeper.get(amend_url(game, 1), follow=True))


def test_a_game_goes_out_as_text_and_is_pasted_in_once(pub, keeper):
    game = pub.game(text="A 663 1+41 11+5, B 665, C 221, C half, A half, A result", mats=15)
    text = keeper.get(f"{GAMES}{game.id}/text/").text
    url = f"{GAMES}paste/?evening={game.evening_id}"
    form = {"token": uuid4(), "text": text}
    assert "Line 5: It is B's turn." in words(
        keeper.post(url, form | {"text": text.replace("B 665,", "")})
    )
    assert keeper.post(url, form).url == keeper.post(url, form).url
    pasted = Game.objects.exclude(id=game.id).get()
    assert (game_as_text(pasted), pasted.loser, pasted.creates_debts) == (text, game.loser, False)


def test_a_name_stays_text(pub, keeper):
    name = "<b>O'Neil</b>"
    pub.add_player(name)
    game = pub.game([name, "B"], f'"{name}" penalty, "{name}" 221, B 653')
    for response in [
        keeper.get(GAMES),
        keeper.get(page(game)),
        keeper.get(amend_url(game, 2)),
        keeper.get(f"{GAMES}add/?evening={game.evening_id}"),
        keeper.get(f"/admin/games/evening/{game.evening_id}/change/"),
        send(keeper, game, text="B 653"),
    ]:
        assert name in words(response)
        assert "<b>" not in response.text


def test_a_member_only_reads(pub, other_pub):
    game = pub.game(text="A half")
    user = pub.user("member")
    member = signed_in(user)
    assert "<textarea" not in words(member.get(page(game)))
    assert member.get(f"{GAMES}add/").status_code == 403
    # Keeping score elsewhere gives no rights here.
    Membership.objects.create(club=other_pub.club, user=user, role="scorekeeper")
    assert send(member, game, text="A half").status_code == 403
    assert send(member, game, amend_url(game, 1), text="B half").status_code == 403
    assert (
        member.post(f"{GAMES}add/?evening={game.evening_id}", seating(pub, "AB")).status_code == 404
    )
    assert game.version == 1


def test_another_clubs_games_and_players_do_not_exist(pub, other_pub, keeper):
    game = other_pub.game(text="A half")
    for url in [
        page(game),
        amend_url(game, 1),
        f"{GAMES}{game.id}/text/",
        f"{GAMES}add/?evening={game.evening_id}",
        f"{GAMES}paste/?evening={game.evening_id}",
        f"{GAMES}paste/?evening=x",
        f"{GAMES}x/change/",
    ]:
        assert keeper.get(url).status_code == keeper.post(url).status_code == 404
    for url in [GAMES, f"{GAMES}add/", "/admin/games/evening/"]:
        assert "Zur Krone" not in words(keeper.get(url))
    url = f"{GAMES}add/?evening={pub.evening().id}"
    assert "valid choice" in words(keeper.post(url, seating(other_pub, "AB")))


def test_pages_need_no_more_queries_as_the_evening_goes_on(pub, keeper):
    game = pub.game(text="A half")

    def queries():
        with CaptureQueriesContext(connection) as captured:
            for url in [GAMES, page(game), f"/admin/games/evening/{game.evening_id}/change/"]:
                words(keeper.get(url))
        return len(captured)

    few = queries()
    pub.play(game, "A 653, B 221, C 665, B round 2")
    for _ in range(3):
        pub.game(text="B result")
    assert queries() <= few


def test_a_refused_amendment_names_and_links_the_entry_in_the_way(pub, keeper):
    game = pub.game(text="A 221 653, B 542 665")
    text = words(send(keeper, game, amend_url(game, 1), text="A 221"))
    assert "Entry 2 (A 653) would no longer fit: It is B's turn." in text
    assert f'<a href="{amend_url(game, 2)}"> Amend entry 2' in text
    assert game.version == 4


def test_the_next_game_seats_a_merged_player_under_the_name_that_stays(pub, keeper):
    game = pub.game(text="C result")
    assert (
        pub.owner.post(f"players/{pub.ids['C']}/merge/", {"into": pub.ids["D"]}).status_code < 300
    )
    initial = keeper.get(f"{GAMES}add/?evening={game.evening_id}").context["form"].initial
    assert initial == {"players": [pub.ids[name] for name in "ABD"], "starter": pub.ids["D"]}


def test_a_roll_off_and_a_late_tally_are_typed_in(pub, keeper):
    game = pub.game(
        "ABCD", "D pause, sudden-death round, A 653, B 653, C 665", tie_break="roll_off"
    )
    text = words(keeper.get(page(game)))
    for said in ("waits for a roll-off", "worst hand: A, B", "taking a break", "takes every mat"):
        assert said in text
    send(keeper, game, text="B roll-off, B result")
    assert 'name="play"' in words(keeper.get(page(game)))
    send(keeper, game, text="A tally 221")
    assert "Noted for A: Hausnummer (221)." in words(keeper.get(page(game)))

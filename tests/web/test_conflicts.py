"""Another phone has entered something in the same game. No tap undoes its work unasked."""

import json
import uuid

import pytest
from playwright.sync_api import expect

from games.models import Game
from games.replay import log_of
from tests.web.browsing import check_page
from tests.web.scoring import all_is_sent, at_table, game_tonight, lose_signal, seat, shows, tap


@pytest.fixture
def offline(phone, pub, reception):
    def table(**options):
        page = at_table(phone, pub, base_url=reception.url, **options)
        lose_signal(page, reception)
        return page

    return table


def question(page, reception):
    reception.state = "good"
    page.evaluate("dispatchEvent(new Event('online'))")
    card = page.locator("#refused article")
    expect(card).to_have_count(1)
    return card


def answer(card, words):
    card.get_by_role("button", name=words).click()


def played(pub):
    """Each game's entries in force."""
    names = {id: name for name, id in pub.ids.items()}

    def told(entry):
        return f"{names.get(getattr(entry, 'loser', None), '')} {entry.type}".strip()

    games = Game.objects.order_by("number")
    return [", ".join(told(step.entry) for step in log_of(game).steps) for game in games]


def test_new_seats_do_not_void_a_game_that_another_phone_has_played_out(offline, pub, reception):
    game = game_tonight(pub)
    page = offline()
    pub.play(game, "B result")
    seat(page, "AD")
    tap(page, "D: Lost the game")
    all_is_sent(page, reception)
    assert played(pub) == ["B result", "D result"]


def test_the_same_halves_and_the_same_final_count_once(offline, pub, reception):
    game = game_tonight(pub)
    page = offline()
    pub.play(game, "A half\nB half\nB result")
    tap(
        page,
        "A: Lost the half",
        "B: Lost the half",
        "B: Lost the final",
        "Next game",
        "C: Lost the half",
    )
    all_is_sent(page, reception)
    assert played(pub) == ["A half, B half, B result", "C half"]


@pytest.mark.parametrize(
    ("words", "first_game"),
    [
        ("Keep what is saved", "A half, A half"),
        ("Replace it", "A half, B half, B half"),
    ],
)
def test_one_card_shows_both_and_later_games_are_kept(offline, pub, reception, words, first_game):
    game = game_tonight(pub)
    page = offline()
    pub.play(game, "A half\nA half")
    tap(
        page,
        "A: Lost the half",
        "B: Lost the half",
        "B: Lost the final",
        "Next game",
        "C: Lost the game",
    )
    question(page, reception)
    page.reload()
    card = question(page, reception)
    expect(card.locator("[data-stored] :is(li, p)")).to_have_text(
        ["A lost the half", "A loses by Durchmarsch."]
    )
    expect(card.locator("[data-phone] :is(li, p)")).to_have_text(
        ["B lost the half", "B lost the half", "B loses the game."]
    )
    expect(card.get_by_role("button")).to_have_count(2)
    assert played(pub) == ["A half, A half"]
    answer(card, words)
    all_is_sent(page)
    assert played(pub) == [first_game, "C result"]


def test_an_answer_reaches_no_further_than_its_question_showed(offline, pub, reception):
    game = game_tonight(pub)
    page = offline(locale="de-DE")
    pub.play(game, "A half")
    tap(page, "B: Hälfte verloren")
    card = question(page, reception)
    check_page(page, "table-conflict")
    pub.play(game, "C half\nC half")
    card.locator("[data-answer=instead]").click()
    expect(card.locator("[data-stored] p")).to_contain_text("C ")
    assert played(pub) == ["A half, C half, C half"]


def test_both_may_have_happened(offline, pub, reception):
    game = game_tonight(pub)
    page = offline()
    pub.play(game, "A half")
    tap(page, "B: Lost the half")
    answer(question(page, reception), "Both happened")
    shows(page, "B lost half 2.")


@pytest.mark.parametrize(
    ("words", "games"),
    [
        ("Keep what is saved", ["B result", "C result"]),
        ("Replace it", ["B half, B half", "C result"]),
    ],
)
def test_games_that_two_phones_recorded_take_one_answer(offline, pub, reception, words, games):
    game_tonight(pub, text="A result")
    page = offline()
    game_tonight(pub, text="B result")
    third = {"evening": str(Game.objects.first().evening_id), "starter": pub.ids["B"]}
    made = pub.owner.post("games/", third | {"players": [pub.ids[name] for name in "ABC"]})
    pub.play(Game.objects.get(pk=made.json()["id"]), "C result")
    tap(page, "Next game", "B: Lost the half", "B: Lost the half", "Next game", "C: Lost the game")
    answer(question(page, reception), words)
    all_is_sent(page)
    assert played(pub)[1:] == games


@pytest.mark.parametrize(
    ("words", "games"),
    [
        ("Keep what is saved", ["B half"]),
        ("Void the saved game", ["B half, void", "D result"]),
        ("Count both", ["B half", "D result"]),
    ],
)
def test_a_running_game_in_the_way_is_shown(offline, pub, reception, words, games):
    game = game_tonight(pub)
    page = offline()
    pub.play(game, "B half")
    seat(page, "AD")
    tap(page, "D: Lost the game")
    card = question(page, reception)
    expect(card.locator("[data-stored] li")).to_have_text(["B lost the half"])
    answer(card, words)
    all_is_sent(page)
    assert played(pub) == games


@pytest.mark.parametrize(
    ("words", "games"),
    [("Leave out the first", ["B result", "C result"]), ("Discard", ["void", "C result"])],
)
def test_a_refused_entry_is_one_card_and_later_games_are_kept(
    offline, pub, reception, words, games
):
    game = game_tonight(pub)
    page = offline()
    refusal = {"errors": [{"code": "not_playing", "detail": "A is out.", "attr": "loser"}]}
    tap(page, "A: Lost the half", "B: Lost the game", "Next game", "C: Lost the game")
    page.route("**/entries/", lambda route: route.fulfill(status=422, json=refusal))
    card = question(page, reception)
    page.unroute("**/entries/")
    expect(card.locator("li")).to_have_count(2)
    expect(card).to_contain_text("waiting for this answer: 2")
    if words == "Discard":
        pub.play(game, "void")
    answer(card, words)
    all_is_sent(page)
    assert played(pub) == games


def test_what_a_released_phone_held_back_is_one_card_and_is_sent_whole(offline, pub, reception):
    game = game_tonight(pub, text="A half")
    page = offline()
    ids = [str(uuid.uuid4()) for _ in range(3)]
    for version, (id, loser) in enumerate(zip(ids, "ABB", strict=True)):
        item = {
            "url": f"/api/v1/games/{game.pk}/entries/",
            "body": {"id": id, "type": "half", "loser": pub.ids[loser], "version": version},
            "label": f"Game 1: {loser} lost the half",
            "at": version,
            "subject": str(game.pk),
            "refusal": {"after": ids[0]} if version else {"reason": "The game has moved on."},
        }
        page.evaluate("([k, v]) => localStorage.setItem(k, v)", [f"outbox:{id}", json.dumps(item)])
    answer(question(page, reception), "Send again")
    all_is_sent(page)
    assert played(pub) == ["A half, B half, B half"]


def test_a_comparison_takes_only_entries_of_the_clubs_game(pub, other_pub, signed_in):
    client, half = signed_in("member"), {"type": "half", "loser": pub.ids["B"], "id": uuid.uuid4()}

    def compared(game, body):
        address = f"/clubs/{pub.id}/table/compare/{game.pk}/"
        return client.post(address, body, content_type="application/json")

    game = game_tonight(pub, text="A half")
    told = compared(game, {"version": 0, "entries": [half]}).json()
    assert (told["stored"]["lines"], told["instead"]) == (["A lost the half"], None)
    for body in ("{", [], {"version": 0, "entries": [{}]}, {"version": 0, "entries": [{}] * 5001}):
        assert compared(game, body).status_code == 400
    assert compared(game, {"version": 0, "entries": [half, half]}).status_code == 409
    assert compared(game_tonight(other_pub), {"version": 0, "entries": []}).status_code == 404

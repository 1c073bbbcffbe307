"""Starting games: seats, pickers, and what is in the way."""

import uuid
from datetime import timedelta

from playwright.sync_api import expect

from games.models import Game
from tests.web.browsing import check_page
from tests.web.scoring import all_is_sent, at_table, button, game_tonight, seat, shows, tap


def games():
    return list(Game.objects.order_by("number").values_list("status", "starter__name"))


def test_new_seats_replace_an_empty_game_and_ask_about_a_running_one(phone, pub):
    game_tonight(pub)
    page = at_table(phone, pub)
    seat(page, "BA")
    tap(page, "A: Lost the half")
    asked = []
    page.once("dialog", lambda question: (asked.append(question.message), question.dismiss()))
    seat(page, "CA")
    assert asked == ["Game 2 is still running, with A. Void it, and start anew?"]
    all_is_sent(page)
    assert games() == [("void", "A"), ("playing", "B")]

    page.once("dialog", lambda question: question.accept())
    tap(page, "Play")
    shows(page, "C has up to 3 throws")
    assert games() == [("void", "A"), ("void", "B"), ("playing", "C")]


def test_the_next_game_can_be_undone_and_a_corrected_loser_leads(phone, pub):
    game_tonight(pub)
    page = at_table(phone, pub)
    tap(page, "A: Lost the half", "Undo")
    expect(page.locator("#undo")).to_be_hidden()
    tap(page, "A: Lost the game", "Next game", "Undo")
    shows(page, "A loses")
    tap(page, "Next game")
    all_is_sent(page)

    page.get_by_role("link", name="Game 1").click()
    tap(page, "Undo", "B: Lost the game", "Next game")
    shows(page, "B has up to 3 throws")
    assert games() == [("finished", "A"), ("void", "A"), ("void", "A"), ("playing", "B")]
    expect(page.locator("#tonight li b")).to_have_text(["Game 4", "Game 1"])


def test_a_loser_corrected_elsewhere_is_offered_the_lead(phone, pub):
    game_tonight(pub, text="B result")
    game_tonight(pub)
    page = at_table(phone, pub)
    tap(page, "B lost the last game. Let B lead")
    shows(page, "B has up to 3 throws")


def test_earlier_guests_are_folded_away_and_whoever_is_seated_is_seen(phone, pub):
    for guest in ("Once", "Lately", "Expected"):
        pub.add_player(guest, guest=True)
    for guest, days in (("Once", 30), ("Lately", 14)):
        pub.game(["A", guest], "A result", day=pub.club.today() - timedelta(days))
    pub.add_player("Retired", active=False)
    page = at_table(phone, pub)
    tap(page, "Seats")
    listed = page.locator("#seat-list [data-name]:visible")
    expect(listed).to_have_text([*"ABCD", "Expected", "Lately"])
    page.locator("#seats").get_by_text("Earlier guests").click()
    check_page(page, "table-earlier-guests")
    tap(page, "Once")
    page.get_by_role("textbox").fill("retired")
    tap(page, "Add")
    expect(page.locator("#seat-list [aria-pressed=true]")).to_have_text(["1 Once", "2 Retired"])


def test_who_retired_since_the_last_game_is_seen_among_its_seats(phone, pub):
    game_tonight(pub, text="A result")
    pub.owner.patch(f"players/{pub.ids['B']}/", {"active": False})
    page = at_table(phone, pub)
    tap(page, "Seats", "2 B")
    expect(page.locator("#seat-list [aria-pressed=true]")).to_have_text(["1 A", "2 C"])


def test_too_many_seats_are_said_plainly_and_long_names_are_shown_whole(phone, pub):
    twins = ["Maximilian Obermüller", "Maximilian Obermeier"]
    for name in [*twins, *(f"Gast {number}" for number in range(15))]:
        pub.add_player(name)
    game_tonight(pub, ["A", *twins])
    page = at_table(phone, pub)
    cut = "names => names.filter((name) => name.scrollHeight > name.clientHeight + 2).length"
    assert page.locator(".tile .name").evaluate_all(cut) == 0
    tap(page, "Seats", "All or none", "All or none")
    expect(page.get_by_role("alert")).to_have_text("A game seats at most 20 players.")
    expect(button(page, "Play")).to_be_disabled()


def begin(client, pub, players, **fields):
    ids = [pub.ids[name] for name in players]
    evening = client.post(f"/clubs/{pub.id}/table/evening/", {"date": pub.club.today()}).json()
    game = {"id": uuid.uuid4(), "evening": evening["id"], "players": ids, "starter": ids[0]}
    answer = client.post(f"/clubs/{pub.id}/table/game/", game | {"careful": True} | fields).json()
    return answer.get("id") or answer["errors"][0]["detail"]


def test_the_id_of_a_game_that_is_not_the_clubs_is_refused(pub, other_pub, signed_in):
    client, apart = signed_in("scorekeeper"), game_tonight(pub, "AB")
    Game.objects.filter(pk=apart.pk).update(apart=True)
    for game in (apart, game_tonight(other_pub, "AB")):
        assert "used for something else" in begin(client, pub, "AB", id=game.pk)


def test_a_game_that_another_phone_has_begun_is_joined_or_asked_about(pub, signed_in):
    client, first = signed_in("scorekeeper"), game_tonight(pub, "AB")
    assert begin(client, pub, "AB") == str(first.pk)
    assert begin(client, pub, "BC") == "Game 1 is still running, with B."
    pub.play(first, "A result")
    assert "Another phone has recorded game 1" in begin(client, pub, "AB")
    second = begin(client, pub, "AB", seen=[first.pk])
    assert begin(client, pub, "AB", seen=[first.pk], id=second) == second
    begin(client, pub, "BC", careful=False)
    assert (pub.club.evenings.count(), Game.objects.count()) == (1, 3)


def test_a_phone_whose_clock_is_ahead_begins_tonights_evening(pub, signed_in):
    signed_in("scorekeeper").post(f"/clubs/{pub.id}/table/evening/", {"date": "2031-01-01"})
    assert pub.club.evenings.get().date == pub.club.today()


def test_a_game_is_begun_only_with_what_is_the_clubs(pub, other_pub, signed_in):
    client, foreign = signed_in("scorekeeper"), game_tonight(other_pub)
    assert "used for something else" in begin(client, pub, "AB", id=foreign.pk)
    assert "no such thing" in begin(client, pub, "AB", evening=foreign.evening_id)
    assert "valid UUID" in begin(client, pub, "AB", seen=["nonsense"])
    pub.ids["X"] = other_pub.ids["A"]
    assert "no such thing" in begin(client, pub, "AX")
    assert not pub.club.games.exists()

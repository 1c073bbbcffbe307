"""The score sheet in a browser: printed, typed in and corrected."""

import random
import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from games.models import Game
from leagues.money.models import Fine
from tests.leagues.money.till import Till, price
from tests.leagues.paper.typing_in import Paper
from tests.leagues.seasons.statute import fine_type, formula_season, line
from tests.pub import DAY, Pub, refusal
from tests.web.browsing import check_page
from tests.web.reading import text_of
from tests.web.scoring import button, tap

NAMES = ["Anna", "Bert", "Cem", "Dora", "Emil", "Frieda", "Gisela", "Hans-Jörg", "Ina", "Karl"]
# The page counts for itself, and through a reload.
COUNTING = """for (const kind of ["click", "keydown"]) addEventListener(kind, (event) => {
  sessionStorage[kind] = +(sessionStorage[kind] ?? 0) + 1;
}, true)"""


@pytest.fixture
def pub(db):
    return Pub("Zum Anker", NAMES)


def at_sheet(phone, pub, **options):
    page = phone(pub.scorekeeper.user, **options)
    page.add_init_script(COUNTING)
    page.goto(f"/clubs/{pub.id}/paper/grid/?date={DAY}")
    expect(page.locator("#games tr").first).to_be_visible()
    return page


def counted(page):
    return page.evaluate("[+(sessionStorage.click ?? 0), +(sessionStorage.keydown ?? 0)]")


def save(page):
    tap(page, "Save")
    expect(page.get_by_text("The sheet is saved.")).to_be_visible()


def losers():
    games = Game.objects.filter(status="finished", evening__date=DAY).order_by("created_at")
    return [game.loser.name for game in games]


def with_a_statute(pub):
    till = Till(pub)
    till.tariff(price("lost_half", 50), price("schock_aus", 50), guest_fee=500, host_share=200)
    till.add("fine-types", name="Die on the floor", amount=50)
    till.add("fine-types", name="Late", kind="per_unit", per="minutes", amount=10)
    return formula_season(pub, points=[line("hands", -1, hand="221")])


def test_thirty_games_take_a_tap_each_and_survive_a_reload_and_a_lost_answer(phone, pub):
    paper, page = Paper(pub), at_sheet(phone, pub)
    chance = random.Random(1)
    lost = [chance.choice(NAMES[1:7]) for _game in range(30)]
    tap(page.locator("#present"), "Ina", "Karl", "Hans-Jörg")
    page.locator("#names").scroll_into_view_if_needed()
    for number, name in enumerate(lost, 1):
        if number in (11, 21):
            tap(page.locator("#pad"), "Came or went", "Ina" if number == 11 else "Anna")
        if number == 16:
            page.reload()
        # The thumb never has to scroll again.
        place = button(page.locator("#names"), name).bounding_box()
        page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
    expect(page.locator("#games .current")).to_be_in_viewport()

    page.route("**/sheet/", lambda route: (route.fetch(), route.abort()), times=1)
    tap(page, "Save")
    expect(page.locator("#not-saved")).to_contain_text("Your marks are kept")
    save(page)
    assert counted(page) == [3 + 30 + 2 * 2 + 2, 0]
    assert losers() == lost
    assert [len(game["players"]) for game in paper.read()["games"]] == [7] * 10 + [8] * 10 + [
        7
    ] * 10
    assert page.evaluate("Object.keys(localStorage)") == []


def test_a_statute_by_keyboard_is_checked_as_it_is_typed(phone, pub):
    paper = Paper(pub)
    with_a_statute(pub)
    page = at_sheet(phone, pub)
    question, keys = page.locator("#question"), page.keyboard
    page.get_by_label("Name of a guest").fill("<b>Gerd")
    keys.press("Enter")
    page.get_by_label("Host").select_option(label="Anna")
    page.locator("#grid").focus()
    before = counted(page)[1]
    keys.type("353" + "+1xx" + "++2" + "12+++22")
    keys.type("12" + "3")
    expect(question).to_contain_text("Game 4: Cem is not in the final.")
    keys.press("Backspace")
    expect(question).to_have_text("Game 4: Who lost the final?")
    keys.type("1" + "44" * 13 + "676" * 13)
    assert counted(page)[1] - before == 3 + 4 + 10 + 5 + 65
    keys.type("*3**2")
    keys.type("12")
    keys.press("Enter")
    expect(page.locator("#fines li span")).to_have_text(
        ["Cem: Die on the floor", "Bert: Late (12 minutes)"]
    )

    keys.press("ArrowUp")
    keys.type("-6")
    expect(question).to_contain_text("Game 30: Frieda has a mark, but is not at the table.")
    keys.press("Control+Enter")
    expect(page.locator("#not-saved")).to_contain_text("Nothing is saved yet")
    check_page(page, "paper-statute")
    keys.press("Backspace")
    keys.press("Control+Enter")
    expect(page.get_by_text("The sheet is saved.")).to_be_visible()

    assert losers() == ["Cem", "<b>Gerd", "Bert", "Anna", *["Dora"] * 13, *["Frieda"] * 13]
    sheet = paper.read()
    noted = [(one["dice"], one["final"]) for game in sheet["games"] for one in game["tallies"]]
    assert noted == [([1, 1, 1], False), ([2, 2, 1], False), ([1, 1, 1], True)]
    assert sorted(Fine.objects.values_list("amount", flat=True)) == [50, 120]
    assert sheet["host"] == pub.ids["Anna"]


def test_a_stale_grid_is_laid_over_what_was_saved_meanwhile(phone, pub):
    paper = Paper(pub)
    formula_season(pub, points=[line("out", 3, place=1)])
    seats = NAMES[:4]
    pub.game(seats[:2], "Anna 111, Bert 654\nBert 221, Anna 111")
    games = [paper.row(seats, "Anna") for _game in range(3)]
    paper.save(*games)
    page = at_sheet(phone, pub)
    for row in (0, 1, 2):
        page.locator(f"[data-row='{row}'] [data-player='{pub.ids['Cem']}']").click()
    page.locator("[data-row='3'] th").click()
    tap(page, "More", "Strike the line")
    page.locator("[data-row='4'] th").click()
    page.keyboard.type("1" + "2=34" + "1" + "4\n")

    paper.save(games[1] | {"loser": pub.ids["Dora"]})
    tap(page, "Save")
    expect(page.locator("#changed-meanwhile")).to_contain_text(
        "Somebody else changed game 3, so this was not kept: loser Cem instead of Anna."
    )
    save(page)
    assert losers() == ["Bert", "Cem", "Dora", "Anna"]
    b, c, d = (pub.ids[name] for name in seats[1:])
    orders = [half["out"] for half in paper.read()["games"][-1]["halves"]]
    assert orders == [[[b, c], [d]], [[d], [b, c]]]


def test_the_cursor_stays_with_its_game_when_others_were_saved_before_it(phone, pub):
    paper, page = Paper(pub), at_sheet(phone, pub)
    page.keyboard.type("1")
    paper.save(*(paper.row(NAMES, "Dora") for _game in range(3)))
    page.reload()
    expect(page.locator("#question")).to_contain_text("Game 5")
    page.keyboard.type("2")
    save(page)
    assert losers() == ["Dora", "Dora", "Dora", "Anna", "Bert"]


def test_a_planned_evening_gives_the_grid_its_seats_and_host(phone, pub, today_is):
    paper, till = Paper(pub), Till(pub)
    till.tariff(guest_fee=500, host_share=200)
    till.add("fine-types", name="Whatever", kind="free")
    today_is(DAY)
    pub.owner.patch(f"clubs/{pub.id}/", {"calendar": True})
    pub.owner.patch(f"players/{pub.ids['Emil']}/", {"nicknames": ["Mile"]})
    plan = pub.owner.create(
        "planned-evenings/", club=pub.id, date=DAY, time="19:30", host=pub.ids["Cem"]
    )
    for name, guest in ("Anna", "Uli"), ("Bert", ""):
        answer = {"player": pub.ids[name], "coming": True, "guest_name": guest}
        pub.owner.post(f"planned-evenings/{plan['id']}/answer/", answer)
    page = at_sheet(phone, pub)
    assert page.evaluate("Object.keys(localStorage)") == []
    expect(page.get_by_label("Host")).to_have_value(pub.ids["Cem"])
    page.get_by_label("Host").select_option(label="Nobody")
    page.get_by_label("Name of a guest").fill("mile")
    page.keyboard.press("Enter")
    page.locator("#grid").focus()
    page.keyboard.type("x*1")
    page.keyboard.type("1,50\n")
    save(page)
    (game,) = Game.objects.all()
    assert sorted(seat.player.name for seat in game.seats.all()) == ["Anna", "Bert", "Emil", "Uli"]
    assert (losers(), Fine.objects.get().amount, paper.read()["host"]) == (["Uli"], 150, None)


def test_a_correction_stays_in_view_and_a_forgotten_game_goes_where_it_was_played(phone, pub):
    paper = Paper(pub)
    gerd, uli = (str(pub.add_player(name, guest=True).pk) for name in ("Gerd", "Uli"))
    pub.ids |= {"Gerd": gerd, "Uli": uli}
    paper.save(*(paper.row(["Anna", "Bert", "Uli", "Gerd"], "Anna") for _game in range(20)))
    page = at_sheet(phone, pub)
    expect(page.locator("thead th").last).to_have_text("GerdY")
    page.locator(f"[data-row='6'] [data-player='{pub.ids['Bert']}']").click()
    expect(page.locator("#question")).to_contain_text("Game 7")
    expect(page.locator("[data-row='6']")).to_be_in_viewport()
    expect(page.locator("#changes")).to_have_text("Game 7: loser Bert instead of Anna")
    tap(page, "More", "Insert a line")
    page.keyboard.type("x")
    page.reload()
    check_page(page, "paper-correcting")
    save(page)
    assert losers() == [*["Anna"] * 6, "Uli", "Bert", *["Anna"] * 13]


def test_a_hand_in_two_columns_is_asked_about(phone, pub):
    paper = Paper(pub)
    lines = [line("schock_aus", 1), line("hands", 1, hand="111", throws=1)]
    formula_season(pub, points=lines)
    page = at_sheet(phone, pub)
    page.keyboard.type("+1++12" * 2)
    tap(page, "Save")
    expect(page.locator("#question")).to_contain_text("Game 1: Anna has a hand in two columns")
    check_page(page, "paper-twice")
    tap(page, "It was one hand", "It was two")
    save(page)
    throws = [[one["throws"] for one in game["tallies"]] for game in paper.read()["games"]]
    assert throws == [[1], [None, 1]]


def test_a_sheet_goes_to_another_date_or_is_told_why_not(phone, pub):
    drafted, played, free = (DAY - timedelta(days) for days in (1, 2, 3))
    for paper in (Paper(pub), Paper(pub, played)):
        paper.save(paper.row(NAMES, "Anna"))
    page = at_sheet(phone, pub)
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    for day in (drafted, DAY):
        page.goto(f"/clubs/{pub.id}/paper/grid/?date={day}")
        page.keyboard.type("2")
    assert page.evaluate("window.asked")
    page.get_by_text("Wrong date?").click()
    for day, reason in (drafted, "unsaved marks"), (played, "has games"), (free, None):
        page.get_by_label("Date", exact=True).fill(str(day))
        tap(page, "Move the evening there")
        if reason:
            expect(page.locator("#not-moved")).to_contain_text(reason)
    page.wait_for_url(f"**date={free}")
    save(page)
    assert [len(Paper(pub, day).read()["games"]) for day in (DAY, played, free)] == [0, 1, 2]


def test_a_closed_evening_is_reopened_before_its_last_game_is_struck_out(pub):
    paper = Paper(pub)
    paper.save(game := paper.row(NAMES, "Anna"))
    Till(pub).close()
    body = {"date": DAY, "version": paper.read()["version"], "games": [game | {"void": True}]}
    assert refusal(pub.scorekeeper.post(f"clubs/{pub.id}/sheet/", body))[:2] == (
        409,
        "evening_closed",
    )
    assert losers() == ["Anna"]


def test_the_printed_sheet_is_one_page_with_what_the_statute_counts(phone, pub):
    Paper(pub)
    page = phone(pub.user("member"))
    address = f"/clubs/{pub.id}/paper/print/?date={DAY}"
    headings = page.locator("thead .upright")
    page.goto(address)
    expect(headings).to_have_text(["Game", *NAMES, "Guest", "Guest"])
    with_a_statute(pub)
    for name in ("Phone", "Spilt beer", "Swearing", "Wrong cup"):
        fine_type(pub, name)
    page.goto(address)
    counts = ["Schock aus", "221", "Schock aus in the final", "Halves lost"]
    expect(headings).to_have_text(["Game", *counts, *NAMES, "Guest", "Guest"])
    expect(page.locator(".below th")).to_contain_text(["Lost", "Die on the floor", "Late"])
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1


def test_a_club_sees_the_sheet_once_it_is_switched_on(pub, signed_in):
    evening = pub.game(NAMES[:2], "Anna result").evening_id
    client, club = signed_in("scorekeeper"), f"/clubs/{pub.id}"
    pages = [f"{club}/", f"{club}/evenings/", f"{club}/evenings/{evening}/"]
    assert not any(b"/paper/" in client.get(page).content for page in pages)
    for page in ("", "print/", "grid/"):
        assert client.get(f"{club}/paper/{page}").status_code == 404
    Paper(pub)
    assert all(b"/paper/" in client.get(page).content for page in pages)
    for day in ("soon", "0001-01-01", date.max.replace(year=2199)):
        assert client.get(f"{club}/paper/grid/?date={day}").status_code == 400

    season = formula_season(pub, points=[line("games_lost", 1)])
    pub.owner.post(f"{season}/close/")
    closed = client.get(f"{club}/paper/grid/?date={DAY}")
    assert "is closed" in text_of(closed)
    assert b'data-do="save"' not in closed.content

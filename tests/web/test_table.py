from playwright.sync_api import expect

from games.models import Game
from leagues.money.models import Fine, FineType
from tests.web.browsing import check_page
from tests.web.scoring import (
    at_table,
    button,
    game_tonight,
    has_mats,
    logged,
    lose_signal,
    offered,
    shows,
    tap,
    tile,
)

ONEIL = "<b>O'Neil</b>"


def test_who_lost_is_one_tap_and_the_loser_leads_the_next_game(phone, pub):
    page = at_table(phone, pub)
    tap(page, "Start a game", "C", "A", "B", "Play", "A: Lost the half")
    shows(page, "A lost half 1.")
    check_page(page, "table-losers")
    tap(page, "C: Schock aus", "B: Lost the half")
    expect(offered(page)).to_have_text(["A", "B"])
    tap(page, "B: Lost the final")
    shows(page, "B loses")
    check_page(page, "table-over")

    tap(page, "Next game")
    shows(page, "B has up to 3 throws")
    tap(page, "C: Lost the game")
    shows(page, "C loses")
    first, second = Game.objects.order_by("number")
    assert [each["player"] for each in first.halves.get(number=2).tallies] == [pub.ids["C"]]
    assert first.seating == second.seating == [pub.ids[name] for name in "CAB"]
    assert (first.loser.name, second.starter.name, second.loser.name) == ("B", "B", "C")
    assert (first.evening, first.evening.date) == (second.evening, pub.club.today())


def test_a_whole_game_by_rounds_with_a_ruling(phone, pub):
    game_tonight(pub, mats=4, format="single")
    page = at_table(phone, pub)
    tap(page, "Rounds")
    page.get_by_role("radio", name="3").check()
    tap(page, "B", "A")
    has_mats(page, A=1, B=3)
    check_page(page, "table-rounds")

    tap(page, "More")
    page.get_by_text("The last round went otherwise").click()
    check_page(page, "table-more")
    tap(page.get_by_role("dialog"), "C")
    has_mats(page, B=3, C=1)
    page.get_by_role("radio", name="C", exact=True).check()
    tap(page, "B")
    shows(page, "B loses")


def test_a_whole_game_by_hands_of_three_taps(phone, pub):
    game = game_tonight(pub, "AB")
    page = at_table(phone, pub)
    tap(page, "Hands")
    page.get_by_role("radio", name="2nd built").check()
    tap(page, *"654")
    shows(page, "B has up to 2 throws")
    expect(page.get_by_role("radio", disabled=False)).to_have_count(3)
    tap(page, *"63", "Take back the last die", "6")
    check_page(page, "table-hands")
    tap(page, "5")
    has_mats(page, A=1, B=0)

    tap(page, *"221", *"111")
    shows(page, "A lost half 1.")
    for keys in ["221", "111"]:
        expect(button(page, "1")).to_be_enabled()
        page.keyboard.type(keys)
    shows(page, "A loses Durchmarsch!")
    assert logged(game, "dice", "throws", "built")[:2] == [
        ([6, 5, 4], 2, True),
        ([6, 6, 5], 1, False),
    ]


def test_a_whole_game_roll_by_roll_offers_only_what_may_be_kept(phone, pub):
    pub.club.depth, pub.club.hand_names = "rolls", "hesse"
    pub.club.save()
    game = game_tonight(pub, "AB")
    page = at_table(phone, pub)
    tap(page, *"663")
    expect(page.locator(".keeps")).to_match_aria_snapshot("""
        - button "nothing"
        - button "1 turn a six"
        - button "3"
        - button "6"
        - button "3 1 turn a six"
        - button "6 3"
        - button "6 6"
    """)
    expect(page.locator(".keeps button")).to_have_count(7)
    check_page(page, "table-keeps")
    tap(page, "6", "Take back the last die", "1 turn a six", "4")
    tap(page, "1", "4 1 1 Stand on Max 4", *"532", "nothing", *"221")
    has_mats(page, A=0, B=4)
    expect(page.locator("#stock .mats")).to_have_text("9")

    tap(page, "Undo")
    shows(page, "B after throw 1 of 2")
    tap(page, "nothing", *"111", *"221", "2 2 1 Stand on Einfacher Wurf", *"111")
    shows(page, "A loses")
    assert logged(game, "kept", "dice")[:2] == [([], [6, 6, 3]), ([1], [4, 1])]


def test_the_depth_changes_in_mid_turn(phone, pub):
    game = game_tonight(pub, text="A 653")
    page = at_table(phone, pub)
    tap(page, "Rolls", *"421", "Losers", "C: Lost the game")
    shows(page, "C loses")
    assert logged(game, "type")[-2:] == [("roll",), ("result",)]


def test_a_slip_of_the_thumb_does_not_lose_two_halves(phone, pub):
    game = game_tonight(pub)
    page = at_table(phone, pub)
    tile(page, "B").click()
    expect(button(page, "Lost the half")).to_be_enabled()
    button(page, "Lost the half").evaluate("(button) => { button.click(); button.click(); }")
    shows(page, "B lost half 1.")
    assert logged(game, "type") == [("half",)]


def test_a_guest_is_added_by_name_and_the_name_stays_text(phone, pub):
    game = game_tonight(pub, "AB")
    page = at_table(phone, pub)
    tap(page, "More")
    page.get_by_text("Somebody joins").click()
    page.get_by_role("textbox").fill(ONEIL)
    tap(page, "Add", f"{ONEIL}: Lost the game")
    shows(page, f"{ONEIL} loses")

    tap(page, "Seats")
    for name in ["Zoë", " c "]:
        page.get_by_role("textbox").fill(name)
        tap(page, "Add")
    check_page(page, "table-seats")
    tap(page, "1 A", "Play")
    expect(page.locator("#board-top .name")).to_have_text(["B", ONEIL, "Zoë", "C"])
    shows(page, f"{ONEIL} has up to")
    expect(page.locator("b", has_text="O'Neil").locator("b")).to_have_count(0)
    assert {player.name for player in game.club.players.filter(guest=True)} == {ONEIL, "Zoë"}


def test_a_fine_takes_two_taps_and_can_be_withdrawn(phone, pub):
    FineType.objects.create(club=pub.club, name="Die on the floor", amount=50)
    FineType.objects.create(club=pub.club, name="Late", kind="per_unit", amount=10, per="minute")
    page = at_table(phone, pub)
    FineType.objects.create(club=pub.club, name="Other", kind="free")
    tap(page, "Fine")
    check_page(page, "table-fines")
    tap(page, "Die on the floor 0.50 €", "B", "Fine", "Late 0.10 € / minute")
    page.locator("[name=quantity]").fill("12")
    page.keyboard.press("Enter")
    check_page(page, "table-fined")
    tap(page, "C", "Fine", "Other Free amount")
    page.get_by_role("textbox").fill("1,15")
    tap(page, "D")
    expect(page.locator("#tonight .number:visible")).to_have_text(["1.15 €", "1.20 €", "0.50 €"])

    page.once("dialog", lambda question: question.accept())
    tap(page, "Withdraw: C, Late")
    expect(page.locator("#tonight .number:visible")).to_have_count(2)
    standing = Fine.objects.filter(withdrawn_at=None).values_list("player__name", "amount")
    assert set(standing) == {("B", 50), ("D", 115)}


def test_twenty_seats_and_the_longest_name_fit_the_phone(phone, pub):
    names = ["W" * 60, *(f"Gast{letter}" for letter in "abcdefghijklmnopqrs")]
    for name in names:
        pub.add_player(name)
    game_tonight(pub, names, "Gasta round 1")
    page = at_table(phone, pub, locale="de")
    check_page(page, "table-crowded")
    tap(page, "Mehr", "Runden")
    page.locator("[data-pad] [name=loser]").last.scroll_into_view_if_needed()
    for always_in_view in ("#stock", "#summary", "#undo"):
        expect(page.locator(always_in_view)).to_be_in_viewport(ratio=1)


def test_mats_stock_and_half_stay_on_the_board_without_signal(phone, pub, reception):
    game_tonight(pub, text="A half\nB round 3")
    page = at_table(phone, pub, base_url=reception.url)
    lose_signal(page, reception)

    def lose_round(name, mats):
        page.get_by_role("radio", name=mats, exact=True).check()
        tap(page, name)

    head, mats = page.locator("#ahead-top h2"), page.locator("#ahead-top .mats")
    tap(page, "Rounds")
    lose_round("C", "6")
    expect(head).to_have_text("Game 1 · Half 2")
    expect(mats).to_have_text(["4", "0", "3", "6"])
    expect(page.locator("#last-known")).to_be_hidden()
    lose_round("C", "5")
    expect(mats).to_have_text(["4", "0", "3", "6"])
    expect(page.locator("#last-known")).to_be_visible()
    expect(page.locator("#ahead-top .lost-half")).to_have_count(1)
    check_page(page, "table-last-known")
    tap(page, "Losers", "B: Lost the game", "Next game", "Rounds")
    lose_round("A", "2")
    expect(head).to_have_text("Game 2 · Half 1")
    expect(mats).to_have_text(["11", "2", "0", "0"])

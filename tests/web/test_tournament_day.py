"""A small tournament in browsers: the desk, a table with a phone, one on paper, and the hall."""

from playwright.sync_api import expect

from clubs.base.addresses import PHONES_AT
from games.rules.entries import Result
from leagues.tournaments.models import Table, Tournament
from leagues.tournaments.services import cards, clock, late_games, tables
from tests.servers import wait_for
from tests.web.browsing import check_page
from tests.web.scoring import NO_PAUSES, all_is_sent, button, lose_signal, shows, tap
from tests.web.tournament import LIVES, POINTS, drawn, names_at, planned

WIDE = {"viewport": {"width": 1280, "height": 720}}
# The page as it is once the phone keeps score. Before that, the watcher's page is saved.
SAVED = """async () => {
  await navigator.serviceWorker.ready;
  const copy = await caches.match(location.pathname, {ignoreVary: true});
  return (await copy?.text())?.includes("first-game");
}"""


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def scan(page, card, origin):
    page.add_init_script(NO_PAUSES)
    page.goto(card.removeprefix(origin))
    tap(page, "Keep score with this phone")


def test_from_the_entry_list_to_the_winner(phone, pub, reception, live_server, monkeypatch):
    monkeypatch.setenv(PHONES_AT, live_server.url.removeprefix("http://"))
    desk = phone(pub.user("owner"))
    desk.goto(f"/clubs/{pub.id}/")
    desk.locator("#more summary").click()
    follow(desk, "Tournaments")
    follow(desk, "Gonzerath")
    desk.get_by_label("Name").fill("Dorfpokal")
    stage = desk.get_by_role("region", name="Stage 1: points")
    for label, value in {"Players at": 3, "Sessions": 1, "Games": 2, "go on": 2}.items():
        stage.get_by_label(label).first.fill(str(value))
    desk.get_by_label("Lives", exact=True).fill("1")
    tap(desk, "Save")
    follow(desk, "Add entrants")
    desk.get_by_label("Names").fill("Anna; Rot\nBert; Rot\nCleo; Blau\nDirk; Blau\nElla\nFinn")
    desk.get_by_role("button", name="Add", exact=True).click()
    desk.get_by_role("button", name="Enter 6 people").click()
    follow(desk, "Plan")
    tap(desk.locator("#public"), "Make a link")
    screen = phone(**WIDE)
    screen.goto(desk.locator("#public-link").input_value() + "screen/")
    follow(desk, "Desk")
    tap(desk, "Draw for Preliminaries")
    follow(desk, "Print the tables' cards")
    printed = [card.get_attribute("data-card") for card in desk.locator(".table-card").all()]
    tournament = Tournament.objects.get()
    (a, b, c), (_, e, f) = map(names_at, tournament.sessions.get().tables.all())
    expect(screen.locator("#where li", has_text=e)).to_have_text(f"{e} 2")

    # The first table plays its whole session without signal, through a reload.
    table = phone(base_url=reception.url, service_workers="allow")
    scan(table, printed[0], live_server.url)
    expect(button(table, "Start a game")).to_be_visible()
    wait_for(lambda: table.evaluate(SAVED), "the page to be saved on the phone")
    lose_signal(table, reception)
    tap(
        table,
        "Start a game",
        "Hands",
        "6",
        "5",
        "4",
        "Undo",
        "Losers",
        f"{a}: Lost the half",
        f"{a}: Lost the half",
    )
    table.reload()
    tap(table, "Next game", f"{b}: Lost the half")
    expect(button(table, f"{b}: Lost the game")).to_be_hidden()
    tap(table, f"{b}: Lost the half")
    expect(table.get_by_text("This table has played all its games.")).to_be_visible()
    all_is_sent(table, reception)
    shows(table, f"{b} loses")
    check_page(table, "tournament-card")

    # The second one brings its card to the desk.
    desk.go_back()
    expect(desk.locator("#state")).to_contain_text("1 table is still playing.")
    check_page(desk, "tournament-desk")
    follow(desk, "Table 2")
    follow(desk, "Type in the paper sheet")
    expect(desk.locator("#question")).to_contain_text("Who lost half 1?")
    desk.keyboard.type("1122")
    tap(desk, "Save")
    expect(desk.get_by_text(f"{e} lost")).to_be_visible()
    expect(screen.locator("#players tbody tr").first).to_contain_text(min(c, f))
    expect(screen.locator("#teams")).to_contain_text("Blau")

    follow(desk, "Dorfpokal")
    tap(desk, "Draw for Final, session 1")
    expect(table.locator("[data-shut-out=revoked]")).to_contain_text("no longer valid")
    expect(table.locator("#table")).to_be_hidden()
    expect(screen.locator("#where li")).to_have_count(2)
    tap(desk, "Set the clock")
    expect(screen.get_by_role("timer")).to_contain_text("59:")
    check_page(screen, "tournament-screen")
    follow(desk, "Print the tables' cards")
    scan(table, desk.locator(".table-card").get_attribute("data-card"), live_server.url)
    tap(table, "Start a game", f"{c}: Lost the game")
    expect(screen.locator("#state")).to_contain_text(f"First place: {f}")


def test_a_phone_without_a_signal_meets_what_the_desk_has_typed(phone, pub, reception):
    (drawn_table,) = drawn(planned(pub, [LIVES | {"lives": 3}], "Anna\nBert\nCleo"))
    a, b, _c = names_at(drawn_table)
    table = phone(base_url=reception.url)
    scan(table, cards.card_path(drawn_table), "")
    expect(button(table, "Start a game")).to_be_visible()

    def desk_types_that_a_lost():
        tables.type_results(pub.user("owner"), drawn_table, [[Result(drawn_table.players[0])]])

    def lives():
        return list(tables.progress_at(drawn_table).lives.values())

    lose_signal(table, reception)
    tap(table, "Start a game", f"{a}: Lost the game", "Next game", f"{b}: Lost the game")
    expect(table.locator("[data-lives]")).to_have_text(["2 lives", "2 lives", "3 lives"])
    desk_types_that_a_lost()
    all_is_sent(table, reception)
    assert lives() == [2, 2, 3]

    lose_signal(table, reception)
    tap(table, "Next game", f"{b}: Lost the game")
    desk_types_that_a_lost()
    all_is_sent(table, reception)
    expect(table.locator("#at-the-desk")).to_be_visible()
    expect(table.locator("#refused")).to_be_hidden()
    assert lives() == [1, 2, 3]
    late_games.decide(None, drawn_table, take=True)
    assert lives() == [2, 1, 3]


def test_a_phone_tells_the_desk_when_it_has_sent_all_after_time_is_up(phone, pub):
    (drawn_table,) = drawn(planned(pub, [POINTS], "Anna\nBert\nCleo"))
    table = phone()
    scan(table, cards.card_path(drawn_table), "")
    tap(table, "Start a game", "Anna: Lost the half", "Anna: Lost the half")
    wait_for(lambda: tables.progress_at(drawn_table).finished, "the game to arrive")
    clock.start_clock(None, drawn_table.session, 0)
    wait_for(lambda: not Table.objects.get().awaited, "the phone's word")

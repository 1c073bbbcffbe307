"""The front page, an evening's page and the year's turn, as a member meets them."""

import re
from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from playwright.sync_api import expect

from games.models import Evening
from leagues.seasons.models import Season
from leagues.seasons.pages.charts import short_names
from tests.leagues.money.till import Till, price
from tests.leagues.seasons.january import FIRST, SECOND, new_season
from tests.leagues.seasons.statute import fine, fine_type
from tests.web.browsing import check_page
from tests.web.reading import send, text_of, url


@pytest.fixture
def club(pub, today_is):
    """A leads after the first evening, and has a bad second one, which was yesterday."""
    today_is(SECOND + timedelta(1))
    Till(pub).tariff(price("lost_game", 100), price("hand", 20, hand="221"))
    new_season(pub)
    pub.game("ABC", "C result")
    pub.game("ABC", "A tally 221, A result", SECOND)
    pub.game("ABC", "A result", SECOND)
    pub.game("ABC", "C result", SECOND)
    fine(pub, "A", fine_type(pub, "Late"), SECOND)
    pub.owner.patch(f"clubs/{pub.id}/", {"calendar": True})
    plan = pub.owner.create("planned-evenings/", club=pub.id, date="2026-01-23", time="19:30")
    return plan["id"]


def test_the_front_page_needs_no_tap_and_yesterdays_game_two(phone, pub, club):
    page = phone(pub.user("member", "A"), locale="de-DE")
    page.goto(url(pub, "home"))
    for place, said in [("#tab", "2,70 €"), ("#rank", "▼1"), ("#last-evening", "Zeche: 2,70 €")]:
        expect(page.locator(place)).to_contain_text(said)
        expect(page.locator(place)).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="Bezahlen")).to_have_attribute("href", url(pub, "pay"))
    expect(page.get_by_role("button", name="Ich komme")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="Import")).to_be_hidden()
    check_page(page, "home")
    page.get_by_text("Spiel für Spiel").tap()
    page.get_by_role("link", name="Spiel 2").tap()
    expect(page.locator("h1")).to_contain_text("Spiel 2")


def test_a_running_game_comes_first(pub, club, signed_in):
    member = signed_in("member", "B")
    text = text_of(member.get(url(pub, "home")))
    assert "To the table" not in text
    assert "You owe nothing" in text
    assert "Won by B It cost you nothing." in text
    assert url(pub, "pay") not in member.get(url(pub, "home")).text
    pub.game("ABC", day=pub.club.today())
    assert "To the table The dice are rolling. Cheers, B!" in text_of(member.get(url(pub, "home")))


def test_the_front_page_counts_the_many_who_are_level(pub, signed_in):
    pub.add_player("E")
    pub.game("ABCDE", "A result")
    for player, said in [("A", "4 players, level"), ("B", "you and 3 others")]:
        text = text_of(signed_in("member", player).get(url(pub, "home")))
        assert f"In the lead: {said}" in text
        assert f"Won by {said}" in text


def test_a_chart_tells_long_names_apart():
    shown = {
        "Hans-Jürgen": "Hans-Jürgen",
        "Hans-Jürgen Meier": "H. Meier",
        "Hans-Jürgen Oberdörffer": "H. Oberdörf…",
        "Maximiliane von Hohenstein": "Maximiliane",
        "Oberschockmeister1": "Obersc…ster1",
        "Oberschockmeister2": "Obersc…ster2",
    }
    assert short_names(list(shown)) == list(shown.values())


def test_an_app_gets_the_overview_in_one_request(pub, club):
    assert pub.member.post(f"planned-evenings/{club}/answer/", {"coming": False}).status_code < 300
    running = pub.game("ABC", day=pub.club.today())
    found = pub.member.read(f"clubs/{pub.id}/overview/")
    assert found["running_games"] == [str(running.id)]
    assert (found["tab"]["kitty"], found["tab"]["owes"]) == (270, {"cent": 270})
    season, last = found["season"], found["last_evening"]
    assert (season["name"], season["own"]["rank"], season["own"]["move"]) == ("2026", 2, -1)
    assert (last["date"], last["cost"]["pays"]) == (str(SECOND), {"cent": 270})
    assert [one["name"] for one in last["winners"]] == ["B"]
    assert (found["next_evening"]["id"], found["next_evening"]["coming"]) == (club, False)

    nobody = pub.owner.read(f"clubs/{pub.id}/overview/")
    assert [nobody["tab"], nobody["season"]["own"], nobody["last_evening"]["cost"]] == [None] * 3


def test_a_longer_history_costs_the_front_page_nothing(pub, club, signed_in):
    member = signed_in("member", "A")

    def cost():
        member.get(url(pub, "home"))
        with CaptureQueriesContext(connection) as queries:
            page = member.get(url(pub, "home"))
        with connection.cursor() as cursor:
            reads = [one["sql"] for one in queries if one["sql"].startswith("SELECT")]
            # PostgreSQL's prepared look-ups of one row are captured without their values.
            reads = [sql for sql in reads if not re.search(r"%s|\$1", sql)]
            rows = [(cursor.execute(sql), len(cursor.fetchall()))[1] for sql in reads]
        return len(queries), sum(rows), page.status_code

    before = cost()
    for days in range(1, 19):
        pub.game("ABC", "A result", FIRST - timedelta(days % 8 + 1))
    assert cost() == before


def test_an_evening_shows_its_result_my_bill_and_the_fines(pub, club, signed_in):
    evening, member = pub.evening(SECOND), signed_in("member", "A")
    wrong = fine(pub, "A", fine_type(pub, "Mistake"), SECOND)
    Till(pub).withdraw("fines", {"id": wrong})
    pub.play(evening.games.get(number=2), "void")
    text = text_of(member.get(url(pub, "evening", evening.id)))
    assert "Won the evening B" in text
    bill = text.partition("Your bill")[2].partition("Fines")[0]
    assert ["Lost game 1.00 €" in bill, "Late 0.50 €" in bill] == [True, True]
    assert "The evening costs you 1.70 €" in bill
    assert "Fines A · Late" in text
    assert "Mistake" not in text
    assert "Your bill" not in text_of(signed_in("member", "B").get(url(pub, "evening", evening.id)))


def test_a_scorekeeper_changes_an_evening_on_its_page(pub, other_pub, club, signed_in):
    keeper, edit = signed_in("scorekeeper"), url(pub, "edit_evening", pub.evening(SECOND).id)
    fields = {"date": "2026-01-15", "venue": "<Linde>", "host": pub.ids["D"], "note": "<i>Cake"}
    assert "valid choice" in send(keeper, edit, 400, **fields | {"host": other_pub.ids["A"]})
    assert "still to come" in send(keeper, edit, 400, **fields | {"date": "2026-02-01"})
    text = send(keeper, edit, **fields)
    assert "<Linde> · hosted by D Won the evening B" in text
    assert "<i>Cake" in text
    assert Evening.objects.filter(date="2026-01-15").exists()


def test_the_last_season_and_its_champion_stay_until_the_new_one_has_a_game(
    pub, club, signed_in, today_is
):
    today_is(date(2027, 1, 2))
    owner, board = signed_in("owner", "A"), url(pub, "leaderboard")
    assert "Begin the next season" in text_of(owner.get(board))
    new_season(pub, name="2027", starts_on="2027-01-01", ends_on="2027-12-31")
    text = text_of(owner.get(board))
    assert "Champion B On to the season 2027" in text
    assert ("Close the season" in text, "Begin the next" in text) == (True, False)
    assert "Champion: B" in text_of(owner.get(url(pub, "home")))
    old = Season.objects.get(name="2026")
    assert "The season is closed." in send(owner, url(pub, "close_season", old.pk))
    assert owner.get(board).context["choice"].name == "2026"
    pub.game("AB", "B result", date(2027, 1, 2))
    assert owner.get(board).context["choice"].name == "2027"


def test_a_players_page_has_only_what_has_a_value(pub, club, signed_in):
    pub.game("AB", "A half", SECOND, format="single")
    text = text_of(signed_in("member").get(url(pub, "player", pub.ids["A"])))
    assert "In numbers 221 1× Late 1× What the evenings cost 3.70 €" in text
    assert [word for word in ("Halves", "Finals", "Not recorded", "Hands") if word in text] == []


def test_a_closed_evening_is_over_on_the_front_page_and_on_money(pub, club, signed_in, today_is):
    today_is(SECOND)
    treasurer = signed_in("treasurer", "B")
    assert "Tonight so far In the lead: B" in text_of(treasurer.get(url(pub, "home")))
    assert "Close the evening" in text_of(treasurer.get(url(pub, "money")))
    Till(pub).close(SECOND)
    text = text_of(treasurer.get(url(pub, "home")))
    assert "The last evening Won by B" in text
    assert "To the table" not in text
    assert "Close the evening" not in text_of(treasurer.get(url(pub, "money")))
    last = pub.member.read(f"clubs/{pub.id}/overview/")["last_evening"]
    assert last["is_closed"]
    assert "Close the evening" not in text_of(treasurer.get(url(pub, "evening", last["id"])))


@pytest.mark.parametrize("page", ["home", "money"])
def test_who_has_said_that_they_paid_is_not_asked_to_pay_again(pub, club, signed_in, page):
    member = signed_in("member", "A")
    send(member, url(pub, "pay"), amount="2", method="cash")
    assert "2.70 € Pay 2.00 € is on its way" in text_of(member.get(url(pub, page)))
    send(member, url(pub, "pay"), amount="0.70", method="cash")
    text = text_of(member.get(url(pub, page)))
    assert "2.70 € 2.70 € is on its way" in text
    assert " Pay " not in text

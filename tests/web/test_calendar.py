"""From the organiser's first rule to the first game, on phones."""

from playwright.sync_api import expect

from games.models import Game
from leagues.planning.models import Weekday
from tests.servers import wait_for
from tests.web.browsing import check_page


def test_those_who_said_yes_are_seated_with_their_guests(pub, phone):
    pub.owner.patch(f"clubs/{pub.id}/", {"calendar": True})
    page = phone(pub.user("owner", "C"))
    page.goto(f"/clubs/{pub.id}/calendar/")
    page.get_by_role("link", name="Add regular evenings").click()
    page.get_by_label("Day of the week").select_option(Weekday.values[pub.club.today().weekday()])
    page.get_by_label("Venue").fill("Anker")
    for host in "AB":
        page.get_by_role("checkbox", name=host).check()
    page.get_by_label("Whose turn is next?").select_option(label="B")
    check_page(page, "calendar-rule")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="I am coming").first.click()
    expect(page.get_by_role("button", name="I am coming", pressed=True)).to_have_count(1)
    check_page(page, "calendar")
    page.get_by_role("link", name="Coming: 1").click()
    page.get_by_label("Are you bringing a guest?").fill("Uli")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Yes, with Uli")).to_be_visible()
    page.get_by_role("form", name="A", exact=True).get_by_role("button", name="Yes").click()
    expect(page.get_by_text("No answer yet")).to_have_count(2)
    check_page(page, "planned-evening")

    page.goto(f"/clubs/{pub.id}/table/")
    page.locator("#first-game button, button#first-game").first.click()
    page.get_by_role("button", name="Play", exact=True).click()
    wait_for(Game.objects.exists)
    game, guest = Game.objects.get(), pub.club.players.get(guest=True, name="Uli")
    assert game.seating == [pub.ids["C"], str(guest.pk), pub.ids["A"]]
    assert (game.evening.venue, game.evening.host.name) == ("Anker", "B")

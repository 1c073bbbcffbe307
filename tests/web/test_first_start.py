import pytest
from playwright.sync_api import expect

from clubs.auth.sign_in import setup_code
from clubs.models import Club, User
from leagues.money.services.bills import bill
from tests.web.browsing import check_page
from tests.web.scoring import shows, tap

CLUB = {
    "name": "Zum Anker",
    "names": "Anna\nBernd",
    "preset": "classic",
    "depth": "losers",
    "hand_names": "standard",
    "timezone": "Europe/Berlin",
}


def follow_the_checklist(page):
    def link(name):
        return page.get_by_role("link", name=name)

    link("Say what losing costs").click()
    page.wait_for_url("**/tariffs/new/")
    if not (template := link("Lost halves and games go to the kitty")).is_visible():
        page.get_by_text("Start from a template").click()
    template.click()
    page.wait_for_url("**template=*")
    tap(page, "Save")
    page.wait_for_url("**/tariffs/")
    link("Continue setting up").click()
    link("Tick your fines").click()
    page.get_by_role("checkbox", name="Die off the table").check()
    tap(page, "Save")
    expect(page.get_by_role("status").first).to_be_visible()
    link("Continue setting up").click()
    expect(page.locator(".checklist .done")).to_have_count(2)
    check_page(page, "checklist")


def test_from_an_empty_install_to_a_game_and_a_second_phone(phone):
    page = phone()
    page.goto("/")
    expect(page.get_by_text("Open the link that the server printed")).to_be_visible()
    check_page(page, "sign-in")
    page.goto(f"/setup/{setup_code()}/")
    check_page(page, "setup")
    page.get_by_label("Username").fill("anna")
    page.get_by_label("Password").fill("three ones in one")
    tap(page, "Continue")
    page.get_by_label("Name of the club").fill("<i>Zum Anker</i>")
    page.get_by_label("Who plays?").fill("Anna, Jörg\n\n<b>O'Neil</b>")
    page.get_by_label("Jule").check()
    check_page(page, "new-club")
    tap(page, "Found the club")
    follow_the_checklist(page)
    page.get_by_role("navigation").get_by_role("link", name="Table").click()
    tap(page, "Start a game", "All or none", "Play", "Jörg: Lost the game")
    shows(page, "Jörg loses")
    club = Club.objects.get()
    assert (club.games.get().house_rules["preset"], club.timezone) == ("jule", "Europe/Berlin")
    assert club.calendar
    assert [line.debtor for line in bill(club, club.today()).lines] == [club.games.get().loser_id]

    page.get_by_role("link", name="<i>Zum Anker</i>").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Cheers, Anna!")
    check_page(page, "home")
    page.goto(f"/clubs/{club.pk}/members/")
    page.get_by_role("link", name="<b>O'Neil</b>").click()
    tap(page, "A link for this person alone")
    link = page.get_by_label("Link").input_value()
    check_page(page, "invitation")

    guest = phone(locale="de-DE")
    guest.goto(link)
    check_page(guest, "join")
    tap(guest, "Beitreten")
    expect(guest.get_by_role("heading", level=1)).to_have_text("Prost, <b>O'Neil</b>!")
    guest.goto("/account/")
    tap(guest, "English")
    expect(guest.get_by_role("heading", level=1)).to_have_text("Account and language")
    check_page(guest, "account")

    page.get_by_role("link", name="Done").click()
    page.get_by_role("link", name="<b>O'Neil</b>").click()
    page.once("dialog", lambda question: question.accept())
    tap(page, "Revoke access")
    expect(page.get_by_text("The device has no access any more.")).to_be_visible()
    guest.goto("/")
    expect(guest).to_have_url("/sign-in/")
    page.goto(f"/clubs/{club.pk}/settings/")
    check_page(page, "settings")
    page.goto("/no-such-page/")
    check_page(page, "not-found")


def test_the_setup_link_needs_its_code_and_works_once(client, db):
    link, owner = f"/setup/{setup_code()}/", {"username": "anna", "password": "three ones"}
    assert client.post("/setup/wrong/", owner).status_code == 404
    assert "too short" in client.post(link, {**owner, "password": "111"}).text
    assert client.post(link, {**owner, "username": "a b"}).status_code == 400
    assert not User.objects.exists()
    assert client.post(link, owner).url == "/clubs/new/"
    assert client.get("/").url == "/clubs/new/"
    assert client.post(link, {**owner, "username": "bernd"}).status_code == 404


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("names", "Anna"),
        ("names", "Anna\n ANNA"),
        ("names", "Anna\nB\x07"),
        ("names", "Anna\nB\x00"),
        ("names", "Anna\n" + "B" * 61),
        ("name", ""),
        ("preset", "ours"),
        ("timezone", "Mars/Olympus"),
    ],
)
def test_a_mistake_in_the_club_form_is_shown_at_its_field(admin_client, field, value):
    response = admin_client.post("/clubs/new/", {**CLUB, field: value})
    assert (response.status_code, list(response.context["form"].errors)) == (400, [field])
    assert not Club.objects.exists()


def test_only_a_superuser_founds_a_club(signed_in):
    assert signed_in("owner").post("/clubs/new/", CLUB).status_code == 403


def test_the_owner_picks_the_depth(pub, signed_in):
    url, body = f"/clubs/{pub.id}/settings/", {**CLUB, "depth": "rolls"}
    assert signed_in("treasurer").post(url, body).status_code == 403
    assert signed_in("owner").post(url, body).status_code == 302
    assert Club.objects.get().depth == "rolls"


def test_the_checklist_is_the_owners_of_a_new_club_and_can_be_put_away(
    admin_client, pub, signed_in
):
    assert "Set your club up" not in signed_in("owner").get(f"/clubs/{pub.id}/").text
    home = admin_client.post("/clubs/new/", {**CLUB, "name": "Neu"}).url
    assert "Set your club up" in admin_client.get(home).text
    member = signed_in("member")
    member.user.memberships.update(club=Club.objects.get(name="Neu"))
    assert "Set your club up" not in member.get(home).text
    assert "Set your club up" not in admin_client.post(f"{home}checklist/hide/", follow=True).text

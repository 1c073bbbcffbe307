"""Calendar, advice and score sheet on a small German phone, in a club of twelve."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.leagues.money.till import Till, price
from tests.pub import DAY
from tests.web.browsing import check_page
from tests.web.long_names import NAMES, club_of_twelve
from tests.web.reading import url

SMALL = {"locale": "de-DE", "viewport": {"width": 360, "height": 640}}


@pytest.fixture
def pub(db):
    return club_of_twelve()


def test_the_next_date_takes_one_tap_and_a_host_who_declines_is_missed(pub, phone):
    pub.owner.patch(f"clubs/{pub.id}/", {"calendar": True})
    for week, host in enumerate(NAMES[1:6], 1):
        day = pub.club.today() + timedelta(weeks=week)
        plan = {"date": str(day), "time": "19:30", "venue": "Zum Anker", "host": pub.ids[host]}
        pub.owner.create("planned-evenings/", club=pub.id, **plan)
    page = phone(pub.user("member", NAMES[1]), **SMALL)
    page.goto(url(pub, "home"))
    expect(page.locator(".date-card")).to_contain_text("Absagen bis Do, 17. Dezember, 19:30 Uhr.")
    check_page(page, "date-home")
    page.locator(".date-card [value=no]").click()
    expect(page.locator(".date-card")).to_contain_text("hat aber abgesagt. Wer springt ein?")
    planned = pub.owner.get("planned-evenings/").json()["results"]
    assert sum(each["host_declined"] for each in planned) == 1

    page = phone(pub.user("owner", "Uwe"), **SMALL)
    page.goto(url(pub, "calendar"))
    expect(page.locator(".date-card")).to_have_count(1)
    page.locator(".dates [value=yes]").first.click()
    expect(page.locator(".dates [aria-pressed=true]")).to_have_count(1)
    check_page(page, "date-calendar")
    page.get_by_role("link", name="Anderen Gastgeber wählen").click()
    page.get_by_label("Gastgeber").select_option(label="Niemand")
    page.get_by_role("button", name="Speichern").click()
    expect(page.locator(".date-card")).not_to_contain_text("Gastgeber")


def test_three_taps_say_whether_to_stand(pub, phone):
    page = phone(pub.user("member"), **SMALL)
    page.goto(url(pub, "should_i_stand"))
    for face in "221":
        page.locator(".faces").get_by_role("link", name=face).click()
    expect(page.locator("#luck h2")).to_be_in_viewport()
    page.locator("summary").click()
    check_page(page, "stand-answer")


def test_the_grid_shows_whole_names_and_keeps_save_and_its_tools_in_view(pub, phone):
    pub.owner.patch(f"clubs/{pub.id}/", {"paper": True})
    till = Till(pub)
    till.tariff(price("lost_half", 50), price("schock_aus", 50))
    for number in range(17):
        till.add("fine-types", name=f"Würfel vom Tisch {number}", amount=50)
    page = phone(pub.scorekeeper.user, **SMALL)
    page.goto(f"/clubs/{pub.id}/paper/grid/?date={DAY}")
    expect(page.get_by_role("button", name="Speichern")).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#names")).to_contain_text("Hans-Jürgen O.")
    for _half in range(2):
        page.locator("#names").get_by_role("button", name="Hans-Joachim").click()
    for button in page.locator("#pad button:visible").all():
        expect(button).to_be_in_viewport(ratio=0.9)
    is_cut = "(all) => all.some((each) => each.scrollWidth > each.clientWidth)"
    assert not page.locator("#names span").evaluate_all(is_cut)
    page.get_by_role("button", name="Strafen …").click()
    page.get_by_role("button", name="Würfel vom Tisch 16").click()
    expect(page.locator("#question")).to_contain_text("Würfel vom Tisch 16")
    check_page(page, "grid-of-twelve")

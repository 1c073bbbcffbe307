from datetime import date

from playwright.sync_api import expect

from leagues.seasons.services.seasons import save_season, this_year
from tests.web.browsing import check_page
from tests.web.long_names import NAMES, club_of_twelve

# A headless browser has no share sheet, so this one notes what it is handed.
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  if (window.tooLate) throw new DOMException("", "NotAllowedError");
  window.shared = { name: file.name, width: (await createImageBitmap(file)).width };
};"""


def test_closing_the_evening_and_sharing_its_picture_takes_three_taps(pub, phone):
    pub.game("ABC", "B result", day=pub.club.today())
    page = phone(pub.user("treasurer", "A"), viewport={"width": 360, "height": 640})
    page.add_init_script(SHARE_SHEET)
    page.goto(f"/clubs/{pub.id}/table/")
    for target in ("#close-evening", ".roster .primary", "[data-share-picture]"):
        expect(page.locator(target)).to_be_in_viewport()
        page.locator(target).tap()
    shared = page.wait_for_function("() => window.shared").json_value()
    assert shared == {"name": "zum-anker-friday-11-dec-2026.png", "width": 1080}
    check_page(page, "evening-closed")

    page.evaluate("window.tooLate = true")
    with page.expect_download() as download:
        page.locator("[data-share-picture]").tap()
    assert download.value.suggested_filename == shared["name"]


def test_the_year_in_review_is_a_tap_from_the_front_page_in_january(phone, today_is):
    pub = club_of_twelve()
    save_season(None, this_year(pub.club))
    for month, seats in enumerate([NAMES[:8], NAMES[4:], NAMES[1::3]], start=1):
        game = pub.game(seats, day=date(2026, month, 9))
        pub.owner.create(f"games/{game.pk}/entries/", type="result", loser=pub.ids[seats[month]])
    today_is(date(2027, 1, 2))
    page = phone(pub.user("member", "Uwe"), locale="de-DE")
    page.goto(f"/clubs/{pub.id}/")
    page.get_by_role("link", name="Jahresrückblick").tap()
    expect(page.locator("h1")).to_have_text("Das war 2026")
    expect(page.locator(".member-year")).to_have_count(12)
    check_page(page, "year-in-review")

    with page.expect_download() as download:
        page.get_by_role("link", name="Teilen Ömer").tap()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")

    page.get_by_role("link", name="Saison", exact=True).tap()
    expect(page.locator(".podium")).to_be_visible()
    page.get_by_role("link", name="Als Text").tap()
    expect(page.locator("#shared-text")).to_contain_text("Endstand")
    check_page(page, "shared-text")

"""An owner sets up the club's points, and a member follows them down to the game."""

import pytest
from playwright.sync_api import expect

from games.services import save_club
from leagues.seasons.models import Season
from tests.leagues.seasons.january import new_season, play_january
from tests.leagues.seasons.statute import formula_season, line, play_the_evening
from tests.web.browsing import check_page
from tests.web.reading import send, text_of, url

FORM = {
    **{f"{lines}-INITIAL_FORMS": 0 for lines in ("points", "tie_breaks")},
    "points-TOTAL_FORMS": 1,
    "tie_breaks-TOTAL_FORMS": 0,
    "points-0-event": "games_lost",
    "points-0-points": "1",
    "best": "highest",
    "shared_ranks": "gaps",
    "save": "",
}


def id_of(season):
    return season.removeprefix("seasons/")


def test_an_owner_picks_a_template_changes_it_and_a_member_follows_the_points(phone, pub):
    pub.game("ABC", "A tally 221, B half, B half")
    new_season(pub)
    page = phone(pub.user("owner", "A"), locale="de-DE")
    page.goto(url(pub, "leaderboard"))
    page.get_by_role("link", name="Punkteregeln ändern").click()
    page.get_by_text("Mit einer Vorlage").click()
    page.get_by_role("link", name="Überstandene Spiele").click()
    first = page.locator(".line", has_text="Wer eine 221 wirft, verliert 1 Punkt.")
    expect(first).to_contain_text("den Knopf dafür tippt")
    first.locator("summary").click()
    expect(first.get_by_label("Platz")).to_be_hidden()
    first.get_by_label("Punkte").fill("-2.5")
    page.get_by_role("button", name="Zeile hinzufügen").click()
    page.locator("[name=points-6-event]").select_option("mats")
    page.locator("[name=points-6-points]").fill("-1")
    page.locator("h1").click()
    expect(page.locator("#preview table")).to_be_hidden()
    check_page(page, "formula")
    page.get_by_role("button", name="Änderungen ausprobieren").click()
    expect(page.locator(".line").nth(6)).to_contain_text("nicht festgehalten")
    expect(page.locator("#preview")).to_contain_text("Wer eine 221 wirft, verliert 2,5 Punkte.")
    expect(page.locator("#preview tbody tr").nth(1)).to_have_text("2 A 5 #1 · +0,33")
    assert Season.objects.get().scoring == "par"
    page.get_by_role("button", name="Speichern").click()

    page.locator(".own .points a").click()
    expect(page.get_by_role("row", name="Platz 2 bringt")).to_contain_text("5")
    check_page(page, "points")
    page.get_by_role("link", name="9. Januar 2026").click()
    expect(page.get_by_role("row", name="Geworfene Bilder: 221")).to_contain_text("1 × −2,5 −2,5")
    check_page(page, "points-of-evening")
    page.get_by_role("link", name="Spiel 1").click()
    expect(page.locator("h1")).to_contain_text("Spiel 1")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"points-0-hand": "221"}, "means nothing for “Games lost”"),
        ({"points-0-points": "1e9"}, "less than or equal to 1000"),
        ({"points-0-DELETE": "on"}, "at least one line"),
        ({"points-TOTAL_FORMS": "x"}, "Nothing was saved"),
        ({"evening_places": "7 five"}, "Points are a number"),
        ({"evening_rest": "1"}, "need points for an evening's places"),
    ],
)
def test_nonsense_is_refused_where_it_stands(pub, signed_in, typed, said):
    page = url(pub, "formula", id_of(new_season(pub)))
    assert said in send(signed_in("owner"), page, 400, **FORM | typed)
    assert Season.objects.get().scoring == "par"


def test_places_are_read_as_people_type_them_and_a_preset_keeps_its_name(pub, signed_in):
    owner, page = signed_in("owner"), url(pub, "formula", id_of(new_season(pub)))
    for typed in ("7, 2,5, 1", "7 / 2.5 / 1", "7,2.5,1"):
        send(owner, page, **FORM, evening_places=typed)
        assert Season.objects.get().formula["evening_places"] == [7, 2.5, 1]
    send(owner, page, **FORM | {"best": "lowest", "per": "game"})
    assert Season.objects.values_list("scoring", "formula").get() == ("loss_rate", None)


def test_every_template_opens_with_its_table(pub, signed_in):
    play_january(pub)
    owner, page = signed_in("owner"), url(pub, "formula", id_of(new_season(pub)))
    for key in owner.get(page).context["templates"]:
        assert "So far" in text_of(owner.get(page, {"template": key})), key


def test_a_closed_seasons_points_are_refused_aloud(pub, signed_in):
    owner, season = signed_in("owner"), new_season(pub)
    pub.owner.post(f"{season}/close/")
    page = url(pub, "formula", id_of(season))
    assert "is closed" in text_of(owner.get(page, follow=True))
    assert "is closed" in send(owner, page, 400, **FORM)


def test_the_next_season_goes_on_with_the_clubs_formula(pub, signed_in):
    owner, year = signed_in("owner"), {"starts_on": "2030-01-01", "ends_on": "2030-12-31"}
    fields = {**year, "scoring": "formula", "min_games": 0}
    formula_season(pub, points=[line("finals", 2)])
    text = send(owner, url(pub, "new_season"), name="2030", **fields)
    assert "Points in 2030" in text
    assert "Whoever plays a final gets 2 points." in text


def test_the_rules_page_is_the_whole_statute_in_the_clubs_words(pub, signed_in):
    season = play_the_evening(pub)
    pub.club.hand_names = "rhineland"
    save_club(None, pub.club)
    owner = signed_in("owner")
    text = text_of(owner.get(url(pub, "rules")))
    said = ["House rules", "Whoever is fined for “Lustwurf” loses 3 points.", "What it costs"]
    assert [words for words in said if words not in text] == []
    pages = [url(pub, name) for name in ("rules", "leaderboard", "club_records")]
    pages += [url(pub, name, pub.ids["A"]) for name in ("player", "points")]
    pages += [url(pub, "formula", id_of(season))]
    pages += [f"/admin/leagues/standings/season/{id_of(season)}/"]
    pages += [f"/admin/leagues/season/{id_of(season)}/change/"]
    for page in pages:
        shown = owner.get(page).content.decode()
        assert ("Schock Out" in shown, "Schock aus" in shown) == (True, False), page


def test_a_hundred_lines_come_without_fields_and_are_saved_as_they_were(phone, pub):
    hands = [f"{a}{b}1" for a in range(2, 7) for b in range(2, a + 1)]
    lines = [line("hands", 0.5, hand=h, players=n, stock=False) for h in hands for n in range(2, 9)]
    page = phone(pub.user("owner"), locale="de-DE")
    page.goto(url(pub, "formula", id_of(formula_season(pub, points=lines[:100]))))
    expect(page.locator(".line")).to_have_count(100)
    expect(page.locator(".line select")).to_have_count(0)
    page.locator(".line summary").nth(11).click()
    page.locator("[name=points-11-points]").fill("2")
    page.get_by_role("button", name="Speichern").click()
    expect(page.get_by_text("Gespeichert.", exact=True)).to_be_visible()
    lines[11]["points"] = 2
    assert Season.objects.get().formula["points"] == lines[:100]

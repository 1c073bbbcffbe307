"""The owner's page for a season, and how a table explains its points."""

from datetime import date

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from clubs.models import Club
from leagues.seasons.models import Season
from tests.leagues.seasons.january import new_season, play_january
from tests.web.reading import send, text_of, url

FORM = {"name": "2026", "starts_on": "2026-01-01", "ends_on": "2026-12-31", "min_games": 0}


def test_closing_saves_what_was_typed_or_says_why_not(pub, signed_in):
    owner, season = signed_in("owner"), new_season(pub).split("/")[1]
    close = url(pub, "close_season", season)
    backwards = FORM | {"scoring": "par", "ends_on": "2025-01-01"}
    assert "cannot come before" in send(owner, close, status=400, **backwards)
    assert not Season.objects.get().closed
    send(owner, close, **FORM, scoring="loss_rate")
    assert (Season.objects.get().scoring, Season.objects.get().closed) == ("loss_rate", True)


def test_a_form_opened_before_the_season_closed_is_refused_aloud(pub, signed_in):
    owner, season = signed_in("owner"), new_season(pub)
    pub.owner.post(f"{season}/close/")
    edit = url(pub, "edit_season", season.split("/")[1])
    assert "is closed" in send(owner, edit, status=400, **FORM, scoring="loss_rate")
    send(owner, edit, name="Winter")
    assert Season.objects.values_list("name", "scoring").get() == ("Winter", "par")


@pytest.mark.parametrize(
    ("scoring", "said"),
    [
        ("loss_rate", ["Loss rate:", "The fewest points lead", "Games lost 2 ÷ 5 40.0"]),
        (
            "penalty_points",
            ["Penalty points:", "fewer lost games rank higher", "Halves lost 2 × 1"],
        ),
    ],
)
def test_points_are_explained_by_the_seasons_own_formula(pub, signed_in, scoring, said):
    play_january(pub)
    new_season(pub, scoring=scoring)
    member = signed_in("member")
    for page in (url(pub, "leaderboard"), url(pub, "player", pub.ids["A"])):
        text = text_of(member.get(page))
        assert [words for words in said if words not in text] == []
        assert "Par:" not in text


def test_a_new_club_has_a_first_season(admin_client):
    club = {"name": "Zur Linde", "depth": "losers", "hand_names": "standard", "timezone": "UTC"}
    admin_client.post(reverse("web:new_club"), club | {"preset": "classic", "names": "A, B"})
    club = Club.objects.get()
    season = club.seasons.get()
    assert season.starts_on <= club.today() <= season.ends_on


def test_what_an_owner_closes_on_a_phone_stays_as_it_was(pub, phone):
    pub.owner.patch(f"clubs/{pub.id}/", {"hand_names": "rhineland"})
    pub.add_player("Bee")
    pub.game("AB", "B round all from A, B half")
    pub.game(["A", "Bee"], "Bee result")
    new_season(pub, name="Summer")
    season = new_season(pub, name="Winter").split("/")[1]
    page, questions = phone(pub.user("owner")), []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.accept()))
    page.goto(url(pub, "edit_season", season))
    page.get_by_label("Name").fill("summer")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("a season of this name already")).to_be_visible()

    page.get_by_label("Name").fill("Winter")
    page.get_by_label("Loss rate").check()
    page.get_by_role("button", name="Close the season").click()
    expect(page.get_by_text("The season is closed.")).to_be_visible()
    assert len(questions) == 1
    expect(page.locator("main")).to_contain_text("Loss rate: games lost per game played.")
    closed = page.locator(".tight .standings").inner_text()
    assert "Bee" in closed

    pub.owner.post(f"players/{pub.ids['Bee']}/merge/", {"into": pub.ids["B"]})
    page.reload()
    assert page.locator(".tight .standings").inner_text() == closed
    page.get_by_role("link", name="A", exact=True).click()
    expect(page.get_by_role("row", name="Schock Out thrown")).to_contain_text("1")
    page.goto(url(pub, "edit_season", season))
    expect(page.get_by_label("Loss rate")).to_have_count(0)


@pytest.mark.parametrize(
    ("last", "proposed"),
    [
        (("2026-01-01", "2026-12-31"), ("2027", "2027-01-01", "2027-12-31")),
        (("2026-07-01", "2027-06-30"), ("2027/28", "2027-07-01", "2028-06-30")),
        (("2026-01-01", "2026-06-30"), ("2026 (2)", "2026-07-01", "2026-12-31")),
        (("2020-01-01", "2020-12-31"), ("2026 (2)", "2026-01-01", "2026-12-31")),
    ],
)
def test_a_new_season_follows_the_last_with_its_rules(pub, signed_in, today_is, last, proposed):
    today_is(date(2026, 12, 20))
    rules = {"scoring": "penalty_points", "min_games": 20, "best_evenings": 9, "rank_guests": True}
    new_season(pub, name="2026", starts_on=last[0], ends_on=last[1], **rules)
    new_season(pub, name="Cup", starts_on=f"{last[1][:4]}-02-01", ends_on=f"{last[1][:4]}-02-10")
    page = signed_in("owner").get(url(pub, "new_season"))
    initial = page.context["form"].initial
    assert tuple(str(initial[key]) for key in ("name", "starts_on", "ends_on")) == proposed
    assert {rule: initial[rule] for rule in rules} == rules
    assert "The rules are those of “2026”." in text_of(page)


def test_a_new_season_that_is_sent_twice_says_so(pub, signed_in):
    owner, form = signed_in("owner"), FORM | {"scoring": "par", "sending": "once"}
    assert "Saved." in send(owner, url(pub, "new_season"), **form)
    assert "saved before" in send(owner, url(pub, "new_season"), **form)


def test_a_comma_is_never_dropped_from_a_number(pub, phone):
    season = new_season(pub, scoring="weights", weights={"games_lost": -1}).split("/")[1]
    page = phone(pub.user("owner"), locale="en-US")
    page.goto(url(pub, "edit_season", season))
    games = page.locator("[name=min_games]")
    games.press_sequentially("1,5")
    assert not games.evaluate("field => field.checkValidity()")
    games.fill("15")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert Season.objects.get().weights == {"games_lost": "-1"}

    page.goto(url(pub, "formula", season))
    page.get_by_text("Whoever loses a game").first.click()
    page.locator("[name=points-0-points]").clear()
    page.locator("[name=points-0-points]").press_sequentially("-0,5")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert Season.objects.get().formula["points"] == [{"event": "games_lost", "points": -0.5}]

import random
from datetime import date, timedelta
from itertools import pairwise

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.history import History
from games.rules.entries import HandEntry, Roll
from leagues.seasons.models import PublicLink, Season
from leagues.seasons.pages import charts
from leagues.seasons.pages.points import writer_for
from leagues.seasons.services.tables import Course, CourseLine
from tests.games.rules.chance import accepted_entries, random_table
from tests.leagues.money.till import Till, half, hand, price
from tests.leagues.seasons.january import FIRST, THIRD, new_season, play_january
from tests.pub import refusal
from tests.web.reading import send, text_of, url

YEAR = {"name": "Cup", "starts_on": "2026-01-01", "ends_on": "2026-12-31", "min_games": 0}


def test_a_club_without_a_season_sees_its_all_time_table(pub, signed_in):
    member, page = signed_in("member", "A"), url(pub, "leaderboard")
    assert "No game has been finished here yet." in text_of(member.get(page))
    play_january(pub)
    pub.game("AD", "D result", THIRD)
    text = text_of(member.get(page))
    assert "All time" in text
    assert "1 C 1 of 4 +0.25 2 A ▲2 2 of 6 +0.08 3 D ▼1 2 of 5 −0.08 4 B ▼1 2 of 5 −0.25" in text
    assert "C +0.25 Expected losses 1.25 × 1 +1.25 Games lost 1 × −1 −1.00" in text
    assert "New season" not in text


def test_the_leaderboard_opens_on_the_running_season_or_else_the_last(pub, signed_in):
    member, today = signed_in("member"), pub.club.today()

    def opens_on(name, first, last):
        span = {"starts_on": today + timedelta(first), "ends_on": today + timedelta(last)}
        new_season(pub, name=name, **{key: str(day) for key, day in span.items()})
        return member.get(url(pub, "leaderboard")).context["choice"].name

    assert opens_on("Coming", 5, 50) == "All time"
    assert opens_on("Old", -90, -40) == "Old"
    assert opens_on("Running", -100, 0) == "Running"
    assert opens_on("Ended cup", -9, -1) == "Running"


def test_another_clubs_season_is_not_shown(pub, other_pub, signed_in):
    theirs = new_season(other_pub).removeprefix("seasons/")
    for season in (theirs, "nonsense", "\0"):
        response = signed_in("owner").get(url(pub, "leaderboard"), {"season": season})
        assert response.status_code == 404


def test_an_owner_creates_edits_closes_and_reopens_a_season(pub, signed_in):
    owner, games = signed_in("owner", "A"), play_january(pub)
    text = send(owner, url(pub, "new_season"), **YEAR, scoring="loss_rate")
    assert "1 of 4 25.0 %" in text
    season = Season.objects.get().pk
    edit = url(pub, "edit_season", season)
    weights = {"games": 0.5, "games_lost": -2}
    pub.owner.patch(f"seasons/{season}/", {"scoring": "weights", "weights": weights})
    assert "1 of 4 0 " in send(owner, edit, **YEAR, scoring="weights")

    assert "Cup closed" in send(owner, url(pub, "close_season", season), note="Signed")
    undo = f"games/{games[0].id}/entries/", {"type": "void"}
    assert refusal(pub.owner.post(*undo))[1] == "season_closed"
    assert "Old cup closed" in send(owner, edit, name="Old cup")
    assert "stays on record" in send(owner, url(pub, "delete_season", season))

    assert "open again" in send(owner, url(pub, "reopen_season", season), note="Typo")
    assert pub.owner.post(*undo).status_code == 201
    assert "Closed Signed" in text_of(owner.get(edit))


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"ends_on": "2025-01-01"}, "cannot come before the first"),
        ({"starts_on": "0001-01-01"}, "1900 to 2199"),
        ({"name": "a\0"}, "Null characters"),
        ({"min_games": 10**30}, "less than or equal"),
        ({"scoring": "weights"}, "Select a valid choice"),
    ],
)
def test_a_bad_season_is_refused_with_its_reason(pub, signed_in, fields, reason):
    fields = {**YEAR, "scoring": "par", **fields}
    assert reason in send(signed_in("owner"), url(pub, "new_season"), 400, **fields)
    assert not Season.objects.exists()


def test_a_season_with_a_running_game_stays_open_and_can_be_deleted(pub, signed_in):
    owner, season = signed_in("owner"), new_season(pub).removeprefix("seasons/")
    pub.game()
    assert "still running" in send(owner, url(pub, "close_season", season))
    assert "Its games stay" in send(owner, url(pub, "delete_season", season))
    assert not Season.objects.exists()


def test_a_players_page_says_what_its_figures_rest_on(pub, signed_in):
    play_january(pub)
    text = text_of(signed_in("member").get(url(pub, "player", pub.ids["B"])))
    assert "Rank 3 Points −0.25 Games 5 Lost 2 Expected 1.8 Attendance 67 %" in text
    assert "Halves lost from 3 games 2" in text
    assert "Mats taken" not in text
    assert "Against a fair die" not in text
    assert "A 4 1 : 2" in text


def test_a_merged_spelling_leads_to_its_player(pub, signed_in):
    Till(pub).merge("D", into="C")
    response = signed_in("member").get(url(pub, "player", pub.ids["D"]))
    assert response.url.startswith(url(pub, "player", pub.ids["C"]))


def test_records_name_all_their_holders(pub, signed_in):
    play_january(pub)
    text = text_of(signed_in("member").get(url(pub, "club_records")))
    assert "3 Most evenings in a row A 01/23/2026 D 01/23/2026" in text


def test_a_longer_history_costs_no_more_queries_and_no_longer_pages(pub, signed_in, monkeypatch):
    for module in ("leaderboard", "players"):
        monkeypatch.setattr(f"leagues.seasons.pages.{module}.EVENINGS_DRAWN", 3)
    member = signed_in("member", "A")
    pages = [url(pub, "leaderboard"), url(pub, "player", pub.ids["A"]), url(pub, "money")]

    def cost(page):
        with CaptureQueriesContext(connection) as queries:
            chart = member.get(page).context.get("chart")
        return len(queries), chart and len(chart.rows)

    play_january(pub)
    usual = [cost(page) for page in pages]
    for week in range(1, 9):
        pub.game("ABCD", "A result", THIRD + timedelta(weeks=week))
    assert [cost(page) for page in pages] == usual == [(13, 3), (25, 3), (17, None)]


def test_a_chart_puts_the_best_on_top_and_keeps_names_apart():
    lines = [
        CourseLine(n, f"P{n}", [1, 1], [None, points]) for n, points in enumerate([1, 1, 1, 9])
    ]
    for lowest_first in (True, False):
        course = Course(True, lowest_first, [FIRST, THIRD], lines)
        chart = charts.course_chart(course, writer_for("penalty_points"))
        assert (chart.strokes[0].end_y < chart.strokes[3].end_y) == lowest_first
        heights = sorted(stroke.name_y for stroke in chart.strokes)
        assert min(b - a for a, b in pairwise(heights)) >= charts.NAME_HEIGHT
        assert charts.TOP <= heights[0] < heights[-1] <= chart.bottom
        assert chart.rows == [(FIRST, ["–"] * 4), (THIRD, ["1 (1.)"] * 3 + ["9 (1.)"])]


def test_a_chart_of_equal_points_has_a_scale():
    course = Course(True, False, [FIRST, THIRD], [CourseLine(1, "A", [1, 1], [0.0, 0.0])])
    chart = charts.course_chart(course, writer_for("par"))
    assert [label for _y, label in chart.grid] == ["0.00", "+0.01"]


def test_evenings_of_one_date_are_one(pub, signed_in):
    play_january(pub)
    twin = pub.owner.create("evenings/", club=pub.id, date=str(FIRST))
    member = signed_in("member")
    text = text_of(member.get(url(pub, "evenings"), {"page": "9" * 30}))
    assert text.count("Jan 2026") == 3
    assert "9 Jan 2026 3 games Lost most: A (2×)" in text
    text = text_of(member.get(url(pub, "evening", twin["id"])))
    assert "Game 1 A lost Durchmarsch Game 2 B lost Game 3 A lost" in text


def test_a_game_is_replayed_as_it_stands_after_corrections(pub, signed_in):
    pub.owner.patch(f"clubs/{pub.id}/", {"hand_names": "hesse"})
    game, till = pub.game("AB", "A 541 1+61\nB 665 66+2"), Till(pub)
    till.enter(
        game,
        {"type": "ruling", "loser": "A", "mats": 2, "note": "blind"},
        {"type": "penalty", "player": "A"},
        {"type": "undo"},
        {"type": "penalty", "player": "B"},
        {"type": "hand", "player": "A", "dice": [4, 4, 4], "throws": 2},
        {"type": "half", "loser": "A", "schock_aus": ["B"]},
        {"type": "result", "loser": "B"},
    )
    response = signed_in("member").get(url(pub, "game", game.id))
    assert (
        "Half 1 Round 1 A Max 6 · built B Einfacher Wurf · built "
        "A won. B lost the round for 6 mats. "
        "The table ruled instead: A lost the round for 2 mats. (blind) 2 A A penalty mat for B. "
        "Round 2 A Drei Dicke · 2 throws Aus by B. A lost the half."
    ) in text_of(response)
    assert 'aria-label="kept 1, rolled 6 1"' in response.content.decode()


def test_any_game_is_replayed_with_every_roll_in_order():
    for seed in range(40):
        rng, people = random.Random(seed), list("ABCDE")
        log = random_table(rng, people)
        list(accepted_entries(rng, log, people))
        scenes = [scene for half in History(log, str, "standard").chapters for scene in half.scenes]
        turns = [turn for scene in scenes for turn in scene.turns.values()]
        cast = [step.entry for step in log.steps if isinstance(step.entry, Roll | HandEntry)]
        shown = [(turn.player, dice) for turn in turns for dice, _kept in turn.rolls]
        assert shown == [(entry.player, entry.dice) for entry in cast], seed


def test_the_rules_are_the_clubs_own(pub, signed_in):
    own = {"hand_names": "rhineland", "house_rules": {"preset": "jule", "mats": 15}}
    pub.owner.patch(f"clubs/{pub.id}/", own)
    Till(pub).tariff(price("lost_half", 50), starts_on=date(2020, 1, 1))
    text = text_of(signed_in("member").get(url(pub, "rules")))
    assert "Schock Out all Jule 7 Schock 6 6" in text
    assert "Bombe … 3 Straße … 2 Hausnummer … 1" in text
    assert "Mats in the stock 15" in text
    assert "Whoever loses a half pays 0.50 €" in text


def test_every_page_uses_the_clubs_word_for_schock_aus(pub, signed_in):
    pub.owner.patch(f"clubs/{pub.id}/", {"hand_names": "rhineland"})
    till, owner = Till(pub), signed_in("owner", "A")
    till.tariff(price("schock_aus", 50))
    season = new_season(pub, scoring="weights", weights={"schock_aus": 1}).removeprefix("seasons/")
    till.play("AB", hand("A", "111"), hand("B", "653"), half("B", "A"))
    running = till.play("AB", half("B", "A"), day=pub.club.today())
    plain = ["leaderboard", "club_records", "rules", "tariffs", "new_tariff"]
    for path in [
        *(f"{url(pub, name)}?season={season}" for name in plain),
        f"{url(pub, 'table')}?game={running.id}",
        url(pub, "player", pub.ids["A"]),
        f"{url(pub, 'statement', pub.ids['B'])}?first=2026-01-01&last=2026-12-31",
        reverse("admin:leagues_standings_season", args=[season]),
    ]:
        page = owner.get(path).text
        assert ("Schock Out" in page, "Schock aus" in page) == (True, False), path
    assert (
        "Schock Out by A" in owner.get(reverse("admin:games_game_change", args=[running.id])).text
    )


def test_a_public_link_shows_the_leaderboard_and_no_debts_until_it_is_revoked(pub, signed_in):
    play_january(pub)
    owner, stranger = signed_in("owner"), Client()
    link = owner.post(url(pub, "public_links"), {"note": "Website"}).context["url"]
    stored = PublicLink.objects.get()
    assert link.split("/")[-2] not in str(list(PublicLink.objects.values()))
    assert link not in owner.get(url(pub, "public_links")).content.decode()

    response = stranger.get(link)
    assert "1 D ▲1 1 of 4 +0.42" in text_of(response)
    for private in ("drink", "€", "/clubs/", pub.ids["A"]):
        assert private not in response.content.decode()
    assert "no-store" in response["Cache-Control"]

    send(owner, url(pub, "revoke_public_link", stored.pk))
    assert "not valid, or no longer" in text_of(stranger.get(link), 404)


def test_only_an_owner_publishes_through_the_api(pub, other_pub):
    assert refusal(pub.treasurer.post("public-links/", {"club": pub.id}))[0] == 403
    link = pub.owner.create("public-links/", club=pub.id)
    route = f"public-links/{link['id']}/"
    assert Client().get(link["url"]).status_code == 200
    theirs = new_season(other_pub).removeprefix("seasons/")
    assert Client().get(link["url"], {"season": theirs}).status_code == 404
    assert pub.owner.read(route)["url"] is None
    assert refusal(other_pub.owner.delete(route))[0] == 404
    assert pub.owner.delete(route).status_code == 204
    assert Client().get(link["url"]).status_code == 404

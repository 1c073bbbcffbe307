"""Odds on the pages."""

import pytest
from django.utils import translation
from playwright.sync_api import expect

from games.odds import Choice, Decision
from games.rules.house_rules import resolve
from leagues.luck import preparer
from leagues.luck.models import StoredTables
from leagues.luck.pages.words import comparison, percent
from tests.leagues.luck.conftest import nothing_loaded  # noqa: F401
from tests.leagues.luck.playing import REGRET, set_odds, when_ready
from tests.web.browsing import check_page
from tests.web.reading import text_of, url
from tests.web.scoring import game_tonight

ASSUMED = "This assumes fair dice and good play"


def test_the_replay_names_the_turning_roll_and_the_costliest_choice(pub, signed_in):
    member, page = signed_in("member"), url(pub, "game", pub.game("ABC", REGRET).pk)
    assert "being worked out" in text_of(member.get(page))
    text = text_of(when_ready(member, page))
    assert "The roll that turned it Half 1, round 1: B The chance that A loses went from" in text
    assert "Standing on 644 loses 44 %; rolling on with 6 kept, 58 %. A chose the latter" in text
    assert ASSUMED in text
    too_long = pub.game("AB", "A 654, B result", mats=16)
    assert "up to 15 mats" in text_of(member.get(url(pub, "game", too_long.pk)))


def test_the_turning_roll_is_not_blamed_for_standing_on_it(pub, signed_in):
    a, b, told = pub.ids["A"], pub.ids["B"], set()
    lead = {"type": "hand", "player": a, "dice": [6, 5, 3], "throws": 3}
    roll = {"type": "roll", "player": b, "dice": [3, 2, 2]}
    for entries in [lead, roll | {"stand": True}], [lead, roll, {"type": "stand", "player": b}]:
        game = pub.game("AB", "B half, A half")
        for entry in entries:
            pub.scorekeeper.create(f"games/{game.pk}/entries/", **entry)
        pub.play(game, "B result")
        text = text_of(when_ready(signed_in("member"), url(pub, "game", game.pk)))
        told.add(text[text.index("The roll that turned it") : text.index("Luck and choices")])
    assert len(told) == 1


def test_the_replay_follows_a_ruling_that_takes_back_the_end_of_a_half(pub, signed_in):
    game = pub.game("ABC", "A 111, B 221, C 332")
    ruling = {"type": "ruling", "loser": pub.ids["B"], "mats": 1, "note": "Off the table"}
    pub.scorekeeper.create(f"games/{game.pk}/entries/", **ruling)
    pub.play(game, "B result")
    text = text_of(when_ready(signed_in("member"), url(pub, "game", game.pk)))
    assert "Half 1, round 2" in text
    assert "Half 2" not in text
    assert "The roll that turned it" not in text


@pytest.mark.parametrize(("odds", "played"), [("off", "A 654"), ("live", "A hand 654")])
def test_a_club_without_odds_or_without_rolls_sees_none(pub, signed_in, odds, played):
    set_odds(pub, odds)
    member, game = signed_in("member"), pub.game("ABC", f"{played}, A result")
    game_tonight(pub, text=played)
    pages = [url(pub, name) for name in ("leaderboard", "club_records", "table", "tv")]
    for page in [*pages, url(pub, "game", game.pk)]:
        text = text_of(member.get(page)).lower()
        assert not any(word in text for word in ("luck", "odds", "chance")), page
    assert ("How rare" in text_of(member.get(url(pub, "rules")))) == (odds != "off")
    for name in ("luck", "should_i_stand"):
        assert member.get(url(pub, name)).status_code == (403 if odds == "off" else 200)
    assert not StoredTables.objects.exists()


def test_a_running_game_shows_chances_only_where_they_are_live(pub, signed_in):
    member, game = signed_in("member"), game_tonight(pub, text="A 532 644 ...")
    for page in (url(pub, "table"), url(pub, "tv"), url(pub, "game", game.pk)):
        assert "Chance of losing" not in text_of(when_ready(member, page))
    set_odds(pub, "live")
    assert "Player Round Half Game A 44 %" in text_of(when_ready(member, url(pub, "table")))
    game_tonight(pub, text="A 532 644 ...", mats=16)
    text = text_of(member.get(url(pub, "tv")))
    assert "Chance of losing the round A 44 %" in text
    assert "up to 15 mats" in text


def test_the_season_shows_luck_with_its_games_and_its_records(pub, signed_in):
    member = signed_in("member")
    pub.game("ABC", REGRET)
    assert "still being counted" in text_of(member.get(url(pub, "club_records")))
    records = text_of(when_ready(member, url(pub, "club_records")))
    assert "The unluckiest evening Games lost through the dice alone, from 1 game A" in records
    assert "The greatest escape" in records
    assert "Club records Luck" in records
    assert "Club records Luck" in text_of(member.get(url(pub, "leaderboard")))
    text = text_of(member.get(url(pub, "luck")))
    assert "A from 1 game Lost about 1 game more through bad rolls." in text
    assert "Losses to be expected 0.3 Through the dice 0.7 more" in text
    assert "Lost 1 from 1 game" in text


def test_the_rules_say_how_rare_each_hand_is(pub, signed_in):
    text = text_of(signed_in("member").get(url(pub, "rules")))
    assert "Schock aus 1 in 216 0.5 % 8.5 % Schock 6 1 in 72 1.9 %" in text


@pytest.mark.parametrize(
    ("query", "status", "words"),
    [
        ("dice=446&throw=2", 200, "lead the round. Choice Chance of losing the round Stand 43.5 %"),
        ("dice=644", 200, "Yes, stand. After throw 1, with 3 players still in."),
        ("dice=221&players=4&hand1=Schock+4&throws1=3&built1=on&hand3=654", 200, "No, roll on."),
        ("dice=654&players=2&own_mats=3&stock=0", 200, "Chance of losing the half Stand"),
        ("dice=644&throw=3", 200, "Your turn ends with throw 3"),
        ("dice=644&throw=3&players=2&hand1=654&throws1=2", 200, "Your turn ends with throw 2"),
        ("dice=644&kept=6", 200, "Yes, stand."),
        ("dice=644&kept=5&throw=2", 400, "among your three dice"),
        ("dice=64", 200, "Tap your three dice."),
        ("dice=644&kept=7", 400, "a digit from 1 to 6"),
        ("dice=644&players=9", 400, "Select a valid choice"),
        ("dice=644&players=2&hand1=654&hand2=653", 400, "too few"),
        ("dice=644&hand1=<b>", 400, "“<b>” is not a hand"),
        (
            "dice=644&hand1=654&throws1=1&hand2=653&throws2=2",
            400,
            "The turn of Player 2 ends with throw 1",
        ),
        ("dice=644&own_mats=9&stock=9", 400, "There are 13 mats in all."),
        ("dice=644&stock=0", 400, "everyone who is still in holds a mat"),
    ],
)
def test_should_i_stand(pub, signed_in, query, status, words):
    page = f"{url(pub, 'should_i_stand')}?{query}"
    assert words in text_of(when_ready(signed_in("member"), page), status)


def test_should_i_stand_goes_by_the_clubs_rules(pub, signed_in):
    def answer(query, status=200, **rules):
        assert pub.owner.patch(f"clubs/{pub.id}/", {"house_rules": rules}).status_code == 200
        return text_of(signed_in("member").get(f"{url(pub, 'should_i_stand')}?{query}"), status)

    choices = answer("dice=641", keep="ones").replace("Keep what is saved", "")
    assert choices.count("Keep ") == 2
    assert "Stand" in answer("dice=662&throw=3", sixes_when="bonus_roll")
    assert "Stand" in answer("dice=644", opening="pip_sum")
    assert "Keep nothing" in answer("dice=644", one_throw_rounds="while_stock")
    assert "While there is a stock" in answer("dice=644&stock=13", one_throw_rounds="while_stock")
    assert "Keep nothing" in answer("dice=644&hand1=665", preset="classic")
    assert "The leader took no more" in answer("dice=644&hand1=665&throws1=1", preset="classic")
    last_two = "dice=644&players=2&own_mats=7&other_mats=8&stock=0"
    assert "13 mats in all" in answer(last_two, 400, mats_by_players={"5": 15})
    assert "being worked out" in answer(f"{last_two}&began=5", mats_by_players={"5": 15})
    assert "Stand" in answer("dice=644", format="one_round")
    assert "nothing to choose" in answer("dice=644", format="one_round", opening="pip_sum")


def test_only_certainty_reads_as_certain_and_close_choices_read_apart():
    def plain(text):
        return " ".join(text.split())

    written = [plain(percent(chance)) for chance in (0, 0.004, 0.435, 0.996, 1)]
    assert written == ["0 %", "< 1 %", "44 %", "> 99 %", "100 %"]
    close = Decision("A", (6, 4, 1), 1, Choice(None, 0.4012), Choice((1,), 0.3981), "round")
    assert plain(comparison(close, resolve({}))) == (
        "Rolling on with 1 kept loses 39.8 %; standing on 641, 40.1 %."
    )
    built = Decision("A", (3, 2, 1), 2, Choice(None, 0.9), Choice((1,), 0.6), "round", built=True)
    assert "standing on 321 (built)" in comparison(built, resolve({}))
    sixes = Decision("A", (6, 6, 1), 1, Choice(None, 0.9), Choice((1, 1), 0.6), "round")
    assert "with sixes turned and 11 kept" in comparison(sixes, resolve({}))
    with translation.override("de"):
        assert plain(percent(0.4012, 1)) == "40,1 %"


def test_on_a_phone_the_odds_arrive_by_themselves_and_move(pub, phone):
    set_odds(pub, "live")
    finished, running = pub.game("ABC", REGRET), game_tonight(pub, text="A 532 ...")
    page = phone(pub.user("member"))
    page.goto(url(pub, "table"))
    expect(page.locator("#chances")).to_contain_text("being worked out")
    preparer.work()
    expect(page.locator("#chances tbody tr")).to_have_count(3)
    pub.play(running, "A 644 ...")
    expect(page.locator("#chances td").first).to_have_text("44 %")
    check_page(page, "luck-table")
    set_odds(pub, "after_game")
    pub.play(running, "A stand")
    expect(page.locator("#chances")).to_be_hidden()

    page.goto(url(pub, "luck"))
    expect(page.locator("#luck")).to_contain_text("still being counted")
    preparer.work()
    expect(page.locator(".luck-of")).to_have_count(3)
    check_page(page, "luck-season")

    page.get_by_role("link", name="Should I stand?").click()
    for face in "644":
        page.locator(".faces").get_by_role("link", name=face).click()
    expect(page.get_by_role("heading", name="Yes, stand.")).to_be_in_viewport()
    page.get_by_text("Another throw, other hands or mats?").click()
    expect(page.get_by_label("Player 2")).to_be_hidden()
    page.get_by_label("Player 1").fill("653")
    expect(page.get_by_label("Player 2")).to_be_visible()
    page.get_by_role("button", name="Work it out again").click()
    expect(page.locator("#luck")).not_to_contain_text("You lead the round.")
    expect(page.locator("#luck .best")).to_be_visible()
    check_page(page, "luck-stand")

    page.goto(url(pub, "game", finished.pk))
    expect(page.locator("#luck polyline")).to_have_count(3)
    page.get_by_text("Luck and choices").click()
    check_page(page, "luck-replay")

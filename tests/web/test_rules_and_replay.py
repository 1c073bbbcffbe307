"""Choosing house rules on a page, the rules sheet, and the replay."""

from datetime import date
from random import Random

import pytest
from playwright.sync_api import expect

from clubs.models import Club
from games.services import rules_of
from tests.games.rules.chance import random_rules
from tests.games.test_admin_club import as_shown
from tests.leagues.seasons.january import new_season
from tests.pub import DAY
from tests.web.reading import send, text_of, url

# The words of an element's text that lie on more than one line.
BROKEN_WORDS = """elements => elements.flatMap((element) => {
    const text = element.firstChild, range = new Range();
    return [...text.data.matchAll(/\\S+/g)].filter((word) => {
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }).map(String);
})"""


def test_an_owner_chooses_house_rules_on_a_phone(pub, phone):
    page = phone(pub.user("owner"))
    page.goto(url(pub, "rules"))
    page.get_by_role("link", name="Change the house rules").click()
    page.get_by_role("link", name="Jule").click()
    page.get_by_label("the winner of a roll-off").check()
    stocks = page.get_by_role("group", name="Other stocks")
    expect(stocks).to_be_hidden()
    page.get_by_text("All other rules").click()
    stocks.get_by_label("Players 1").fill("3")
    stocks.get_by_label("Mats 1").fill("11")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("11 with 3 players")).to_be_visible()
    chosen = {"preset": "jule", "mats_by_players": {"3": 11}, "tie_break": "roll_off"}
    assert Club.objects.get().house_rules == chosen


def test_saving_the_page_untouched_changes_no_rule(pub, signed_in):
    owner = signed_in("owner")
    for rules in (random_rules(Random(seed)) for seed in range(6)):
        Club.objects.update(house_rules=rules.as_json())
        form = owner.get(url(pub, "house_rules")).context["form"]
        assert "Saved." in send(owner, url(pub, "house_rules"), **as_shown(form))
        assert rules_of(Club.objects.get()) == rules


def test_emptied_rows_drop_a_special_hand_and_a_bad_rule_saves_nothing(pub, signed_in):
    owner, path = signed_in("owner"), url(pub, "house_rules")
    fields = as_shown(owner.get(path, {"preset": "jule"}).context["form"])
    assert "from 2 to 50" in send(owner, path, 400, **fields | {"mats": 99})
    assert "required" in send(owner, path, 400, **fields | {"format": ""})
    assert Club.objects.get().house_rules == {}
    send(owner, path, **{key: value for key, value in fields.items() if "special" not in key})
    assert Club.objects.get().house_rules == {"preset": "jule", "special_hands": []}


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        ({}, "The final is led by", ["roll-off", "Other stocks", "lowest sum", "against"]),
        ({"format": "single"}, "one half", ["final"]),
        ({"format": "first_to_lose_two"}, "lost two", ["final"]),
        ({"sixes": "none", "sixes_when": "bonus_roll"}, "never", ["fourth"]),
        ({"format": "one_round"}, "worst hand loses the game", ["final", "mats", "stock", "led"]),
        ({"format": "one_round", "opening": "pip_sum"}, "lowest sum", ["sixes", "Straße", "kept"]),
    ],
)
def test_the_rules_sheet_leaves_out_what_cannot_apply(pub, signed_in, rules, said, unsaid):
    Club.objects.update(house_rules=rules)
    text = text_of(signed_in("member").get(url(pub, "rules"))).partition("What it costs")[0]
    assert said in text
    assert [word for word in unsaid if word.lower() in text.lower()] == []


def test_the_replay_tells_winners_and_the_tables_words(pub, signed_in):
    play = """C round 2 from A, C pause, A 653, B 653, B roll-off, C resume, A tally 221
        sudden-death half, C half order B then A"""
    game = pub.game(text=play, tie_break="roll_off")
    assert (
        "Round 1 A won. C lost the round for 2 mats. 2 C C takes a break. "
        "Round 2 A Hausnummer B Hausnummer After a roll-off: A won. B lost the round for 1 mat. "
        "1 B 2 C C is back. Noted for A: Hausnummer (221). "
        "Sudden death: this half decides the game. Out in this order: B · A. C lost the half."
    ) in text_of(signed_in("member").get(url(pub, "game", game.id)))


def test_the_replay_breaks_no_word_on_a_small_phone(pub, phone):
    pub.add_player("Maximiliane Oberhuber")
    play = "A 532 542 663 1+42, Maximiliane Oberhuber 542 54+3"
    game = pub.game(["A", "Maximiliane Oberhuber"], play, sixes_when="bonus_roll")
    page = phone(pub.user("member"), viewport={"width": 320, "height": 640})
    page.goto(url(pub, "game", game.id))
    words = page.locator(".thrower > *")
    expect(words).to_have_count(4)
    assert words.evaluate_all(BROKEN_WORDS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_name_on_an_evenings_page_leads_to_that_seasons_figures(pub, signed_in):
    season = new_season(pub).removeprefix("seasons/").removesuffix("/")
    for day, wanted in [(DAY, season), (date(2019, 5, 3), "all")]:
        game = pub.game(text="A result", day=day)
        page = signed_in("member").get(url(pub, "evening", game.evening_id))
        assert f"{url(pub, 'player', pub.ids['A'])}?season={wanted}" in page.text

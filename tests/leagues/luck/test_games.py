"""The routes `odds/` and `review/`."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from leagues.luck.models import StoredTables
from tests.leagues.luck.playing import REGRET, rolled_game, set_odds, when_ready
from tests.pub import refusal


def by_name(pub, chances):
    return {name: chances[id] for name, id in pub.ids.items() if id in chances}


def near(**chances):
    return pytest.approx(chances, abs=1e-6)


def test_odds_are_prepared_on_asking_and_then_follow_the_rolls(pub, other_pub):
    set_odds(pub, "live")
    game = pub.game("ABC")
    path = f"games/{game.id}/odds/"
    assert not StoredTables.objects.exists()
    nothing = dict.fromkeys(["round", "half", "game", "risk_of", "limit", "limit_code"])
    assert pub.member.read(path) == {"ready": False, "version": 0, "choices": [], **nothing}

    odds = when_ready(pub.member, path).json()
    assert (odds["ready"], odds["choices"], odds["limit"]) == (True, [], None)
    assert by_name(pub, odds["round"]) == near(A=0.236106, B=0.383962, C=0.379933)
    assert by_name(pub, odds["half"]) == near(A=0.317468, B=0.341537, C=0.340994)
    assert by_name(pub, odds["game"]) == near(A=0.325293, B=0.337488, C=0.337219)

    pub.play(game, "A 532 644 ...")
    with CaptureQueriesContext(connection) as queries:
        odds = pub.member.read(path)
    assert len(queries) <= 3
    assert (odds["version"], odds["risk_of"]) == (2, "round")
    risks = {str(choice["keep"]): round(choice["risk"], 4) for choice in odds["choices"]}
    assert risks.items() >= {"None": 0.4355, "[6]": 0.5828, "[]": 0.6922}.items()
    assert list(risks.values()) == sorted(risks.values())
    keeps = pub.member.read(f"games/{game.id}/")["turn"]["keeps"]
    assert set(risks) == {"None", *map(str, keeps)}

    set_odds(other_pub, "live")
    assert other_pub.member.read(f"games/{other_pub.game('BCD').id}/odds/")["ready"]
    assert StoredTables.objects.count() == 1


HIDDEN, OVER, UNFINISHED = (403, "odds_hidden"), (409, "game_over"), (409, "game_not_finished")


@pytest.mark.parametrize(
    ("setting", "odds", "review"),
    [
        ("off", [HIDDEN, HIDDEN, HIDDEN], [HIDDEN, HIDDEN, HIDDEN]),
        ("after_game", [HIDDEN, HIDDEN, HIDDEN], [HIDDEN, None, UNFINISHED]),
        ("live", [None, OVER, OVER], [UNFINISHED, None, UNFINISHED]),
    ],
)
def test_the_club_says_when_odds_are_seen(pub, setting, odds, review):
    set_odds(pub, setting)
    games = [pub.game("AB", text) for text in ("A 654", "A result", "void")]

    def asked(path):
        answer = pub.owner.get(path)
        return None if answer.status_code == 200 else refusal(answer)[:2]

    assert [asked(f"games/{game.id}/odds/") for game in games] == odds
    assert [asked(f"games/{game.id}/review/") for game in games] == review
    assert asked(f"clubs/{pub.id}/luck/") == (HIDDEN if setting == "off" else None)
    assert StoredTables.objects.exists() == (setting != "off")


@pytest.mark.parametrize(
    ("players", "rules", "code", "words"),
    [("ABCDEFGHI", {}, "players", "8 players"), ("AB", {"mats": 16}, "mats", "15 mats")],
)
def test_past_a_limit_the_answer_says_so_at_once(pub, players, rules, code, words):
    set_odds(pub, "live")
    for name in players[4:]:
        pub.add_player(name)
    game = pub.game(players, "A 654 ...", **rules)
    odds = pub.member.read(f"games/{game.id}/odds/")
    assert [odds[key] for key in ("ready", "half", "game", "limit_code")] == [
        True,
        None,
        None,
        code,
    ]
    assert sum(odds["round"].values()) == pytest.approx(1)
    assert words in odds["limit"]
    pub.play(game, "A result")
    review = pub.member.read(f"games/{game.id}/review/")
    assert (review["ready"], review["steps"], review["limit"]) == (True, [], odds["limit"])
    assert not StoredTables.objects.exists()


def test_a_review_has_each_entry_in_force_and_adds_up(pub):
    game = rolled_game(pub)
    review = when_ready(pub.member, f"games/{game.id}/review/").json()
    assert [step["entry"] for step in review["steps"]] == [str(e.id) for e in game.entries.all()]
    assert review["steps"][-1]["game"][str(game.loser_id)] == 1
    for player, parts in review["players"].items():
        assert list(parts) == ["start", "luck", "own_choices", "others_choices"]
        assert sum(parts.values()) == pytest.approx(int(player == str(game.loser_id)))


def test_an_amendment_is_an_entry_in_force_and_moves_nothing(pub):
    game = pub.game("ABC", "A 654, B 653")
    entries, instead = f"games/{game.id}/entries/", {"type": "roll", "player": pub.ids["A"]}
    amended = {
        "entry": str(game.entries.first().pk),
        "with": instead | {"dice": [6, 5, 2], "stand": True},
    }
    pub.scorekeeper.create(entries, type="amend", **amended)
    pub.play(game, "B result")
    steps = when_ready(pub.member, f"games/{game.id}/review/").json()["steps"]
    assert [step["entry"] for step in steps] == [str(entry.id) for entry in game.entries.all()]
    assert (steps[2]["game"], steps[2]["cost"]) == (steps[1]["game"], 0)


def test_live_odds_stay_when_somebody_leaves(pub):
    set_odds(pub, "live")
    game = pub.game("ABC")
    when_ready(pub.member, f"games/{game.id}/odds/")
    pub.scorekeeper.create(f"games/{game.id}/entries/", type="leave", player=pub.ids["C"])
    odds = pub.member.read(f"games/{game.id}/odds/")
    assert odds["game"][pub.ids["A"]] == pytest.approx(0.490868, abs=1e-6)


def test_a_review_prices_a_mistake_and_follows_a_correction(pub):
    game = pub.game("ABC", REGRET)
    path = f"games/{game.id}/review/"
    review = when_ready(pub.member, path).json()
    assert review["steps"][2]["cost"] == pytest.approx(0.5828 - 0.4355, abs=1e-4)
    assert review["players"][pub.ids["A"]]["own_choices"] > 0

    pub.scorekeeper.create(f"games/{game.id}/entries/", type="undo")
    assert refusal(pub.member.get(path))[:2] == HIDDEN
    pub.play(game, "B result")
    corrected = pub.member.read(path)
    assert corrected["steps"][:-1] == review["steps"][:-1]
    assert by_name(pub, corrected["steps"][-1]["game"]) == {"A": 0, "B": 1, "C": 0}

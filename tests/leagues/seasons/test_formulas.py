"""A club's own formula, on evenings that can be worked out by hand."""

import io

import pytest
from django.db import transaction

from clubs.base.refusals import Refused
from games.rules.house_rules import PRESETS as RULES
from leagues.seasons import counting, folding
from leagues.seasons.models import Season
from leagues.seasons.presets import PRESETS, templates
from leagues.seasons.services.counted import counted_events
from leagues.seasons.services.tables import standings
from leagues.settlement import runner
from leagues.settlement.verifying import differences
from leagues.transfer.archive.export import write_archive
from schocken_site.hosting.arriving import restore
from tests.leagues.seasons.january import FIRST, SECOND, new_season, play_january, table
from tests.leagues.seasons.statute import fine, fine_type, formula_season, line, play_the_evening
from tests.pub import Pub, refusal


def points(pub, season):
    return {name: points for name, _rank, points in table(pub, season, "points")}


def template(key, rules="classic"):
    return templates(RULES[rules], {})[key].formula


def test_the_worked_evening(pub):
    season = play_the_evening(pub)
    assert table(pub, season, "points") == [("A", 1, 7), ("D", 2, 5), ("B", 3, 4), ("C", 4, 3)]
    formula = pub.member.read(f"{season}/")["formula"]
    pub.owner.patch(
        f"{season}/", {"formula": formula | {"evening_places": None, "evening_rest": 0}}
    )
    assert points(pub, season) == {"A": 9, "B": 5, "C": 4, "D": 6}
    assert list(differences(pub.club.id)) == []


def test_a_formula_moves_with_the_archive_unless_it_is_damaged(db):
    sound, damaged = io.BytesIO(), io.BytesIO()
    with transaction.atomic():
        pub = Pub("Zum Anker")
        play_the_evening(pub)
        write_archive(None, pub.club.id, sound)
        Season.objects.update(formula={"points": [line("luck", 1)]})
        write_archive(None, pub.club.id, damaged)
        transaction.set_rollback(True)
    with pytest.raises(Refused, match=r"damaged.*luck"):
        restore(io.BytesIO(damaged.getvalue()))
    club = restore(io.BytesIO(sound.getvalue()))
    assert [row.points for row in standings(club.id, club.seasons.get()).results] == [7, 5, 4, 3]


def test_each_preset_is_a_formula_like_any_other(pub):
    play_january(pub)
    for scoring, formula in PRESETS.items():
        named = new_season(pub, scoring=scoring, best_evenings=2)
        own = new_season(pub, scoring="formula", formula=formula, best_evenings=2)
        assert table(pub, own, "points", "parts") == table(pub, named, "points", "parts")


def test_survived_halves(pub):
    pub.game("ABCD", "A half, D leave, B half, A half")
    season = formula_season(pub, **template("survived_halves"))
    assert points(pub, season) == {"A": 0, "B": 1, "C": 2, "D": 1}


def test_getting_out(pub):
    # The stock of two goes to C and D, so A and B are out together. Then C gets out.
    pub.game("ABCD", "C round 1, D round 1, D round 1 from C, D half", mats=2)
    pub.game("ABC", "A half order C then B, B half order A then C, A half")
    pub.game("ABC", "B round all from A, B result")
    season = formula_season(pub, **template("getting_out"))
    assert points(pub, season) == {
        "A": 3 + (3 - 1) + 3,
        "B": 3 + 1 - 1,
        "C": 1 + (3 + 1) + 3,
        "D": -1,
    }


def test_best_hands(pub):
    rounds = "A 421, B 653, B 333, A 654, A 221, B 611"
    pub.game("AB", f"{rounds}, A 111, B 221, A half, A round all from B", preset="jule")
    season = formula_season(pub, **template("best_hands", "jule"))
    # A's Schock aus fell with the stock empty, and B's in the final.
    assert points(pub, season) == {"A": 7, "B": 3 + 6}


@pytest.mark.parametrize(
    ("counted", "expected"),
    [
        ({"event": "hands"}, (3, 2)),
        ({"event": "hands", "hand": "221"}, (1, 1)),
        ({"event": "hands", "hand": "221", "stock": True}, (0, 1)),
        ({"event": "hands", "kind": "schock_aus", "throws": 1}, (1, 0)),
        ({"event": "schock_aus"}, (2, 1)),
        ({"event": "schock_aus", "in": "final"}, (0, 1)),
        ({"event": "schock_aus_first_throw"}, (1, 0)),
        ({"event": "schock_aus_survived"}, (0, 0)),
        ({"event": "rounds_won", "hand": "111", "throws": 2}, (1, 0)),
        ({"event": "mats", "in": "half"}, (0, 13)),
        ({"event": "games", "players": 3}, (0, 0)),
        ({"event": "expected_losses", "players": 2}, (0.5, 0.5)),
        ({"event": "out", "place": 2}, (1, 1)),
        ({"event": "place_1"}, (0, 1)),
    ],
    ids=str,
)
def test_filters_narrow_an_event(pub, counted, expected):
    text = "A tally 221, A tally 111 in 1, A hand 111 in 2, B 221, A half, A half, B tally 111"
    pub.game("AB", text)
    found = points(pub, formula_season(pub, points=[counted | {"points": 1}]))
    assert (found["A"], found["B"]) == expected


def test_a_schock_aus_is_survived_only_without_a_final(pub):
    pub.game("ABCD", "A tally 111, B tally 111, C half, C half")
    pub.game("ABCD", "A tally 111, C half, B half, C half")
    season = formula_season(pub, points=[line("schock_aus_survived", 1)])
    assert points(pub, season) == {"A": 0, "B": 0, "C": 0, "D": 1}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, [("A", 1, 0.2), ("B", 1, 0.2), ("C", 3, 0.1), ("D", 3, 0.1)]),
        ({"shared_ranks": "dense"}, [("A", 1, 0.2), ("B", 1, 0.2), ("C", 2, 0.1), ("D", 2, 0.1)]),
        (
            {"per": "evening", "best": "lowest"},
            [("D", 1, 1 / 30), ("C", 2, 0.05), ("A", 3, 1 / 15), ("B", 4, 0.1)],
        ),
        (
            {"tie_breaks": [{"event": "halves_lost", "best": "lowest"}, {"event": "evenings"}]},
            [("A", 1, 0.2), ("B", 2, 0.2), ("D", 3, 0.1), ("C", 4, 0.1)],
        ),
        (
            {"best": "lowest", "evening_places": [3, 2], "shared_ranks": "dense"},
            [("D", 1, 8), ("A", 2, 6), ("C", 3, 5), ("B", 4, 4)],
        ),
    ],
    ids=str,
)
def test_options(pub, options, expected):
    play_january(pub)
    season = formula_season(pub, points=[line("games_lost", 0.1)], **options)
    assert table(pub, season, "points") == expected


def test_fines_count_with_or_without_a_game_but_in_no_other_table(pub):
    late, other = fine_type(pub, "Late"), fine_type(pub, "Other")
    pub.game("AB", "A result")
    season = formula_season(pub, points=[line("games", 1), line("fines", -2, fine_type=late)])
    all_time = pub.member.read(f"clubs/{pub.id}/statistics/")
    fine(pub, "A", other)
    fine(pub, "C", late)
    given = fine(pub, "B", late, SECOND)
    pub.scorekeeper.create("fines/", club=pub.id, player=pub.ids["A"], fine_type=late, date=FIRST)
    assert table(pub, season, "points") == [("A", 1, 1), ("B", 2, -1), ("C", None, -2)]
    assert pub.member.read(f"clubs/{pub.id}/statistics/") == all_time
    assert pub.member.read(f"{season}/statistics/")["evenings"] == 1
    assert list(differences(pub.club.id)) == []
    pub.scorekeeper.post(f"fines/{given}/withdraw/")
    assert points(pub, season)["B"] == 1


def test_a_changed_formula_reads_no_game(pub, monkeypatch):
    pub.game("AB", "A 221, B 653, A result")
    season = new_season(pub)
    monkeypatch.delattr(runner, "games_of")
    formula = {"points": [line("hands", -1, hand="221")]}
    pub.owner.patch(f"{season}/", {"scoring": "formula", "formula": formula})
    assert points(pub, season) == {"A": -1, "B": 0}


def test_a_game_folds_only_its_own_evening(pub, monkeypatch):
    season = formula_season(pub, points=[line("hands", 1, hand="221")], evening_places=[2, 1])
    last = play_january(pub)[-1]
    read = []
    monkeypatch.setattr(
        folding, "count_lines", lambda *a: read.append(a) or counting.count_lines(*a)
    )
    pub.play(last, "D tally 221")
    assert len(read) == 1
    assert points(pub, season)["D"] == 6


GOOD = line("games", 1)


@pytest.mark.parametrize(
    ("formula", "attr"),
    [
        (None, ""),
        ([], ""),
        ({"points": []}, ".points"),
        ({"points": GOOD}, ".points"),
        ({"points": [GOOD] * 101}, ".points"),
        ({"points": [GOOD, "games"]}, ".points.1"),
        ({"points": [GOOD, {"event": "games"}]}, ".points.1.points"),
        ({"points": [line("games", 0.0001)]}, ".points.0.points"),
        ({"points": [line("games", "NaN")]}, ".points.0.points"),
        ({"points": [line("games", True)]}, ".points.0.points"),
        ({"points": [line("games", 1, hand="221")]}, ".points.0.hand"),
        ({"points": [GOOD], "tie_breaks": [GOOD]}, ".tie_breaks.0.points"),
        ({"points": [GOOD], "per": "half"}, ".per"),
        ({"points": [GOOD], "bets": "lowest"}, ".bets"),
        ({"points": [GOOD], "evening_rest": 1}, ".evening_rest"),
        ({"points": [GOOD], "evening_places": []}, ".evening_places"),
        ({"points": [GOOD], "evening_places": [3, 5]}, ".evening_places.1"),
    ],
    ids=lambda value: str(value)[:60],
)
def test_nonsense_is_refused(pub, formula, attr):
    sent = {"club": pub.id, "name": "x", "starts_on": FIRST, "ends_on": FIRST, "scoring": "formula"}
    status, _code, where = refusal(pub.owner.post("seasons/", sent | {"formula": formula}))
    assert (status, where) == (400, f"formula{attr}")


def test_a_formula_belongs_to_its_scoring_its_club_and_an_open_season(pub, other_pub):
    season = formula_season(pub, points=[GOOD])
    assert [one.key for one in counted_events(pub.club.id, FIRST)] == ["games"]
    foreign = {"points": [line("fines", 1, fine_type=fine_type(other_pub, "Late"))]}
    assert refusal(pub.owner.patch(f"{season}/", {"formula": foreign}))[0] == 400
    other = {"formula": {"points": [line("games", 2)]}}
    pub.owner.post(f"{season}/close/")
    assert refusal(pub.owner.patch(f"{season}/", other))[1] == "season_closed"
    assert pub.owner.patch(f"{season}/", {"name": "Renamed"}).status_code == 200
    pub.owner.post(f"{season}/reopen/")
    assert pub.owner.patch(f"{season}/", {"scoring": "par"}).json()["formula"] is None
    assert refusal(pub.owner.patch(f"{season}/", other)) == (400, "invalid", "formula")
    assert counted_events(pub.club.id, FIRST) == []

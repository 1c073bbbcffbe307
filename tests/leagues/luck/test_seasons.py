"""A season's luck, held against the reviews of its games."""

from collections import Counter, defaultdict
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from clubs.people.services import merge_players
from leagues.luck import counting
from leagues.luck.figures import Sum
from leagues.luck.models import ClubLuck, GameLuck, SeasonLuck, StoredTables
from leagues.luck.services.seasons import verdict_on
from schocken_site.hosting.deleting import delete_club
from tests.leagues.luck.playing import REGRET, rolled_game, when_ready
from tests.leagues.seasons.january import enter, new_season
from tests.leagues.settlement.test_commands import schocken
from tests.pub import DAY, committed

PARTS = ["start", "luck", "own_choices", "others_choices"]
LATER = DAY + timedelta(weeks=1)


def luck(pub, route=None):
    answer = when_ready(pub.member, f"{route or f'clubs/{pub.id}'}/luck/").json()
    assert answer["up_to_date"]
    return answer


def games_by_name(answer):
    return {row["name"]: row["games"] for row in answer["results"]}


def test_a_season_is_the_sum_of_its_reviews(pub, monkeypatch):
    monkeypatch.setattr(counting, "SECONDS_A_TURN", 0)
    season = new_season(pub)
    games = [
        rolled_game(pub, "ABC", 1),
        rolled_game(pub, "AB", 2),
        rolled_game(pub, "BCD", 3, LATER),
    ]
    rolled_game(pub, "AB", day=DAY.replace(year=2025))
    pub.game("AB", "A 654, B result", mats=20)
    pub.game("AB", "A hand 654, B hand 221, B result")
    pub.game("AB", "A 654")
    assert not ClubLuck.objects.exists()
    assert not StoredTables.objects.exists()
    assert pub.member.read(f"{season}/luck/")["up_to_date"] is False

    found = luck(pub, season)
    assert (found["games"], found["games_past_limits"], luck(pub)["games"]) == (3, 1, 4)
    sums, evenings, escapes = defaultdict(Counter), Counter(), []
    for game in games:
        review = pub.member.read(f"games/{game.id}/review/")
        for player, parts in review["players"].items():
            sums[player].update(parts, games=1, games_lost=int(player == str(game.loser_id)))
            evenings[player, str(game.evening.date)] += parts["luck"]
            if player != str(game.loser_id):
                escapes += [
                    (step["game"][player], player, str(game.id)) for step in review["steps"]
                ]
    assert [row["player"] for row in found["results"]] == sorted(
        sums, key=lambda p: -sums[p]["luck"]
    )
    for row in found["results"]:
        assert {key: row[key] for key in sums[row["player"]]} == pytest.approx(sums[row["player"]])
        assert sum(row[part] for part in PARTS) == pytest.approx(row["games_lost"])
        assert 0 < row["mistakes"] < row["choices"]
        assert row["verdict"] is None
    worst, escape = found["unluckiest_evening"], found["greatest_escape"]
    assert evenings.most_common(1) == [
        ((worst["player"], worst["date"]), pytest.approx(worst["value"]))
    ]
    assert max(escapes) == (pytest.approx(escape["value"]), escape["player"], escape["game"])


def test_luck_follows_corrections_seasons_and_merges_at_the_same_cost(pub):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            pub.member.read(f"clubs/{pub.id}/luck/")
        return len(captured)

    first = pub.game("ABC", REGRET)
    assert games_by_name(luck(pub)) == {"A": 1, "B": 1, "C": 1}
    before = queries()

    rolled_game(pub, "AD", day=LATER)
    stale = pub.member.read(f"clubs/{pub.id}/luck/")
    assert (stale["up_to_date"], stale["games"]) == (False, 1)
    with committed():
        merge_players(None, pub.players["D"], pub.players["C"])
    assert games_by_name(luck(pub)) == {"A": 2, "B": 1, "C": 2}
    assert queries() == before

    enter(pub, first, type="undo")
    pub.play(first, "B result")
    season = new_season(pub, ends_on=str(DAY))
    assert [row["name"] for row in luck(pub, season)["results"] if row["games_lost"]] == ["B"]
    assert pub.owner.patch(f"{season}/", {"ends_on": str(LATER)}).status_code == 200
    assert luck(pub, season)["games"] == 2
    enter(pub, first, type="void")
    assert luck(pub, season)["games"] == 1
    assert pub.owner.delete(f"{season}/").status_code == 204

    delete_club(None, pub.club, pub.club.name)
    assert not any(model.objects.exists() for model in (ClubLuck, GameLuck, SeasonLuck))


def test_a_game_that_ends_during_the_count_is_not_missed(pub, monkeypatch):
    pub.game("ABC", REGRET)
    real = counting.totals_by_season

    def overtaken(club_id):
        totals = real(club_id)
        monkeypatch.undo()
        pub.game("ABC", REGRET)
        return totals

    monkeypatch.setattr(counting, "totals_by_season", overtaken)
    assert not when_ready(pub.member, f"clubs/{pub.id}/luck/").json()["up_to_date"]
    assert luck(pub)["games"] == 2


def test_joining_late_is_no_bad_luck(pub):
    game = pub.game("ABC")
    pub.scorekeeper.create(f"games/{game.id}/entries/", type="join", player=pub.ids["D"])
    pub.play(game, "A 665, D result")
    (late,) = (row for row in luck(pub)["results"] if row["name"] == "D")
    assert late["start"] == pytest.approx(0.25, abs=0.02)
    assert sum(late[part] for part in PARTS) == pytest.approx(1)


def test_a_club_without_rolls_has_no_luck_and_no_work(pub):
    pub.game("AB", "A hand 654, B hand 221, B result")
    found = pub.member.read(f"clubs/{pub.id}/luck/")
    assert (found["up_to_date"], found["results"], found["greatest_escape"]) == (True, [], None)
    assert not ClubLuck.objects.exists()


def test_verify_finds_damage_and_rebuild_mends_it(pub):
    pub.game("ABC", REGRET)
    sound = luck(pub)
    damages = {
        "the players' luck differs": lambda: GameLuck.objects.update(shares={}),
        "its luck is not counted": lambda: GameLuck.objects.all().delete(),
        "All time: the luck differs": lambda: SeasonLuck.objects.update(totals={"games": 7}),
    }
    for finding, damage in damages.items():
        damage()
        status, output = schocken("verify")
        assert (status, finding in output) == (1, True)
        assert schocken("rebuild")[0] == 0
        assert luck(pub) == sound
    StoredTables.objects.all().delete()
    assert schocken("verify")[0] == 0
    assert not StoredTables.objects.exists()


def test_another_version_is_counted_again_by_itself(pub):
    pub.game("ABC", REGRET)
    sound = luck(pub)
    ClubLuck.objects.update(version="0")
    GameLuck.objects.update(version="0", shares=["unreadable"])
    SeasonLuck.objects.update(totals=["unreadable"])
    assert pub.member.read(f"clubs/{pub.id}/luck/")["up_to_date"] is False
    assert luck(pub) == sound


@pytest.mark.parametrize(
    ("games", "luck", "verdict"),
    [
        (19, 9, None),
        (20, 3.6, "usual"),
        (20, 3.7, "unlucky"),
        (20, -3.7, "lucky"),
        (80, 7, "usual"),
    ],
)
def test_a_verdict_takes_enough_games_and_unusual_luck(games, luck, verdict):
    assert verdict_on(Sum(games=games, luck=luck, variance=games / 4)) == verdict

import pytest

from .table import outcome, play, refused, table

# The stock is empty, with A 5, B 5 and C 3; D is out.
D_IS_OUT = "A round 5, B round 5, C round 3\n"


def four(text):
    return play(text, table("ABCD"))


def test_a_penalty_comes_from_the_stock_and_leaves_the_lead():
    state = play("B penalty, B penalty")
    assert (state.stock, state.mats["B"], state.turn.player) == (11, 2, "A")
    assert state.half.penalties == ("B", "B")


@pytest.mark.parametrize(("player", "mats"), [("C", [4, 5, 4, 0]), ("A", [6, 4, 3, 0])])
def test_a_penalty_otherwise_comes_from_the_next_who_holds_most(player, mats):
    assert list(four(D_IS_OUT + f"{player} penalty").mats.values()) == mats


def test_a_penalty_may_put_the_leader_out():
    state = play("B penalty", table({"A": 0, "B": 0, "C": 12}, stock=1))
    assert (state.playing, state.turn.player) == (("B", "C"), "B")


def test_a_penalty_may_end_the_half():
    assert play("B round 12, B penalty").halves[0].loser == "B"


def test_a_penalty_brings_back_who_was_out():
    assert four(D_IS_OUT + "D penalty").playing == tuple("ABCD")


def test_a_leavers_mats_go_back_to_the_stock_and_the_lead_passes_on():
    state = play("B round 4, B leave")
    assert (state.stock, state.mats, state.turn.player) == (13, {"A": 0, "C": 0}, "C")
    assert (state.players, state.left, state.half.players) == (tuple("ABC"), ("B",), tuple("AC"))


def test_without_a_stock_a_leavers_mats_leave_too():
    state = four(D_IS_OUT + "C leave")
    assert (state.stock, state.mats, state.turn.player) == (0, {"A": 5, "B": 5, "D": 0}, "A")


def test_leaving_may_end_the_half():
    state = four(D_IS_OUT + "C leave, A leave")
    assert (state.halves[0].loser, state.playing, state.stock) == ("B", ("B", "D"), 13)


def test_who_leaves_between_halves_has_no_part_in_the_next():
    assert [half.players for half in play("A half, C leave").halves] == [tuple("ABC"), tuple("AB")]


def test_an_onlooker_may_leave_during_the_final():
    state = play("A half, B half, A round 2, C leave")
    assert (state.left, state.stock, state.turn.player) == (("C",), 11, "A")


@pytest.mark.parametrize(("text", "seats"), [("D join", "ABCD"), ("D join after A", "ADBC")])
def test_a_new_player_takes_a_seat(text, seats):
    state = play(f"B round 2, {text}")
    assert state.players == state.playing == state.half.players == tuple(state.mats) == tuple(seats)
    assert state.turn.player == "B"


def test_who_left_may_join_again():
    state = play("A leave, A join after B")
    assert (state.playing, state.left, state.turn.player) == (tuple("BAC"), (), "B")


def test_who_throws_back_in_plays_one_round_and_stays_only_by_losing():
    back = four(D_IS_OUT + "D join")
    assert play("C 665, D 221, A 653, B 653", back).mats["D"] == 1
    won = play("C 221, D 611, A 653, B 653", back)
    assert (outcome(won), won.playing) == (("D", "C", 0), tuple("ABC"))


@pytest.mark.parametrize("between", ["A penalty", "A leave"])
def test_who_threw_back_in_stays_for_that_round(between):
    assert "D" in four(D_IS_OUT + f"D join, {between}").playing


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("A 653, B penalty", "mid_round"),
        ("A 653 ..., B leave", "mid_round"),
        ("A hand 653, E join", "mid_round"),
        ("E penalty", "not_playing"),
        ("A half, B half, C penalty", "not_playing"),
        ("C leave, C leave", "not_playing"),
        ("C leave, E join after C", "not_playing"),
        ("A half, A leave", "cannot_leave"),
        ("A leave, B leave, C leave", "cannot_leave"),
        ("A join", "cannot_join"),
        (D_IS_OUT + "E join", "cannot_join"),
        (D_IS_OUT + "D leave, D join", "cannot_join"),
        ("A half, B half, C join", "cannot_join"),
        ("A half, B half, E join", "cannot_join"),
    ],
)
def test_refusals(text, code):
    with refused(code):
        four(text)


def test_at_most_twenty_players_are_ever_seated():
    state = play("A leave", table("ABCDEFGHIJKLMNOPQRST"))
    assert len(play("A join", state).playing) == 20
    with refused("cannot_join", match="20"):
        play("U join", state)

"""Values from a separate enumeration, and from others' programs. Seats count from the leader."""

from fractions import Fraction

import pytest

from games.odds import rarities
from games.odds.position import odds_of
from games.rules.entries import HalfEntry, Roll
from games.rules.house_rules import resolve
from games.rules.referee import apply
from tests.games.odds.plain import Plain
from tests.games.odds.prepared import classic, odds
from tests.games.rules.table import table


def after(state, *entries):
    for entry in entries:
        state, _events = apply(state, entry)
    return state


def holding_644():
    return after(table("ABC"), Roll("A", (5, 3, 2)), Roll("A", (6, 4, 4)))


def final(**rules):
    return after(table("AB", **rules), HalfEntry("B"), HalfEntry("A"))


@pytest.mark.parametrize(
    ("state", "what", "chances"),
    [
        (table("ABC"), "round", [0.236106, 0.383962, 0.379933]),
        (table("ABCD"), "round", [0.164286, 0.277710, 0.279206, 0.278798]),
        (final(), "game", [0.481760, 0.518240]),
        (table({"A": 1, "B": 12}, stock=0), "half", [0.119796, 0.880204]),
        (table({"A": 6, "B": 7}, stock=0), "half", [0.430223, 0.569777]),
        (table({"A": 12, "B": 1}, stock=0), "half", [0.783020, 0.216980]),
        (table("ABC"), "half", [0.317468, 0.341537, 0.340994]),
        (table("AB"), "game", [0.490868, 0.509132]),
        (table("ABC"), "game", [0.325293, 0.337488, 0.337219]),
    ],
)
def test_chances_under_classic_rules(state, what, chances):
    found = getattr(odds_of(state, classic()), what)
    assert [round(chance, 6) for chance in found.values()] == chances


def test_the_leader_of_three_should_stand_on_644():
    choices = odds_of(holding_644(), classic()).choices
    risks = {choice.keep: round(choice.risk, 4) for choice in choices}
    assert set(risks) == {None, (), (6,), (4,), (6, 4), (4, 4)}
    assert (risks[None], risks[6,], risks[()]) == (0.4355, 0.5828, 0.6922)
    assert choices[0].keep is None
    assert list(risks.values()) == sorted(risks.values())


def test_a_round_agrees_with_exact_fractions():
    state = after(table("ABC"), Roll("A", (5, 3, 2)), Roll("A", (6, 4, 4), stand=True))
    state = after(state, Roll("B", (6, 6, 2)))
    choices, endings = Plain(Fraction).round(state)
    assert sum(endings.values()) == 1
    assert all(isinstance(risk, Fraction) for risk, _keep in choices)
    found = odds_of(state, classic()).choices
    assert [choice.keep for choice in found] == [keep for _risk, keep in choices]
    assert [c.risk for c in found] == pytest.approx([risk for risk, _ in choices], abs=1e-15)


def test_two_players_come_close_to_a_published_solver():
    """LeonLicher/schocken-strategie has 48.19 % and 49.09 %, under nearly these rules."""
    rules = dict(sixes="pair_and_triple", kept_may_return=True, phase_two_leader="most_mats")
    assert round(odds(final(**rules)).game["A"], 4) == 0.4821
    assert round(odds(table("AB", **rules)).game["A"], 4) == 0.4911


def test_how_rare_each_hand_is():
    hands = {hand.dice: hand for hand in rarities(resolve({}))}
    assert hands[1, 1, 1].playing_for_it == Fraction(106907, 1259712)
    assert (hands[6, 1, 1].one_roll, hands[6, 1, 1].at_least) == (
        Fraction(3, 216),
        Fraction(4, 216),
    )
    assert (len(hands), hands[2, 2, 1].at_least) == (56, 1)
    # A straight has to fall at once, so there are three tries.
    assert hands[6, 5, 4].playing_for_it == 1 - Fraction(35, 36) ** 3
    # Without turned sixes, each die has three tries to show a 1.
    assert rarities(resolve({"sixes": "none"}))[0].playing_for_it == Fraction(91, 216) ** 3

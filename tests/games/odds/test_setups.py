"""Which tables a game gets, where the limits are, and what happens to stored tables."""

import subprocess
import sys
from dataclasses import replace

import pytest

from games.odds import Limit, Setup, limit_of, setup_of, setups, tables
from games.odds.position import odds_of
from games.rules.entries import Join, Result, Roll
from games.rules.house_rules import CHOICES, RULES, HouseRules
from games.rules.referee import apply, start
from tests.games.odds.prepared import classic, odds, stored
from tests.games.rules.table import table

TWENTY = "ABCDEFGHIJKLMNOPQRST"
JULE = {"name": "Jule", "dice": [4, 2, 1], "mats": 7}


def key(players="ABCD", **rules):
    return setup_of(table(players, **rules)).key


def test_every_house_rule_and_value_is_modelled_or_irrelevant():
    """For a new one, see "A new house rule" in docs/developing/odds-model.md."""
    modelled = setups.IN_TABLES | setups.IN_POSITIONS
    assert sorted([*setups.IN_TABLES, *setups.IN_POSITIONS, *setups.IRRELEVANT]) == sorted(RULES)
    for rule in CHOICES.keys() - setups.IRRELEVANT:
        assert set(modelled[rule]) == set(CHOICES[rule])


def test_a_rule_or_value_that_is_not_modelled_is_named_and_gets_no_number(monkeypatch):
    monkeypatch.delitem(setups.IN_TABLES, "kept_may_return")
    assert limit_of(table()) is None
    for rule, value in [("kept_may_return", True), ("tie_break", "arm_wrestling")]:
        found = odds_of(start(replace(HouseRules(), **{rule: value}), "ABC"), classic())
        assert found.limit == Limit("rule", rule=rule)
        assert (found.round, found.half, found.game, found.choices) == (None, None, None, ())


def test_games_share_tables_unless_the_tables_would_differ():
    assert key() == key(format="single", opening="pip_sum", final_leader="first_half_loser")
    assert key() == key(one_throw_rounds="first_of_game", one_throw_only=["straight", "special"])
    assert (
        key() == key("WXYZ", mats=40, mats_by_players={"4": 13}) == key(format="one_round", mats=40)
    )
    assert key(sixes="none") == key(sixes="none", sixes_when="bonus_roll")
    renamed = [JULE | {"name": "Julchen"}]
    assert key(preset="jule") == key(sixes="pair_and_triple", special_hands=renamed)

    others = [{"mats": 12}, {"one_throw_only": []}, {"special_hands": [JULE]}, {"players": "ABC"}]
    others += [{"schock2_below_general": True}, {"kept_may_return": True}, {"schock_aus_mats": 9}]
    others += [{"one_throw_rounds": "while_stock"}]
    for rule in setups.IN_TABLES.keys() & CHOICES.keys() - {"one_throw_rounds"}:
        others += [{rule: value} for value in CHOICES[rule][1:]]
    assert len({key(), *(key(**rules) for rules in others)}) == len(others) + 1


def test_a_key_follows_the_version_and_survives_json(monkeypatch):
    setup = setup_of(table(preset="jule", mats=11))
    assert Setup.from_json(setup.as_json()) == setup
    before = setup.key
    monkeypatch.setattr(setups, "VERSION", setups.VERSION + 1)
    assert setup.key != before


def test_who_joins_plays_with_the_stock_that_the_game_began_with():
    joined, _events = apply(table("ABC", mats=20, mats_by_players={"3": 13}), Join("D"))
    assert odds(joined) == odds_of(table("ABCD"), classic())


@pytest.mark.parametrize(
    ("state", "limit"),
    [
        (table(TWENTY[:9]), Limit("players", 8)),
        (table(TWENTY), Limit("players", 8)),
        (table("AB", mats=16), Limit("mats", 15)),
    ],
)
def test_past_a_limit_the_round_alone_is_answered(state, limit):
    state, _events = apply(state, Roll("A", (6, 4, 4)))
    found = odds_of(state, None)
    assert (found.limit, found.half, found.game, found.risk_of) == (limit, None, None, "round")
    assert sum(found.round.values()) == pytest.approx(1)
    assert found.choices[0].risk == pytest.approx(found.round["A"])
    with pytest.raises(ValueError, match=f"more than {limit.most} {limit.reason}"):
        tables.prepare(setup_of(state))


def test_the_round_needs_no_tables():
    assert limit_of(table(TWENTY[:8], mats=15)) is None
    assert odds_of(table("ABC", mats=50), None).round == odds_of(table("ABC"), classic()).round


def test_a_game_of_one_round_is_lost_with_that_round():
    found = odds(table("ABCD", format="one_round", mats=50))
    assert found.game == pytest.approx(found.round, abs=1e-7)


def test_other_tables_and_finished_games_are_refused():
    for state in table("ABCDE"), table(keep="ones"):
        with pytest.raises(ValueError, match="other rules, or for fewer players"):
            odds_of(state, classic())
    with pytest.raises(ValueError, match="running game"):
        odds_of(apply(table(), Result("A"))[0], classic())


def test_damaged_and_outdated_bytes_are_refused(monkeypatch):
    data = stored(classic().setup)
    middle = len(data) // 2
    flipped = data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]
    for damaged in b"", b"nonsense", data[:middle], flipped:
        with pytest.raises(ValueError, match="damaged"):
            tables.load(damaged)
    monkeypatch.setattr(tables, "VERSION", 0)
    with pytest.raises(ValueError, match="of version"):
        tables.load(data)


def test_limits_keys_and_rarities_load_neither_numpy_nor_django():
    code = "import sys, games.odds; sys.exit(bool({'numpy', 'django'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", code], check=True)

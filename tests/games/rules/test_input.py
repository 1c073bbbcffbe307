"""House rules and entries as JSON."""

from uuid import UUID

import pytest

from games.rules.entries import Amend, Roll, players_in, read_entry, write_entry
from games.rules.errors import Malformed
from games.rules.house_rules import PRESETS, resolve

ROLL = {"type": "roll", "player": "A", "dice": [6, 5, 3]}
HAND = ROLL | {"type": "hand"}
ROUND = {"type": "round", "loser": "A", "mats": 1}
JULE = {"name": "Jule", "dice": [4, 2, 1], "mats": 7}
CLASSIC = {
    "preset": "classic",
    "mats": 13,
    "one_throw_only": ["straight"],
    "sixes": "pair",
    "schock2_below_general": False,
    "special_hands": [],
    "tie_break": "throws_then_seat",
    "format": "halves_and_final",
    "keep": "any",
    "kept_may_return": False,
    "one_throw_rounds": "none",
    "throw_limit": "leader",
    "final_leader": "second_half_loser",
    "phase_two": "transfer",
    "phase_two_leader": "loser",
    "schock_aus_mats": "all",
    "mats_by_players": {},
    "sixes_when": "roll_to_spare",
    "schock_aus_tie": "as_others",
    "opening": "hands",
    "next_leader": "loser",
}


def test_the_presets():
    assert resolve({}).as_json() == CLASSIC
    assert resolve({"preset": "championship"}).as_json() == CLASSIC | {
        "preset": "championship",
        "one_throw_only": ["straight", "general"],
        "sixes": "pair_and_triple",
        "schock2_below_general": True,
    }
    assert resolve({"preset": "jule"}).as_json() == CLASSIC | {
        "preset": "jule",
        "special_hands": [JULE | {"above": [6, 1, 1]}],
        "sixes": "pair_and_triple",
    }


def test_overrides_lie_over_the_base_unless_they_name_a_preset():
    club = resolve({"preset": "jule", "mats": 15})
    assert resolve({"keep": "ones"}, club).overrides(PRESETS["jule"]) == {
        "mats": 15,
        "keep": "ones",
    }
    assert resolve({"preset": "classic"}, club) == PRESETS["classic"]


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("colour", "red"),
        ("preset", "fancy"),
        ("preset", ["jule"]),
        *(("mats", value) for value in [1, 51, True, 13.0, "13", None]),
        *(("schock_aus_mats", value) for value in [0, 51, True, "All"]),
        *(("one_throw_only", value) for value in ["straight", ["schock"], [[]]]),
        ("sixes", "triple"),
        *(("mats_by_players", value) for value in [[], {"1": 9}, {"03": 9}, {"3": 1}, {"3": "9"}]),
        ("kept_may_return", 1),
        ("special_hands", JULE),
        ("special_hands", ["Jule"]),
        ("special_hands", [{"name": "Jule", "dice": [4, 2, 1]}]),
        ("special_hands", [JULE | {"colour": "red"}]),
        ("special_hands", [JULE | {"name": " "}]),
        ("special_hands", [JULE | {"name": "x" * 61}]),
        ("special_hands", [JULE | {"mats": "all"}]),
        ("special_hands", [JULE | {"dice": [1, 1, 1]}]),
        ("special_hands", [JULE | {"above": [1, 2, 4]}]),
        ("special_hands", [JULE, JULE | {"dice": [1, 2, 4]}]),
        ("special_hands", [JULE, JULE | {"dice": [6, 1, 1], "above": [4, 2, 1]}]),
    ],
)
def test_a_bad_house_rule_is_named(key, value):
    with pytest.raises(Malformed) as caught:
        resolve({key: value})
    assert caught.value.attr == key


@pytest.mark.parametrize("read", [resolve, read_entry])
@pytest.mark.parametrize("value", [None, [], "classic", 3])
def test_only_an_object_will_do(read, value):
    with pytest.raises(Malformed, match="object"):
        read(value)


@pytest.mark.parametrize(
    ("data", "attr"),
    [
        ({}, "type"),
        ({"type": ["roll"]}, "type"),
        ({"type": "roll", "dice": [1, 2, 3]}, "player"),
        *((ROLL | {"player": value}, "player") for value in [None, "", 7]),
        *(
            (ROLL | {"dice": value}, "dice")
            for value in ["653", 653, [6, 5], [6, 5, 7], [6, 5, 0], [6, 5, True], [6, 5, 3.0]]
        ),
        (ROLL | {"kept": [1]}, "dice"),
        (ROLL | {"dice": [], "kept": [1, 1, 1]}, "dice"),
        (ROLL | {"kept": None}, "kept"),
        (ROLL | {"stand": 1}, "stand"),
        (ROLL | {"throws": 1}, "throws"),
        (ROLL | {"a\0\ud800": 1}, "a\ufffd\ufffd"),
        (HAND | {"dice": [6, 5]}, "dice"),
        *((HAND | {"throws": value}, "throws") for value in [0, 5, True, None]),
        *((ROUND | {"mats": value}, "mats") for value in [0, 51, 10**30, "3", True]),
        ({"type": "half", "loser": "A", "schock_aus": "B"}, "schock_aus"),
        *(({"type": "void", "note": value}, "note") for value in ["x" * 201, "\0", "\ud800", 1]),
        *(({"type": "half", "loser": "A", "out": value}, "out") for value in [["B"], [[]], "B"]),
        ({"type": "sudden_death"}, "by"),
        ({"type": "sudden_death", "by": "game"}, "by"),
        ({"type": "tally", "player": "A", "dice": [2, 2]}, "dice"),
        ({"type": "round", "loser": None, "mats": 1}, "loser"),
        ({"type": "amend", "entry": None, "with": ROLL}, "entry"),
        ({"type": "amend", "entry": "1"}, "with"),
        ({"type": "amend", "entry": "1", "with": {"type": "undo"}}, "with.type"),
        ({"type": "amend", "entry": "1", "with": ROLL | {"dice": [9]}}, "with.dice"),
    ],
)
def test_a_malformed_entry_names_its_field(data, attr):
    with pytest.raises(Malformed) as caught:
        read_entry(data)
    assert caught.value.attr == attr
    assert str(caught.value).encode()


def test_an_entry_is_written_one_way():
    entry = read_entry({"type": "amend", "entry": "1", "with": ROLL | {"dice": [3, 6, 5]}})
    assert entry == Amend("1", Roll("A", (6, 5, 3)))
    assert write_entry(entry)["with"] == ROLL | {"kept": [], "stand": False}


def test_ids_are_read_by_the_caller():
    def read_id(text):
        return str(UUID(text))

    id = "0a" * 16
    assert read_entry(ROLL | {"player": id.upper()}, read_id).player == str(UUID(id))
    with pytest.raises(Malformed, match="“A” is not an id"):
        read_entry(ROLL, read_id)


@pytest.mark.parametrize(
    "data",
    [
        ROUND | {"winner": "B"},
        {"type": "half", "loser": "A", "schock_aus": ["B"]},
        {"type": "half", "loser": "A", "out": [["B"]]},
        {"type": "amend", "entry": "1", "with": {"type": "join", "player": "A", "after": "B"}},
    ],
)
def test_every_player_in_an_entry_is_found(data):
    assert players_in(read_entry(data)) == {"A", "B"}

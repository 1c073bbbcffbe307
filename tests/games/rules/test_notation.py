from pathlib import Path
from random import Random

import pytest

from games.rules.entries import Stand
from games.rules.errors import Illegal, Malformed, RuleError
from games.rules.house_rules import PRESETS, resolve
from games.rules.log import Log
from games.rules.notation import read_game, read_play, write_log, write_play
from games.rules.notation.words import KEYWORDS
from games.rules.referee import start

from .chance import accepted_entries, random_table
from .table import refused

PLAIN_NAMES = ["Anna", "Bert", "Cem", "Dora", "Anna Lena", "Jörg M.", "O'Neil", "Max", "Spieler"]
ODD_NAMES = [
    "Anna 663", "654", "void", "Hans im Glück und so", "Müller, Jo", 'Jo "Bombe" K', "„Kalle“",
    "players: x", "#1", "a\\", "wait...", "…", "<b>O’Neil</b>", "A\xa0B", "🎲", "Spieler 2",
]  # fmt: skip
NAMES = PLAIN_NAMES + ODD_NAMES
HEADER = "players: Anna, Bert, Cem\n"
EVERYTHING = """\
players: Anna, Bert, Cem
starter: Bert
rules: jule, mats=15, one_throw_only=["straight", "general"], keep=ones

Bert 663 1+41 11+5, Cem hand 651 in 2 built, Anna 221
Cem ruling 3 from Bert "rolled off"
Anna penalty
Dora join after Anna
Bert leave
Cem 653 ..., Dora round all from Cem

Anna half Schock aus by Cem and Dora

Dora result
void "just for practice"
"""


def find(name):
    return name if name in NAMES else None


def read(text, base="classic"):
    state, entries = read_game(text, find, PRESETS[base])
    return Log(state, [(str(number), entry) for number, entry in enumerate(entries)])


def write(log):
    return write_log(log, str)


def what_happened(log):
    return log.start, [event for step in log.steps for event in step.events], log.state.halves


def test_every_kind_of_entry_is_read_and_written():
    assert write(read(EVERYTHING)) == EVERYTHING


def test_tallies_pauses_and_roll_offs_are_read_and_written():
    text = """\
players: Anna, Bert, Cem, Dora
starter: Anna
rules: classic, mats=2, mats_by_players={"3": 11}, sixes_when=bonus_roll, tie_break=roll_off

Dora pause
Anna 532 542 ..., Bert tally 111 in 2, Anna 663 1+42, Bert 421, Cem 421, Cem roll-off
Dora resume
Bert round 1
Bert 221, Cem 221, Bert roll-off from Cem

sudden-death half
Cem half Schock aus by Dora order Anna then Bert and Dora
Anna tally 221
"""
    assert write(read(text)) == text
    german = {"Dora pause": "Dora Pause", "resume": "zurück", "tally 111": "Strich Schock aus",
              "roll-off": "Stechen", "sudden-death half": "scharf Hälfte", "order": "Reihenfolge",
              "then": "dann"}  # fmt: skip
    typed = text
    for english, words in german.items():
        typed = typed.replace(english, words)
    assert write(read(typed)) == text


def test_a_name_such_as_scharf_needs_no_quotes():
    names = {"Scharf", "Hans", "Hans Strich", "Pause"}
    text = """players: Scharf, Hans, Hans Strich, Pause
        Pause pause, Scharf 653, Hans Strich round 2 from Scharf, Hans tally 221, Scharf half"""
    _, entries = read_game(text, lambda name: name if name in names else None, PRESETS["classic"])
    assert [write_play(entry, str) for entry in entries] == [
        '"Pause" pause',
        '"Scharf" 653',
        '"Hans Strich" round 2 from "Scharf"',
        "Hans tally 221",
        '"Scharf" half',
    ]


def test_a_game_is_written_in_german():
    lines = write_log(read(EVERYTHING), str, german=True).splitlines()
    assert lines[:2] == ["Spieler: Anna, Bert, Cem", "Beginnt: Bert"]
    assert "Cem 653 ..., Dora Runde alle von Cem" in lines
    assert "Anna Hälfte Schock aus von Cem und Dora" in lines


def test_german_says_the_same():
    german = """
        Regeln: Jule, mats = 15; one_throw_only=[„straight“, „general“], keep=ones  # wie immer
        Spieler: Anna, Bert, Cem
        Beginnt: Bert
        Bert 366 1 + 14 11+5; Cem Bild Zahl 651 gebaut in 2; Anna 221 steht
        Cem Entscheidung 3 von Bert Notiz rolled off
        Anna Strafe, Dora kommt nach Anna, Bert geht
        Cem 653…, Dora Runde alle von Cem
        Anna HÄLFTE Aus von Cem und Dora
        Dora Ergebnis
        ungültig „just for practice“
    """
    assert write(read(german)) == EVERYTHING


@pytest.mark.parametrize(
    ("old", "new"),
    [("\n", "\r\n"), ("\n", "\r"), (", ", ",\t"), ("Anna ", "Anna\xa0"), ('"', "“"),
     ("players", "\ufeffplayers"), ("\n", " # note, \"\n"), ("Cem 653", "Cem: 653")],
)  # fmt: skip
def test_text_as_phones_and_editors_save_it(old, new):
    assert write(read(EVERYTHING.replace(old, new))) == EVERYTHING


@pytest.mark.parametrize(
    ("player", "typed", "written"),
    [
        ("Anna", "Anna Schock 5 in 3 built", "Anna hand 511 in 3 built"),
        ("Max", "Max Max 6", "Max hand 611"),
        ("Anna Lena", "Anna Lena hand Drei Dicke 4", "Anna Lena hand 444"),
        ("Anna Lena", "Anna Lena Jule", "Anna Lena hand 421"),
        ("Spieler 2", "Spieler 2 653", '"Spieler 2" 653'),
        ("O'Neil", "O’Neil 653", "O'Neil 653"),
        ("Jörg M.", "Jörg M. 653...", "Jörg M. 653 ..."),
    ],
)
def test_names_of_players_and_hands_are_told_apart(player, typed, written):
    (entry,) = read_play(typed, start(PRESETS["jule"], [player, "Bert"]), find)
    assert write_play(entry, str) == written


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("", PRESETS["jule"]),
        ("rules: mats=7", resolve({"preset": "jule", "mats": 7})),
        ("rules: classic", PRESETS["classic"]),
    ],
)
def test_rules_lie_over_the_clubs_unless_they_name_a_preset(rules, expected):
    assert read(HEADER + rules, base="jule").start.rules == expected


def test_a_turn_may_be_typed_roll_by_roll():
    log = read(HEADER + "Anna 663 ...\nAnna 1+41 ...\nAnna stand")
    assert log.steps[-1].entry == Stand("Anna")
    assert write(log).endswith("\nAnna 663 1+41\n")


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("", 1, "Begin with the players"),
        ("Anna 653", 1, "Begin with the players"),
        ("\nplayers: Anna", 2, "2 to 20"),
        ("players: Anna Bert", 1, "no player “Anna Bert”"),
        (HEADER + "starter: Dora", 2, "starter has to be one of"),
        (HEADER + HEADER, 2, "stand once"),
        (HEADER + "Anna 653\nrules: jule", 3, "stand once"),
        (HEADER + "rules: mats=1", 2, "“mats”: Give a whole number from 2 to 50"),
        (HEADER + "rules: mats=7, mats=8", 2, "cannot be read"),
        (HEADER + "rules: mats=", 2, "cannot be read"),
        (HEADER + "rules: mats=" + "9" * 5000, 2, "whole number"),
        (HEADER + "rules: special_hands=" + "[" * 50_000, 2, "cannot be read"),
        (HEADER + "\n\nAnne 653", 4, "no player “Anne”"),
        (HEADER + "653", 2, "name is missing"),
        (HEADER + "Anna", 2, "cannot be read"),
        (HEADER + "Anna ...", 2, "cannot be read"),
        (HEADER + "Anna 653 Bert 221", 2, "commas between"),
        (HEADER + "Anna 657", 2, "from 1 to 6"),
        (HEADER + "Anna 65", 2, "three together"),
        (HEADER + "Anna round", 2, "cannot be read"),
        (HEADER + "Anna round 99", 2, "1 to 50"),
        (HEADER + "Anna round 1 from", 2, "name is missing"),
        (HEADER + "Anna half Bert", 2, "cannot be read"),
        (HEADER + "Anna result now", 2, "cannot be read"),
        (HEADER + "Anna hand General", 2, "several hands"),
        (HEADER + 'Anna penalty "late', 2, "not closed"),
        (HEADER + r'Anna penalty "\u0000"', 2, "cannot be stored"),
        (HEADER + r'"\ud800" 653', 2, "cannot be stored"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_mistake_is_reported_with_its_line(text, line, message):
    with pytest.raises(Malformed, match=message) as caught:
        read(text)
    assert caught.value.line == line


def test_the_referees_refusal_has_its_line_too():
    with refused("not_your_turn", Illegal) as caught:
        read(HEADER + "Anna 653\n\nCem 221")
    assert caught.value.line == 4


def test_reading_stops_at_the_limit_of_entries():
    with refused("too_many_entries", Malformed, match="5000") as caught:
        read(HEADER + "Dora join\nDora leave\n" * 9000)
    assert caught.value.line == 5003


def random_game(seed):
    rng = Random(seed)
    people = rng.sample(NAMES, 6)
    log = random_table(rng, people)
    for _ in zip(range(rng.randint(1, 150)), accepted_entries(rng, log, people), strict=False):
        pass
    return log


def test_what_was_written_reads_back_as_the_same_game():
    for log in map(random_game, range(80)):
        text = write(log)
        again = read(text, base="championship")
        assert what_happened(again) == what_happened(log)
        assert (again.state.turn, again.state.status) == (log.state.turn, log.state.status)
        assert write(again) == text
        assert write(read(write_log(log, str, german=True))) == text


def test_each_entry_reads_back_by_itself():
    for log in map(random_game, range(30)):
        for index, step in enumerate(log.steps):
            before = log.state_before(index)
            (entry,) = read_play(write_play(step.entry, str), before, find)
            assert entry == step.entry


def test_mangled_text_gives_only_clear_errors():
    rng = Random(0)
    texts = [EVERYTHING, *(write(random_game(seed))[:700] for seed in range(20))]
    scraps = [*KEYWORDS, *NAMES, *'\n\r\0 ,;:+#"„\\=[]{}%0179²٣\ud800', "%(x)s", "NaN", "1e999"]
    errors = []
    for _ in range(3000):
        text = rng.choice(texts)
        for _ in range(rng.randint(1, 3)):
            cut = rng.randrange(len(text) + 1)
            scrap = rng.choice(["", rng.choice(scraps), f" {rng.choice(scraps)} "])
            text = text[:cut] + scrap + text[cut + rng.choice([0, 1, 4, 12]) :]
        try:
            read(text)
        except RuleError as error:
            errors.append(error)
    assert len({error.code for error in errors}) >= 10
    assert all(error.line and len(str(error).encode()) < 600 for error in errors)


def test_the_game_in_the_manual_can_be_read():
    manual = (Path(__file__).parents[3] / "docs/club/notation.md").read_text(encoding="utf-8")
    assert read(manual.split("```")[1].removeprefix("text")).state.loser == "Cem"

from games.rules.entries import Amend, HalfEntry, Penalty, Result, Roll, RoundEntry, Undo, Void
from games.rules.errors import NotLast
from games.rules.log import Log
from games.rules.notation import read_play

from .table import find, play, refused, table


def log_of(text):
    """The entries have the ids e1, e2 and so on."""
    entries = read_play(text, table(), find)
    return Log(table(), [(f"e{number}", entry) for number, entry in enumerate(entries, 1)])


def test_undo_goes_back_entry_by_entry_and_never_undoes_an_undo():
    log = log_of("A half, A half")
    log.append("u1", Undo())
    assert (log.state, log.last_id) == (play("A half"), "e1")
    log.append("u2", Undo("e1"))
    assert (log.state, log.last_id) == (table(), None)
    with refused("nothing_to_undo"):
        log.append("u3", Undo())


def test_an_undo_that_names_an_earlier_entry_is_a_conflict():
    with refused("not_last", NotLast):
        log_of("A 653, B 221").append("u", Undo("e1"))


def test_an_amendment_carries_through_and_can_be_undone():
    log = log_of("A 653, B 221, C 665, B 653")
    log.append("a", Amend("e3", Roll("C", (6, 1, 1))))
    assert (log.state, log.last_id) == (play("A 653, B 221, C 611, B 653"), "a")
    log.append("u", Undo("a"))
    assert log.steps == log_of("A 653, B 221, C 665, B 653").steps


def test_amending_an_amendment_means_its_target():
    log = log_of("A result")
    log.append("a1", Amend("e1", Result("B")))
    log.append("a2", Amend("a1", Result("C")))
    assert [(step.id, step.entry) for step in log.steps] == [("e1", Result("C"))]
    log.append("u", Undo())
    assert log.state.loser == "B"


def test_an_amendment_names_the_later_entry_that_no_longer_fits():
    log = log_of("A 653, B 221, C 665, B 653")
    with refused("does_not_fit") as caught:
        log.append("a", Amend("e2", Roll("B", (6, 6, 6))))
    assert caught.value.describe(name_of={"A": "Anna"}.get) == (
        "Entry 4 (e4) would no longer fit: It is Anna's turn."
    )
    assert (log.steps, log.last_id) == (log_of("A 653, B 221, C 665, B 653").steps, "e4")


def test_a_later_entry_may_not_slip_into_another_half():
    with refused("does_not_fit", match="e2.*another round or half"):
        log_of("A round 3, B round 2").append("a", Amend("e1", RoundEntry("A", "all")))


def test_a_later_entry_may_not_slip_into_another_round():
    with refused("does_not_fit", match="e2.*another round or half"):
        log_of("A round 3, B round 2").append("a", Amend("e1", Penalty("A")))


def test_a_ruling_belongs_to_the_round_that_it_replaces():
    log = log_of("A round 3, B ruling 2")
    log.append("a", Amend("e1", RoundEntry("A", "all")))
    assert log.state == play("B round 2")


def test_a_void_game_may_be_amended_and_revived():
    log = log_of("A round 3, void")
    log.append("a", Amend("e1", HalfEntry("B")))
    assert (log.state.status, log.state.halves[0].loser) == ("void", "B")
    with refused("game_over"):
        log.append("v", Void())
    log.append("u1", Undo())
    log.append("u2", Undo())
    assert log.state == play("A round 3")


def test_a_replacement_has_to_be_legal_in_its_place():
    with refused("not_your_turn"):
        log_of("A 653").append("a", Amend("e1", Roll("B", (6, 5, 3))))


def test_only_an_entry_in_force_can_be_amended():
    log = log_of("A half")
    log.append("u", Undo())
    for id in ("e1", "u", "never"):
        with refused("not_in_force"):
            log.append("a", Amend(id, HalfEntry("B")))

"""Writes a game with a round to a line and a gap between halves."""

from collections.abc import Callable, Iterable

from ..dice import digits
from ..entries import (
    Entry,
    HalfEntry,
    HandEntry,
    Join,
    Leave,
    Penalty,
    Result,
    Roll,
    RoundEntry,
    Ruling,
    Stand,
    Void,
)
from ..log import Log
from ..state import State
from .header import write_header
from .words import GOES_ON, quoted, written_name


def write_game(state: State, entries: Iterable[Entry], name_of: Callable[[str], str]) -> str:
    """`entries` are those in force, as amended."""
    return write_log(Log(state, ((str(n), entry) for n, entry in enumerate(entries))), name_of)


def write_log(log: Log, name_of: Callable[[str], str]) -> str:
    """As `write_game`, for a game that has been replayed already."""
    names = {player: written_name(name_of(player)) for player in log.state.players}
    lines = [*write_header(log.start, name_of), ""]
    said: list[str] = []
    before = log.start
    for _id, entry, after, _events in log.steps:
        if isinstance(entry, Roll | Stand) and before.turn and before.turn.throws:
            said[-1] = said[-1].removesuffix(f" {GOES_ON}")
            said[-1] += f" {_roll(entry, after)}" if isinstance(entry, Roll) else ""
        else:
            said.append(_statement(entry, names.__getitem__, after))
        if after.between_rounds:
            lines.append(", ".join(said))
            said = []
        if len(after.halves) > len(before.halves):
            lines.append("")
        before = after
    return "\n".join([*lines, ", ".join(said)]).rstrip("\n") + "\n"


def write_play(entry: Entry, name_of: Callable[[str], str], after: State | None = None) -> str:
    """One entry. Only the state `after` it can tell that a roll reached the limit."""
    return _statement(entry, lambda player: written_name(name_of(player)), after)


def _roll(roll: Roll, after: State | None) -> str:
    dice = f"{digits(roll.kept)}+{digits(roll.dice)}" if roll.kept else digits(roll.dice)
    goes_on = after.turn and after.turn.throws if after else not roll.stand
    return f"{dice} {GOES_ON}" if goes_on else dice


def _statement(entry: Entry, name: Callable[[str], str], after: State | None) -> str:
    match entry:
        case Roll():
            return f"{name(entry.player)} {_roll(entry, after)}"
        case Stand() | Leave() | Penalty():
            words = [name(entry.player), entry.type]
        case HandEntry():
            words = [name(entry.player), "hand", digits(entry.dice)]
            words += [f"in {entry.throws}"] * (entry.throws > 1) + ["built"] * entry.built
        case RoundEntry() | Ruling():
            words = [name(entry.loser), entry.type, str(entry.mats)]
            words += ["from", name(entry.winner)] if entry.winner else []
        case HalfEntry():
            throwers = " and ".join(map(name, entry.schock_aus))
            words = [name(entry.loser), "half", throwers and f"Schock aus by {throwers}"]
        case Result():
            words = [name(entry.loser), "result"]
        case Join():
            words = [name(entry.player), "join"]
            words += ["after", name(entry.after)] if entry.after else []
        case Void():
            words = ["void"]
        case _:
            raise TypeError(f"An {entry.type} has no notation.")
    if note := getattr(entry, "note", ""):
        words.append(quoted(note))
    return " ".join(word for word in words if word)

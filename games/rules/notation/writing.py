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
from ..referee import apply
from ..state import State
from .header import write_header
from .words import GOES_ON, quoted, written_name


def write_game(state: State, entries: Iterable[Entry], name_of: Callable[[str], str]) -> str:
    """`entries` are those in force, as amended."""
    lines = [*write_header(state, name_of), ""]
    said: list[str] = []
    for entry in entries:
        after, _ = apply(state, entry)
        statement = write_play(entry, name_of, after)
        if isinstance(entry, Roll | Stand) and state.turn and state.turn.throws:
            rest_of_turn = statement.removeprefix(written_name(name_of(entry.player)))
            said[-1] = said[-1].removesuffix(f" {GOES_ON}") + rest_of_turn.removesuffix(" stand")
        else:
            said.append(statement)
        if after.between_rounds:
            lines.append(", ".join(said))
            said = []
        if after.half.number > state.half.number:
            lines.append("")
        state = after
    return "\n".join([*lines, ", ".join(said)]).rstrip("\n") + "\n"


def write_play(entry: Entry, name_of: Callable[[str], str], after: State | None = None) -> str:
    """One entry. Only the state `after` it can tell that a roll reached the limit."""

    def name(player: str) -> str:
        return written_name(name_of(player))

    match entry:
        case Roll():
            goes_on = after.turn and after.turn.throws if after else not entry.stand
            roll = "+".join(digits(dice) for dice in (entry.kept, entry.dice) if dice)
            words = [name(entry.player), roll, GOES_ON if goes_on else ""]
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

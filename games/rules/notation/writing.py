"""Writes a game with a round to a line and a gap between halves."""

from collections.abc import Callable

from ..dice import digits
from ..entries import (
    Entry,
    HalfEntry,
    HandEntry,
    Join,
    Leave,
    Pause,
    Penalty,
    Result,
    Resume,
    Roll,
    RollOff,
    RoundEntry,
    Ruling,
    Stand,
    SuddenDeath,
    Tally,
    Void,
)
from ..log import Log
from ..state import State
from .header import write_header
from .words import GERMAN, GOES_ON, quoted, written_name


def write_log(log: Log, name_of: Callable[[str], str], *, german: bool = False) -> str:
    """Write the header and the entries in force, as amended."""
    names = {player: written_name(name_of(player)) for player in log.state.players}
    lines = [*write_header(log.start, name_of, german=german), ""]
    say = GERMAN.__getitem__ if german else str
    said: list[str] = []
    before = log.start
    for _id, entry, after, _events in log.steps:
        if isinstance(entry, Roll | Stand) and said and said[-1].endswith(GOES_ON):
            said[-1] = said[-1].removesuffix(f" {GOES_ON}")
            said[-1] += f" {_roll(entry, after)}" if isinstance(entry, Roll) else ""
        else:
            said.append(_statement(entry, names.__getitem__, say, after))
        if after.between_rounds:
            lines.append(", ".join(said))
            said = []
        if len(after.halves) > len(before.halves):
            lines.append("")
        before = after
    return "\n".join([*lines, ", ".join(said)]).rstrip("\n") + "\n"


def write_play(entry: Entry, name_of: Callable[[str], str], after: State | None = None) -> str:
    """Write one entry. Only the state `after` it can tell that a roll reached the limit."""
    return _statement(entry, lambda player: written_name(name_of(player)), str, after)


def _roll(roll: Roll, after: State | None) -> str:
    dice = f"{digits(roll.kept)}+{digits(roll.dice)}" if roll.kept else digits(roll.dice)
    goes_on = after.turn and after.turn.throws if after else not roll.stand
    return f"{dice} {GOES_ON}" if goes_on else dice


def _statement(
    entry: Entry, name: Callable[[str], str], say: Callable[[str], str], after: State | None
) -> str:
    """`name` writes a player, and `say` a keyword."""
    if isinstance(entry, Roll):
        return f"{name(entry.player)} {_roll(entry, after)}"

    def clause(keyword: str, what: object) -> list[str]:
        return [say(keyword), str(what)] if what else []

    def names(*players: str | None) -> str:
        return f" {say('and')} ".join(name(player) for player in players if player)

    match entry:
        case Stand() | Leave() | Penalty() | Pause() | Resume():
            words = [name(entry.player), say(entry.type)]
        case HandEntry():
            words = [name(entry.player), say("hand"), digits(entry.dice)]
            words += clause("in", entry.throws > 1 and entry.throws) + [say("built")] * entry.built
        case Tally():
            words = [name(entry.player), say("tally"), digits(entry.dice)]
            words += clause("in", entry.throws)
        case RoundEntry() | Ruling():
            mats = say("all") if entry.mats == "all" else str(entry.mats)
            words = [name(entry.loser), say(entry.type), mats, *clause("from", names(entry.winner))]
        case RollOff():
            words = [names(entry.loser), say("roll-off"), *clause("from", names(entry.winner))]
        case HalfEntry():
            words = [name(entry.loser), say("half"), "Schock aus" if entry.schock_aus else ""]
            words += clause("by", names(*entry.schock_aus))
            words += clause("order", f" {say('then')} ".join(names(*place) for place in entry.out))
        case Result():
            words = [name(entry.loser), say("result")]
        case Join():
            words = [name(entry.player), say("join"), *clause("after", names(entry.after))]
        case SuddenDeath():
            words = [say("sudden-death"), say(entry.by)]
        case Void():
            words = [say("void")]
        case _:
            raise TypeError(f"An {entry.type} has no notation.")
    if note := getattr(entry, "note", ""):
        words.append(quoted(note))
    return " ".join(word for word in words if word)

"""The kinds of entry that make up a game, and their form as JSON."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import partial
from typing import Any, ClassVar, get_args

from .dice import Dice
from .errors import Malformed, excerpt, gettext_noop
from .fields import (
    MOST_MATS,
    MOST_PLAYERS,
    Reader,
    Worth,
    read_at,
    read_choice,
    read_faces,
    read_flag,
    read_list,
    read_number,
    read_object,
    read_record,
    read_text,
    read_three_faces,
    read_worth,
    write_value,
)

LONGEST_NOTE = 200
MOST_ENTRIES = 5000
MOST_THROWS = 3
BONUS_THROW = 4  # under the house rule `sixes_when: bonus_roll`
SUDDEN_DEATHS = ("round", "half")

# Players in the order in which they got out of a half; those who got out together share a place.
Order = tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Roll:
    type: ClassVar[str] = "roll"
    player: str
    dice: Dice
    kept: Dice = ()
    stand: bool = False


@dataclass(frozen=True, slots=True)
class Stand:
    type: ClassVar[str] = "stand"
    player: str


@dataclass(frozen=True, slots=True)
class HandEntry:
    type: ClassVar[str] = "hand"
    player: str
    dice: Dice
    throws: int = 1
    built: bool = False


@dataclass(frozen=True, slots=True)
class RoundEntry:
    type: ClassVar[str] = "round"
    loser: str
    mats: Worth
    winner: str | None = None


@dataclass(frozen=True, slots=True)
class HalfEntry:
    type: ClassVar[str] = "half"
    loser: str
    schock_aus: tuple[str, ...] = ()
    out: Order = ()


@dataclass(frozen=True, slots=True)
class Result:
    type: ClassVar[str] = "result"
    loser: str


@dataclass(frozen=True, slots=True)
class Ruling:
    type: ClassVar[str] = "ruling"
    loser: str
    mats: Worth
    winner: str | None = None
    note: str = ""


@dataclass(frozen=True, slots=True)
class Penalty:
    type: ClassVar[str] = "penalty"
    player: str
    note: str = ""


@dataclass(frozen=True, slots=True)
class Leave:
    type: ClassVar[str] = "leave"
    player: str


@dataclass(frozen=True, slots=True)
class Join:
    type: ClassVar[str] = "join"
    player: str
    after: str | None = None


@dataclass(frozen=True, slots=True)
class RollOff:
    type: ClassVar[str] = "roll_off"
    loser: str | None = None
    winner: str | None = None


@dataclass(frozen=True, slots=True)
class Pause:
    type: ClassVar[str] = "pause"
    player: str


@dataclass(frozen=True, slots=True)
class Resume:
    type: ClassVar[str] = "resume"
    player: str


@dataclass(frozen=True, slots=True)
class SuddenDeath:
    type: ClassVar[str] = "sudden_death"
    by: str


@dataclass(frozen=True, slots=True)
class Tally:
    type: ClassVar[str] = "tally"
    player: str
    dice: Dice
    throws: int | None = None


@dataclass(frozen=True, slots=True)
class Void:
    type: ClassVar[str] = "void"
    note: str = ""


# What the referee judges. The log resolves undo, amend and withdraw before it asks.
Play = (
    Roll
    | Stand
    | HandEntry
    | RoundEntry
    | HalfEntry
    | Result
    | Ruling
    | Penalty
    | Leave
    | Join
    | RollOff
    | Pause
    | Resume
    | SuddenDeath
    | Tally
    | Void
)


@dataclass(frozen=True, slots=True)
class Undo:
    type: ClassVar[str] = "undo"
    entry: str | None = None


@dataclass(frozen=True, slots=True)
class Amend:
    type: ClassVar[str] = "amend"
    entry: str
    with_: Play


@dataclass(frozen=True, slots=True)
class Withdraw:
    """Takes a tally out of the game, whatever has been entered since."""

    type: ClassVar[str] = "withdraw"
    entry: str


Entry = Play | Undo | Amend | Withdraw

PLAY_TYPES: dict[str, type] = {kind.type: kind for kind in get_args(Play)}
ENTRY_TYPES: dict[str, type] = {kind.type: kind for kind in get_args(Entry)}


def read_entry(data: object, read_id: Callable[[str], str] = str) -> Entry:
    """`read_id` gives an id its one spelling, and raises ValueError for what is none."""
    return _read(data, ENTRY_TYPES, read_id)


def write_entry(entry: Entry) -> dict[str, Any]:
    data: dict[str, Any] = {"type": entry.type}
    if isinstance(entry, Amend):
        return data | {"entry": entry.entry, "with": write_entry(entry.with_)}
    return data | {field.name: write_value(getattr(entry, field.name)) for field in fields(entry)}


def players_in(entry: Entry) -> set[str]:
    if isinstance(entry, Amend):
        return players_in(entry.with_)
    named = (getattr(entry, key, None) for key in ("player", "loser", "winner", "after"))
    listed = [entry.schock_aus, *entry.out] if isinstance(entry, HalfEntry) else []
    return {player for player in named if player}.union(*listed)


def _read(data: object, types: dict[str, type], read_id: Callable[[str], str]) -> Entry:
    values = dict(read_object(data))
    kind = types[read_at("type", values.pop("type", None), partial(read_choice, choices=types))]
    an_id = partial(_read_id, read_id=read_id)
    readers: dict[str, Reader] = {
        "player": an_id,
        "loser": an_id,
        "winner": an_id,
        "after": an_id,
        "entry": an_id,
        "out": partial(read_list, read_item=partial(_read_place, an_id), longest=MOST_PLAYERS),
        "by": partial(read_choice, choices=SUDDEN_DEATHS),
        "schock_aus": partial(read_list, read_item=an_id, longest=MOST_MATS),
        "dice": read_faces if kind is Roll else read_three_faces,
        "kept": read_faces,
        "stand": read_flag,
        "built": read_flag,
        "throws": partial(read_number, least=1, most=BONUS_THROW),
        "mats": read_worth,
        "note": partial(read_text, longest=LONGEST_NOTE),
        "with": partial(_read, types=PLAY_TYPES, read_id=read_id),
    }
    entry: Entry = read_record(kind, values, readers)
    if isinstance(entry, Roll) and (not entry.dice or len(entry.dice + entry.kept) != 3):
        raise Malformed(
            "invalid",
            gettext_noop("Roll at least one die. Rolled and kept dice must be three together."),
            attr="dice",
        )
    return entry


def _read_place(read_id: Callable[[object], str], value: object) -> tuple[str, ...]:
    if players := read_list(value, read_id, MOST_PLAYERS):
        return players
    raise Malformed("invalid", gettext_noop("Name at least one player for each place."))


def _read_id(value: object, read_id: Callable[[str], str]) -> str:
    if not isinstance(value, str) or not value:
        raise Malformed("invalid", gettext_noop("Give an id."))
    try:
        return read_id(value)
    except ValueError:
        raise Malformed(
            "invalid", gettext_noop("“%(text)s” is not an id."), text=excerpt(value)
        ) from None

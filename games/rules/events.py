"""What an entry brought about, so that nobody has to derive it from two states."""

from msgspec import Struct

from .dice import Dice
from .hands import Hand


class Rolled(Struct, frozen=True):
    half: int
    round: int
    player: str
    throw: int
    dice: Dice
    kept: Dice


class Round(Struct, frozen=True):
    """A round that has ended, without a loser if it was cut short. A ruling repeats its number."""

    half: int
    number: int
    winner: str | None
    loser: str | None
    mats: int  # how many changed place
    schock_aus: bool  # the best hand was worth every mat
    hands: tuple[Hand, ...]
    taken: int  # how many of the mats went to the loser: discarded ones did not
    with_stock: bool = True  # it began with mats in the stock


Event = Rolled | Round

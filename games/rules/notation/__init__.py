"""Games as text: `Anna 663 1+41 11+5, Bert 665`. See docs/club/notation.md."""

from .reading import read_game, read_play
from .writing import write_log, write_play

__all__ = ["read_game", "read_play", "write_log", "write_play"]

"""The engine's arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


def as_shares(chances: Floats) -> Floats:
    """Rows that add up to 1. Part of the tables has seven digits, so they are off in the eighth."""
    chances = np.maximum(chances, 0)
    shares: Floats = chances / chances.sum(axis=-1, keepdims=True)
    return shares

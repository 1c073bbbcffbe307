from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


def portions(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """Stands in for `itertools.batched`, which Python 3.11 lacks."""
    remaining = iter(items)
    while portion := list(islice(remaining, size)):
        yield portion

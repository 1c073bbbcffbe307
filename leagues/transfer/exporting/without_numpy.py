"""openpyxl imports NumPy where it finds it, only to accept its numbers in cells.

That would cost every web process some megabytes, also where no club looks at odds.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_numpy() -> Iterator[None]:
    """Importing NumPy fails in here, unless it is loaded already. Only for start-up."""
    sys.modules.setdefault("numpy", None)  # type: ignore[arg-type]
    try:
        yield
    finally:
        if sys.modules["numpy"] is None:
            del sys.modules["numpy"]

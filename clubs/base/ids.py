"""Random ids for rows that are made by the thousand.

`uuid4` lets go of the interpreter's lock for an instant, which makes a waiting thread start its
wait anew. A loop that calls it can so hold up every other club's roll until the loop ends.
"""

import os
import sys
from uuid import UUID

DRAWN_AT_ONCE = 4096

_drawn: list[bytes] = []
if sys.platform != "win32":
    # Otherwise two workers would give out the same ids.
    os.register_at_fork(after_in_child=_drawn.clear)


def new_id() -> UUID:
    while True:
        try:
            return UUID(bytes=_drawn.pop(), version=4)
        except IndexError:
            block = os.urandom(16 * DRAWN_AT_ONCE)
            _drawn.extend([block[at : at + 16] for at in range(0, len(block), 16)])

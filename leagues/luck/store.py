"""The prepared tables: in the database for all processes, and the latest ones in memory."""

import logging
import threading
import time
import zlib
from datetime import timedelta
from typing import TYPE_CHECKING, NamedTuple

from django.utils import timezone
from more_itertools import sliced

from games.odds import Setup
from leagues.luck.models import Piece, StoredTables
from leagues.luck.recent import Recent

if TYPE_CHECKING:
    from games.odds.tables import Tables

logger = logging.getLogger(__name__)

MOST_STORED, MOST_STORED_BYTES = 200, 128_000_000
MOST_WAITING = 50
MOST_LOADED_BYTES = 100_000_000
PIECE_BYTES = 1_000_000
# Use is noted only this often, so that reading odds writes next to nothing.
USE_NOTED_EVERY = timedelta(hours=1)


class _Loaded(NamedTuple):
    tables: "Tables"
    until: float  # when its use has to be noted again


_loaded: Recent[_Loaded] = Recent(MOST_LOADED_BYTES)
_loading = threading.Lock()


def find(setup: Setup) -> "Tables | None":
    """The tables, if they are ready."""
    loaded = _loaded.get(setup)
    if loaded and loaded.until > time.monotonic():
        return loaded.tables
    stored = StoredTables.objects.filter(key=setup.key, size__gt=0).first()
    if stored is None:
        return None
    if stored.used_at < timezone.now() - USE_NOTED_EVERY:
        stored.update(used_at=timezone.now())
    # The phones of one table all ask at once, and one copy is enough.
    with _loading:
        loaded = _loaded.get(setup)
        tables = loaded.tables if loaded else read(setup)
        if tables is None:
            stored.delete()
        else:
            until = time.monotonic() + USE_NOTED_EVERY.total_seconds()
            _loaded.keep(setup, _Loaded(tables, until), tables.nbytes)
    return tables


def read(setup: Setup) -> "Tables | None":
    """Load the tables without writing to the database. Damaged tables count as none."""
    from games.odds.tables import load

    pieces = Piece.objects.filter(tables=setup.key, tables__size__gt=0).order_by("number")
    data = b"".join(pieces.values_list("data", flat=True))
    try:
        return load(zlib.decompress(data)) if data else None
    except (ValueError, zlib.error):
        logger.warning("The stored odds %s are damaged, and will be prepared again.", setup.key)
        return None


def order(setup: Setup) -> StoredTables:
    """Notes that somebody waits for these tables."""
    fields = {"setup": setup.as_json(), "players": setup.players, "due_at": timezone.now()}
    stored, is_new = StoredTables.objects.get_or_create(key=setup.key, defaults=fields)
    if is_new:
        waiting = StoredTables.objects.filter(size=0).order_by("-used_at")
        _delete(list(waiting.values_list("key", flat=True)[MOST_WAITING:]))
    return stored


def prepare(stored: StoredTables) -> None:
    """Takes seconds and much memory, so only the preparer calls it."""
    from games.odds import tables

    setup = Setup.from_json(stored.setup)
    if setup.key != stored.key:
        # An earlier release ordered them.
        stored.delete()
        return
    data = zlib.compress(tables.prepare(setup), level=1)
    stored.pieces.all().delete()
    for number, piece in enumerate(sliced(data, PIECE_BYTES)):
        stored.pieces.create(number=number, data=piece)
    stored.update(size=len(data), due_at=None, attempts=0, used_at=timezone.now())
    _drop_least_used()


def _drop_least_used() -> None:
    ready = StoredTables.objects.filter(size__gt=0).order_by("-used_at")
    total, dropped = 0, []
    for count, (key, size) in enumerate(ready.values_list("key", "size")):
        total += size
        if count and (count >= MOST_STORED or total > MOST_STORED_BYTES):
            dropped.append(key)
    _delete(dropped)


def _delete(keys: list[str]) -> None:
    for key in keys:
        StoredTables.objects.filter(key=key).delete()

import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

V = TypeVar("V")


class Recent(Generic[V]):
    """The values last used, up to a total size. `lru_cache` can only bound their number."""

    def __init__(self, room: int) -> None:
        self.room = room
        self._kept: OrderedDict[Hashable, tuple[V, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> V | None:
        with self._lock:
            if key not in self._kept:
                return None
            self._kept.move_to_end(key)
            return self._kept[key][0]

    def keep(self, key: Hashable, value: V, size: int = 1) -> None:
        """The newest stays, however large."""
        with self._lock:
            self._kept[key] = value, size
            self._kept.move_to_end(key)
            total = sum(size for _value, size in self._kept.values())
            while total > self.room and len(self._kept) > 1:
                _key, (_value, dropped) = self._kept.popitem(last=False)
                total -= dropped

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()

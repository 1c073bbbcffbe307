"""How a view lets a request wait until its answer may differ.

The view answers as ever, and names the topics that its answer depends on. A topic is the id of a
row, such as a club or a game. If the answer is 304, the gateway keeps it back, and runs the view
again when a topic has news. Under any other server the 304 goes out at once.

The gateway finds news by reading the topics' marks several times a second, so it sees the commits
of every process. Announcing only spares the writer's own process that delay.
"""

import itertools
import threading
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf
from time import monotonic
from uuid import UUID

from django.db import transaction
from django.http import HttpRequest

# The gateway puts a `Wait` into the request's environment under this name.
WAIT = "schocken.wait"
# A topic stays watched this long after its last waiter, who is about to ask again.
SECONDS_KEPT = 10

# Each call gives a higher number, which orders events exactly where a clock would tie.
moment = itertools.count(1).__next__


@dataclass
class Wait:
    """What one run of a view tells the gateway."""

    began: int = field(default_factory=moment)
    topics: set[UUID] = field(default_factory=set)
    is_empty: bool = False
    # The view named none, so its answer may also change without news.
    are_topics_guessed: bool = False
    # By `time.monotonic`.
    until: float = inf
    rest: float = 0


def wait_of(request: HttpRequest) -> Wait | None:
    """Return None unless the client prefers to wait and the server lets it."""
    return request.META.get(WAIT)


def watch(
    request: HttpRequest,
    *topics: UUID,
    is_empty: bool = False,
    within: float = inf,
    rest: float = 0,
) -> None:
    """Name what the answer depends on, at any point of the view.

    An answer that `is_empty` is kept back like a 304. The view runs again `within` so many seconds
    even without news, and for news no sooner than after `rest` seconds.
    """
    if wait := wait_of(request):
        wait.topics.update(topics)
        wait.is_empty |= is_empty
        wait.until, wait.rest = min(wait.until, monotonic() + within), max(wait.rest, rest)


@dataclass(eq=False)
class Marks:
    """A feature's `news.py` has one as `MARKS`. A mark is a value that changes with any news."""

    # It gets every watched topic, and returns the marks of those that are its own rows.
    read: Callable[[Collection[UUID]], Mapping[UUID, object]]

    def announce(self, topic: UUID, mark: object) -> None:
        """Like `announce`, but the next look will not wake the waiters a second time."""
        transaction.on_commit(lambda: _note(topic, {self: mark}))


def announce(topic: UUID) -> None:
    """Wake this process's waiters when the transaction commits."""
    transaction.on_commit(lambda: _note(topic, {}))


@dataclass
class _Watched:
    last_news: int = 0
    marks: dict[Marks, object] = field(default_factory=dict)
    listeners: set[Callable[[], object]] = field(default_factory=set)
    kept_until: float = inf


_guard = threading.Lock()
_watched: dict[UUID, _Watched] = {}


def is_quiet(topics: Collection[UUID], since: int) -> bool:
    """Whether all these topics have been watched since that moment, and had no news."""
    return all((found := _watched.get(topic)) and 0 < found.last_news < since for topic in topics)


@contextmanager
def listening(wait: Wait, listener: Callable[[], object]) -> Iterator[None]:
    """Call the listener, from any thread, for news since the view began to run."""
    with _guard:
        watched = [_watched.setdefault(topic, _Watched()) for topic in wait.topics]
        for each in watched:
            each.listeners.add(listener)
    try:
        if any(each.last_news > wait.began for each in watched):
            listener()
        yield
    finally:
        with _guard:
            for each in watched:
                each.kept_until = monotonic() + SECONDS_KEPT
                each.listeners.remove(listener)


def look_for_news(all_marks: Sequence[Marks]) -> None:
    """A topic's first marks count as news, because a commit may have come just before them."""
    with _guard:
        for topic, each in [*_watched.items()]:
            if not each.listeners and each.kept_until < monotonic():
                del _watched[topic]
        topics = [*_watched]
    if not topics:
        return
    began, found = moment(), {marks: marks.read(topics) for marks in all_marks}
    for topic in topics:
        # What was announced meanwhile may be newer than what was read. The next look will tell.
        if _watched[topic].last_news < began:
            _note(topic, {marks: read.get(topic) for marks, read in found.items()})


def _note(topic: UUID, marks: dict[Marks, object]) -> None:
    with _guard:
        watched = _watched.get(topic)
        if watched is None or (marks and marks.items() <= watched.marks.items()):
            return
        watched.marks |= marks
        watched.last_news = moment()
        listeners = [*watched.listeners]
    for listener in listeners:
        listener()

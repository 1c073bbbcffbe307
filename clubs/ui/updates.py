"""A page that follows the server asks for updates: what has changed in its rendered text.

ui/following.js is the other side. What many followers have in common is worked out once.
"""

import hashlib
import threading
from array import array
from collections.abc import Callable, Collection, Hashable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

import msgspec
from cachetools import LRUCache, TTLCache
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified

from clubs.base import news

T = TypeVar("T")

# No text that can be sent holds a lone surrogate.
CUT = "\ud800"
# A page may also change with the time of day, which is no news.
SECONDS_SHARED = 20
MOST_SHARED = 200
MOST_PIECES_KEPT = 500_000


class _Shared(NamedTuple):
    began: int
    topics: Collection[UUID]
    value: Any


_guard, _one_works = threading.Lock(), threading.RLock()
_shared: TTLCache[Hashable, _Shared] = TTLCache(MOST_SHARED, SECONDS_SHARED)
# The texts that followers may hold, by their digests. Of each piece only its hash is needed.
_texts = LRUCache[str, Sequence[int]](MOST_PIECES_KEPT, len)


def wants_update(request: HttpRequest) -> bool:
    return request.headers.get("Accept") == "application/json"


def shared(
    request: HttpRequest, key: Hashable, work: Callable[[], tuple[T, Collection[UUID]]]
) -> T:
    """Return what `work` gives beside its topics. Waiters share it until a topic has news.

    Check access first. A request that does not wait always gets it afresh.
    """
    # A text from another process may be newer than what this one has heard of.
    if not (wait := news.wait_of(request)) or not _text_held(request)[0]:
        found = _work_out(key, work, news.moment())
    else:
        with _one_works:
            with _guard:
                kept = _shared.get(key)
            found = (
                kept
                if kept and news.is_quiet(kept.topics, kept.began)
                else _work_out(key, work, wait.began)
            )
    news.watch(request, *found.topics)
    value: T = found.value
    return value


def _work_out(
    key: Hashable, work: Callable[[], tuple[Any, Collection[UUID]]], began: int
) -> _Shared:
    value, topics = work()
    found = _Shared(began, topics, value)
    with _guard:
        if _shared.get(key, found).began <= began:
            _shared[key] = found
    return found


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def pieces_of(text: str) -> list[str]:
    """Cut after each line and each object of JSON, as following.js does."""
    return text.replace("\n", f"\n{CUT}").replace("}", f"}}{CUT}").removesuffix(CUT).split(CUT)


class Rendered:
    """A page's text. It must hold nothing that is private to one of those who get it."""

    def __init__(self, text: str) -> None:
        self.digest, self._pieces = digest_of(text), pieces_of(text)
        self._hashes = array("q", map(hash, self._pieces))
        self._changes: dict[str, bytes] = {}

    def update_for(self, request: HttpRequest, own: dict[str, Any]) -> HttpResponse:
        """`own` is what only this follower is told."""
        with _guard:
            _texts[self.digest] = self._hashes
        own_json = msgspec.json.encode(own)
        etag = f'"{self.digest}-{digest_of(own_json.decode())}"'
        if request.headers.get("If-None-Match", "").removeprefix("W/") == etag:
            return HttpResponseNotModified(headers={"ETag": etag})
        digest, held = _text_held(request)
        if digest not in self._changes:
            self._changes[digest] = msgspec.json.encode(changes(held, self._pieces))
        body = b'{"changes":%s,"own":%s}' % (self._changes[digest], own_json)
        return HttpResponse(body, "application/json", headers={"ETag": etag})


def _text_held(request: HttpRequest) -> tuple[str, Sequence[int]]:
    """Return its digest and hashes, both empty if this process does not know it."""
    digest = request.headers.get("If-None-Match", "").removeprefix("W/")[1:].partition("-")[0]
    with _guard:
        return (digest, _texts[digest]) if digest in _texts else ("", ())


def changes(old: Sequence[int], new: list[str]) -> list[Any]:
    """Describe the new pieces by texts, and by runs `[from, to]` of the old ones' hashes.

    It makes one pass, where difflib may take quadratic time.
    """
    starts = {pair: place for place, pair in enumerate(pairwise(old))}
    found: list[Any] = []
    run: list[int] = []
    for piece, following in pairwise([*new, ""]):
        if run and run[1] < len(old) and old[run[1]] == hash(piece):
            run[1] += 1
        elif (start := starts.get((hash(piece), hash(following)))) is not None:
            found.append(run := [start, start + 1])
        elif found and not run:
            found[-1] += piece
        else:
            found.append(piece)
            run = []
    return found

"""A page that follows the server asks for updates: what has changed in its rendered text.

ui/following.js is the other side. What many followers have in common is worked out once.
"""

import hashlib
import re
import threading
from collections.abc import Callable, Collection, Hashable
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

import msgspec
from cachetools import LRUCache, TTLCache
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified

from clubs.base import news

T = TypeVar("T")

# A piece ends with a line, or with an object of JSON. following.js cuts at the same places.
PIECE = re.compile(r"[^\n}]*[\n}]|[^\n}]+")
# A page may also change with the time of day, which is no news.
SECONDS_SHARED = 20
MOST_SHARED = 200
MOST_CHARACTERS_KEPT = 16_000_000


class _Shared(NamedTuple):
    began: int
    topics: Collection[UUID]
    value: Any


_guard, _one_works = threading.Lock(), threading.RLock()
_shared: TTLCache[Hashable, _Shared] = TTLCache(MOST_SHARED, SECONDS_SHARED)
# The texts that followers may hold, by their digests.
_texts = LRUCache[str, str](MOST_CHARACTERS_KEPT, len)


def wants_update(request: HttpRequest) -> bool:
    return request.headers.get("Accept") == "application/json"


def shared(
    request: HttpRequest, key: Hashable, work: Callable[[], tuple[T, Collection[UUID]]]
) -> T:
    """Return what `work` gives beside its topics. Waiters share it until a topic has news.

    Check access first. A request that does not wait always gets it afresh.
    """
    # A text from another process may be newer than what this one has heard of.
    if not (wait := news.wait_of(request)) or _text_held(request) is None:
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


class Rendered:
    """A page's text. It must hold nothing that is private to one of those who get it."""

    def __init__(self, text: str) -> None:
        self.text, self.digest = text, digest_of(text)
        self._changes: dict[str, list[Any]] = {}

    def update_for(self, request: HttpRequest, own: dict[str, Any]) -> HttpResponse:
        """`own` is what only this follower is told."""
        with _guard:
            _texts[self.digest] = self.text
        own_json = msgspec.json.encode(own)
        etag = f'"{self.digest}-{digest_of(own_json.decode())}"'
        if request.headers.get("If-None-Match", "").removeprefix("W/") == etag:
            return HttpResponseNotModified(headers={"ETag": etag})
        held = _text_held(request) or ""
        if held not in self._changes:
            self._changes[held] = changes(PIECE.findall(held), self._pieces)
        body = msgspec.json.encode({"changes": self._changes[held], "own": msgspec.Raw(own_json)})
        return HttpResponse(body, "application/json", headers={"ETag": etag})

    @cached_property
    def _pieces(self) -> list[str]:
        return PIECE.findall(self.text)


def _text_held(request: HttpRequest) -> str | None:
    digest = request.headers.get("If-None-Match", "").removeprefix("W/")[1:].partition("-")[0]
    with _guard:
        return _texts.get(digest)


def changes(old: list[str], new: list[str]) -> list[Any]:
    """Describe the new pieces by texts, and by runs `[from, to]` of the old ones.

    It makes one pass, where difflib may take quadratic time.
    """
    starts = {pair: place for place, pair in enumerate(pairwise(old))}
    found: list[Any] = []
    run: list[int] = []
    for piece, following in pairwise([*new, ""]):
        if run and run[1] < len(old) and old[run[1]] == piece:
            run[1] += 1
        elif (start := starts.get((piece, following))) is not None:
            found.append(run := [start, start + 1])
        elif found and not run:
            found[-1] += piece
        else:
            found.append(piece)
            run = []
    return found

"""The order of names, in which Özlem stands under O and Łukasz under L."""

from functools import lru_cache
from typing import Any

from anyascii import anyascii
from django.db.models import Func


@lru_cache(maxsize=4096)
def alphabetical(name: str) -> str:
    """Return the key by which `sorted` puts names in alphabetical order."""
    return anyascii(name).casefold()


class Alphabetical(Func):
    """The key for `order_by`. The SQLite back end gives each connection the function above."""

    function = "alphabetical"

    def as_postgresql(self, compiler: Any, connection: Any, **context: Any) -> Any:
        # The database's own collation depends on how it was created.
        template = '(%(expressions)s) COLLATE "und-x-icu"'
        return self.as_sql(compiler, connection, template=template, **context)

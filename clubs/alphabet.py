"""The order of names, in which Özlem stands under O and Łukasz under L."""

from functools import lru_cache
from typing import Any

from anyascii import anyascii
from django.db.models import Func

# The Latin letters of Europe.
ACCENTED = "".join(each for each in map(chr, range(0xC0, 0x180)) if anyascii(each).isalpha())
PLAIN = "".join(anyascii(letter)[0] for letter in ACCENTED)


@lru_cache(maxsize=4096)
def alphabetical(name: str) -> str:
    """Return the key by which `sorted` puts names in alphabetical order."""
    return anyascii(name).casefold()


class Alphabetical(Func):
    """The key for `order_by`. The SQLite back end gives each connection the function above."""

    function = "alphabetical"

    def as_postgresql(self, compiler: Any, connection: Any, **context: Any) -> Any:
        # A collation would depend on how the database was built and created.
        template = f"lower(translate(%(expressions)s, '{ACCENTED}', '{PLAIN}') COLLATE \"C\")"
        return self.as_sql(compiler, connection, template=template, **context)

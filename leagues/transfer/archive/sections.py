"""An archive's lines as tables of rows."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.db import DataError, IntegrityError
from django.utils.translation import gettext as _
from more_itertools import peekable

from clubs.base.refusals import AgainstTheRules
from games.rules.errors import RuleError
from leagues.transfer.archive.envelope import damaged, read_lines

NONSENSE = (
    ValidationError,
    RuleError,
    AgainstTheRules,
    DataError,
    IntegrityError,
    ObjectDoesNotExist,
    LookupError,
    TypeError,
    ValueError,
    OverflowError,
    RecursionError,
)

Values = dict[str, Any]
Section = tuple[str, Iterator[Values]]


def sections(source: IO[bytes]) -> Iterator[Section]:
    """Yield each table's name and rows, those of an empty table too."""
    lines = peekable(read_lines(source))

    def rows(fields: list[str]) -> Iterator[Values]:
        while isinstance(lines.peek(None), list):
            yield dict(zip(fields, next(lines), strict=True))

    for head in lines:
        yield head["table"], rows(head["fields"])


@contextmanager
def nonsense_is_damage() -> Iterator[None]:
    try:
        yield
    except NONSENSE as error:
        reason = _("its rows do not fit together (%(error)s)") % {"error": str(error)[:200]}
        raise damaged(reason) from error

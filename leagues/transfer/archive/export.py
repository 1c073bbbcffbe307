"""Writes a club's archive, row by row."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, Any
from uuid import UUID

import msgspec
from django.db.models import TextField
from django.db.models.functions import Cast
from more_itertools import batched

from clubs.base.access import require
from clubs.base.archive import ArchivedTable
from clubs.base.snapshot import snapshot
from clubs.models import Role, User
from leagues.transfer.archive import authors
from leagues.transfer.archive.contents import TABLES
from leagues.transfer.archive.envelope import LINES_AT_ONCE, write_lines


def write_archive(user: User | None, club_id: UUID, target: IO[bytes]) -> None:
    require(user, club_id, Role.OWNER)
    with snapshot():
        write_lines(_records(club_id), target)


def _records(club_id: UUID) -> Iterator[object]:
    for table in TABLES:
        yield {"table": table.name, "fields": table.fields}
        yield from _rows(table, club_id)
    yield {"table": authors.AUTHORS, "fields": authors.FIELDS}
    yield from authors.authors_of(club_id)


def _rows(table: ArchivedTable, club_id: UUID) -> Iterator[tuple[Any, ...]]:
    """Read ids, times and JSON as text. Making objects of them would be most of the work."""
    writers = [_writer_for(field) for field in table.model_fields.values()]
    pairs = zip(table.fields, writers, strict=True)
    columns = [Cast(name, TextField()) if writer else name for name, writer in pairs]
    rows = table.rows(club_id).order_by(*table.order).values_list(*columns)
    for some in batched(rows.iterator(LINES_AT_ONCE), LINES_AT_ONCE):
        written = (
            [text and writer(text) for text in column] if writer else column
            for writer, column in zip(writers, zip(*some, strict=True), strict=True)
        )
        yield from zip(*written, strict=True)


def _writer_for(field: Any) -> Callable[[str], object] | None:
    while field.is_relation:
        field = field.target_field
    return WRITERS.get(field.get_internal_type())


def _moment(text: str) -> str:
    """Both databases give the time in UTC, and only PostgreSQL says so."""
    return f"{text[:10]}T{text[11:].removesuffix('+00')}Z"


WRITERS: dict[str, Callable[[str], object]] = {
    "UUIDField": partial(msgspec.convert, type=UUID),
    "DateTimeField": _moment,
    "JSONField": msgspec.Raw,
}

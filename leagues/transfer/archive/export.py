"""Writes a club's archive, row by row."""

from collections.abc import Callable, Iterator, Sequence
from typing import IO, Any
from uuid import UUID

import msgspec
from django.db.models import BinaryField, TextField
from django.db.models.functions import Cast
from more_itertools import batched

from clubs.base.access import require
from clubs.base.archive import ArchivedTable
from clubs.base.snapshot import snapshot
from clubs.models import Role, User
from leagues.transfer.archive import authors
from leagues.transfer.archive.contents import TABLES
from leagues.transfer.archive.envelope import write_lines

ROWS_AT_ONCE = 500
Texts = Sequence[str | None]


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
    # A row with a file in it may be megabytes long.
    has_files = any(isinstance(field, BinaryField) for field in table.model_fields.values())
    at_once = 1 if has_files else ROWS_AT_ONCE
    rows = table.rows(club_id).order_by(*table.order).values_list(*columns)
    for some in batched(rows.iterator(at_once), at_once):
        written = (
            writer(column) if writer else column
            for writer, column in zip(writers, zip(*some, strict=True), strict=True)
        )
        yield from zip(*written, strict=True)


def _writer_for(field: Any) -> Callable[[Texts], Sequence[object]] | None:
    while field.is_relation:
        field = field.target_field
    writers = {"UUIDField": _ids, "DateTimeField": _moments, "JSONField": _documents}
    return writers.get(field.get_internal_type())


def _ids(texts: Texts) -> Sequence[object]:
    """SQLite stores a UUID without its dashes."""
    bare = {text for text in set(texts) if text and "-" not in text}
    dashed = {id: f"{id[:8]}-{id[8:12]}-{id[12:16]}-{id[16:20]}-{id[20:]}" for id in bare}
    return [text and dashed.get(text, text) for text in texts]


def _moments(texts: Texts) -> Sequence[object]:
    """Both databases give UTC. Only PostgreSQL says so, and it drops a fraction's last zeros."""
    bare = (text and text.replace(" ", "T").removesuffix("+00") for text in texts)
    return [text and (f"{text:0<26}Z" if "." in text else f"{text}Z") for text in bare]


def _documents(texts: Texts) -> Sequence[object]:
    return [text and msgspec.Raw(text) for text in texts]

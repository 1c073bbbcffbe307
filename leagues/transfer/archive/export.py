"""Writes a club's archive, row by row."""

from collections.abc import Iterator
from typing import IO
from uuid import UUID

from clubs.base.access import require
from clubs.base.snapshot import snapshot
from clubs.models import Role, User
from leagues.transfer.archive import authors
from leagues.transfer.archive.contents import TABLES
from leagues.transfer.archive.envelope import write_lines


def write_archive(user: User | None, club_id: UUID, target: IO[bytes]) -> None:
    require(user, club_id, Role.OWNER)
    with snapshot():
        write_lines(_records(club_id), target)


def _records(club_id: UUID) -> Iterator[object]:
    for table in TABLES:
        yield {"table": table.name, "fields": table.fields}
        yield from (
            table.rows(club_id).order_by(*table.order).values_list(*table.fields).iterator(500)
        )
    yield {"table": authors.AUTHORS, "fields": authors.FIELDS}
    yield from authors.authors_of(club_id)

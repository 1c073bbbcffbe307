"""Brings a club back from its archive: whole, or not at all."""

from collections.abc import Callable, Iterator
from typing import IO, Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, connection, transaction
from django.utils.translation import gettext as _
from more_itertools import batched, consume, countable, one, peekable

from clubs.base.archive import Table
from clubs.base.changes import note_change
from clubs.base.refusals import AgainstTheRules, Conflict
from clubs.models import Club
from games.rules.errors import RuleError
from games.rules.house_rules import resolve
from leagues.transfer.archive import authors
from leagues.transfer.archive.contents import TABLES
from leagues.transfer.archive.envelope import damaged, read_lines

ROWS_AT_ONCE = 500
BY_NAME = {table.name: table for table in TABLES}
NONSENSE = (
    ValidationError,
    RuleError,
    AgainstTheRules,
    DataError,
    LookupError,
    TypeError,
    ValueError,
    OverflowError,
)

Row = dict[str, Any]
Section = tuple[str, Iterator[Row]]


def restore(source: IO[bytes], progress: Callable[[int], object] = lambda rows: None) -> Club:
    """For the operator. `progress` is told how many more rows have been read."""
    # The checksum comes last, and a damaged file should say so before any row is judged.
    consume(read_lines(source))
    try:
        with transaction.atomic():
            club = _insert(_sections(source, progress))
            connection.check_constraints([table.model._meta.db_table for table in TABLES])
            _check_references(club.id)
            note_change(club.id, dues=True)
    except (IntegrityError, *NONSENSE) as error:
        raise damaged(_("its rows do not fit together (%(error)s)") % {"error": error}) from error
    return club


def _sections(source: IO[bytes], progress: Callable[[int], object]) -> Iterator[Section]:
    """Each table's name and rows, those of an empty table too."""
    lines = peekable(read_lines(source))

    def rows(fields: list[str]) -> Iterator[Row]:
        while isinstance(lines.peek(None), list):
            progress(1)
            yield dict(zip(fields, next(lines), strict=True))

    for head in lines:
        yield head["table"], rows(head["fields"])


def _insert(sections: Iterator[Section]) -> Club:
    name, rows = next(sections, ("", iter(())))
    if name != "club":
        raise damaged(_("it does not begin like a club's archive"))
    club: Club = _instance(BY_NAME[name], one(rows))
    if known := Club.objects.filter(id=club.id).first():
        detail = _("The club “%(name)s” is in this install already. Restore into another one.")
        raise Conflict("club_exists", detail % {"name": known})
    club.full_clean()
    resolve(club.house_rules)
    club.save(force_insert=True)
    for name, rows in sections:
        if name == authors.AUTHORS:
            for row in rows:
                authors.restore_author(club.id, UUID(row["id"]), str(row["name"]), row["player"])
        else:
            _insert_table(club.id, BY_NAME[name], rows)
    return club


def _insert_table(club_id: UUID, table: Table, rows: Iterator[Row]) -> None:
    instances = countable(_instance(table, row) for row in rows)
    if table.restore:
        table.restore(club_id, instances)
    else:
        for batch in batched(instances, ROWS_AT_ONCE):
            table.model._base_manager.bulk_create(batch)
    if table.rows(club_id).count() != instances.items_seen:
        raise _foreign(table)


def _instance(table: Table, row: Row) -> Any:
    """A field that an older archive lacks gets its default."""
    fields = table.model_fields
    return table.model(
        **{fields[name].attname: fields[name].to_python(value) for name, value in row.items()}
    )


def _check_references(club_id: UUID) -> None:
    for table in TABLES:
        for name, field in table.model_fields.items():
            for target in (other for other in TABLES if other.model is field.related_model):
                referring = table.rows(club_id).filter(**{f"{name}__isnull": False})
                if referring.exclude(**{f"{name}__{target.club_path}": club_id}).exists():
                    raise _foreign(table)


def _foreign(table: Table) -> Exception:
    return damaged(_("“%(table)s” has rows of another club") % {"table": table.name})

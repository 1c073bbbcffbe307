"""Brings a club back from its archive: whole, or not at all."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import IO, Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, connection, transaction
from django.db.models import Count
from django.utils.translation import gettext as _
from more_itertools import batched

from clubs.base.changes import note_change
from clubs.base.refusals import Conflict
from clubs.models import Club
from games import rows
from games.models import Game
from games.replay import game_fields
from games.rules.errors import RuleError
from games.rules.house_rules import resolve
from leagues.money.booking import rebuild_balances
from leagues.settlement.books import lock_books
from leagues.transfer.archive import authors
from leagues.transfer.archive.contents import TABLES, Table
from leagues.transfer.archive.envelope import damaged, read_lines
from leagues.transfer.logs import logs_in_batches

ROWS_AT_ONCE = 500
BY_NAME = {table.name: table for table in TABLES}
NONSENSE = (
    ValidationError,
    RuleError,
    DataError,
    LookupError,
    TypeError,
    ValueError,
    OverflowError,
)

Row = dict[str, Any]


def restore(source: IO[bytes], progress: Callable[[int], object] = lambda games: None) -> Club:
    """For the operator. `progress` is told of each batch of games that has been replayed."""
    for _record in read_lines(source):
        pass
    try:
        with transaction.atomic():
            club = _insert(source)
            connection.check_constraints([table.model._meta.db_table for table in TABLES])
            _check_references(club.id)
            _replay(club.id, progress)
            lock_books(club.id)
            rebuild_balances(club.id)
            note_change(club.id, dues=True)
    except (IntegrityError, *NONSENSE) as error:
        raise damaged(_("its rows do not fit together (%(error)s)") % {"error": error}) from error
    return club


def _rows(source: IO[bytes]) -> Iterator[tuple[str, Row]]:
    name, fields = "", []
    for record in read_lines(source):
        if isinstance(record, dict):
            name, fields = record["table"], record["fields"]
        else:
            yield name, dict(zip(fields, record, strict=True))


def _insert(source: IO[bytes]) -> Club:
    everything = _rows(source)
    name, first = next(everything, ("", {}))
    if name != "club":
        raise damaged(_("it does not begin like a club's archive"))
    club: Club = _instance(BY_NAME[name], first)
    if known := Club.objects.filter(id=club.id).first():
        detail = _("The club “%(name)s” is in this install already. Restore into another one.")
        raise Conflict("club_exists", detail % {"name": known})
    club.full_clean()
    resolve(club.house_rules)
    club.save(force_insert=True)
    for name, named_rows in groupby(everything, lambda named: named[0]):
        if name == authors.AUTHORS:
            for _name, row in named_rows:
                authors.restore_author(club.id, UUID(row["id"]), str(row["name"]), row["player"])
            continue
        table, count = BY_NAME[name], 0
        for batch in batched((_instance(table, row) for _name, row in named_rows), ROWS_AT_ONCE):
            count += len(table.model._base_manager.bulk_create(batch))
        if table.rows(club.id).count() != count:
            raise _foreign(table)
    return club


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


def _replay(club_id: UUID, progress: Callable[[int], object]) -> None:
    games = Game.objects.filter(club=club_id).annotate(logged=Count("entries")).order_by("id")
    for batch in logs_in_batches(games):
        derived = []
        for game, log in batch:
            fields = {**game_fields(log.state), "logged": game.version}
            state = fields.pop("state")
            if any(getattr(game, name) != value for name, value in fields.items()):
                raise damaged(_("%(game)s does not end as its entries say") % {"game": game})
            Game.objects.filter(id=game.id).update(state=state)
            derived += rows.rows_of(game, log)
        rows.insert(derived)
        progress(len(batch))

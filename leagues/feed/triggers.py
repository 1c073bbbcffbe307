"""The triggers that fill the feed, made from the features' kinds.

They only insert, so writers share no row and never wait for each other here. Like those of
`clubs.base.append_only`, they are lifted for a migration and set after it.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import F, Model, QuerySet, Value
from django.db.models.expressions import RawSQL

from clubs.base.feed import FeedKind, Source, parent
from clubs.models import AppendOnly, Club, Membership, Role
from leagues.feed.kinds import kinds
from leagues.feed.models import FeedEntry

FEED = FeedEntry._meta.db_table
CREATE = {
    "sqlite": ["CREATE TRIGGER {name} {moment} ON {table} WHEN {condition} BEGIN {body} END"],
    "postgresql": [
        "CREATE OR REPLACE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS "
        "$$ BEGIN {body} RETURN {row}; END $$",
        "CREATE TRIGGER {name} {moment} ON {table} FOR EACH ROW WHEN ({condition}) "
        "EXECUTE FUNCTION {name}()",
    ],
}
DROP = {"sqlite": "DROP TRIGGER {name}", "postgresql": "DROP FUNCTION {name} CASCADE"}
INSTALLED = {
    "sqlite": "SELECT name FROM sqlite_master WHERE type = 'trigger' AND name GLOB 'feed_*'",
    "postgresql": "SELECT tgname FROM pg_trigger WHERE tgname ~ '^feed_' "
    "AND pg_table_is_visible(tgrelid)",
}
DIFFERS = {"sqlite": "IS NOT", "postgresql": "IS DISTINCT FROM"}
# A row is listed before it goes, while its club can still be found through it.
MOMENTS = {"INSERT": "AFTER INSERT", "UPDATE": "AFTER UPDATE", "DELETE": "BEFORE DELETE"}
ROWS = {"INSERT": "NEW", "UPDATE": "NEW", "DELETE": "OLD"}


class Trigger(NamedTuple):
    table: str
    moment: str
    row: str
    condition: str


def install(**signal: Any) -> None:
    """Set the triggers unless they are as they should be. Setting them expires every cursor."""
    wanted = _wanted()
    if set(wanted) == _installed() or _has_unapplied_migrations():
        return
    with transaction.atomic(), connection.cursor() as cursor:
        _drop_all()
        for name, parts in wanted.items():
            for statement in CREATE[connection.vendor]:
                cursor.execute(statement.format(name=name, **parts))
        # What was written while they were away is in no entry.
        FeedEntry.objects.all().delete()


def lift(plan: Any = None, **signal: Any) -> None:
    if plan:
        _drop_all()


def _installed() -> set[str]:
    with connection.cursor() as cursor:
        cursor.execute(INSTALLED[connection.vendor])
        return {name for (name,) in cursor.fetchall()}


def _drop_all() -> None:
    with connection.cursor() as cursor:
        for name in sorted(_installed()):
            cursor.execute(DROP[connection.vendor].format(name=name))


def _has_unapplied_migrations() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


@cache
def _wanted() -> dict[str, dict[str, str]]:
    """Each trigger's parts, under a name that changes whenever they do."""
    bodies = defaultdict[Trigger, list[str]](list)
    for kind in kinds():
        for source in _sources(kind):
            for event in source.events:
                table, row = source.model._meta.db_table, ROWS[event]
                trigger = Trigger(table, _moment(source, event), row, _condition(source, event))
                bodies[trigger].append(_listing(kind, source, row))
    club_erased = Trigger(Club._meta.db_table, "AFTER DELETE", "OLD", "TRUE")
    bodies[club_erased].append(f"DELETE FROM {FEED} WHERE club_id = OLD.id;")
    wanted = {}
    for trigger, statements in bodies.items():
        parts = trigger._asdict() | {"body": " ".join(statements)}
        wanted["feed_" + hashlib.sha256(repr(parts).encode()).hexdigest()[:16]] = parts
    return wanted


def _sources(kind: FeedKind) -> Iterator[Source]:
    if issubclass(kind.model, AppendOnly):
        # Anonymising may change such a row's note.
        yield Source(kind.model, "pk", "pk", ("INSERT", "UPDATE"))
    else:
        yield Source(kind.model, "pk", "pk", ("INSERT", "DELETE"))
        yield Source(kind.model, "pk", "pk", ("UPDATE",), quiet=kind.quiet)
    yield from kind.sources
    if kind.switch:
        yield parent(Club, kind.club_path, kind.switch)
    if kind.reader != Role.MEMBER:
        # Whoever gains the role has not heard of these yet.
        yield Source(Membership, kind.club_path, "club", ("UPDATE",), ("role",))


def _moment(source: Source, event: str) -> str:
    """With its columns named, a trigger costs an update of other columns nothing."""
    if event != "UPDATE" or not (source.fields or source.quiet):
        return MOMENTS[event]
    own = [field.name for field in source.model._meta.fields if field.name not in source.quiet]
    columns = (_column(source.model, name) for name in source.fields or own)
    return f"{MOMENTS[event]} OF {', '.join(columns)}"


def _condition(source: Source, event: str) -> str:
    conditions = []
    if event == "UPDATE" and source.fields:
        columns = [_column(source.model, name) for name in source.fields]
        differs = (f"OLD.{column} {DIFFERS[connection.vendor]} NEW.{column}" for column in columns)
        conditions.append(f"({' OR '.join(differs)})")
    if source.when:
        rows = source.model._base_manager.filter(source.when).order_by().values("pk")
        conditions.append(_of_the_row(rows, ROWS[event]).partition(" WHERE ")[2])
    return " AND ".join(conditions) or "TRUE"


def _listing(kind: FeedKind, source: Source, row: str) -> str:
    columns: list[Any] = [F(kind.club_path), Value(kind.name), F(kind.id_field)]
    columns += [F(kind.user_path)] if kind.user_path else []
    objects = kind.rows().filter(source.only).values_list(*columns)
    is_own_row = source.model is kind.model and source.lookup == source.key == "pk"
    if is_own_row and objects.query.count_active_tables() == 1:
        # An import writes rows by the thousand. This spares looking each one up again.
        select = _of_the_row(objects, row)
    else:
        written = RawSQL(f"{row}.{_column(source.model, source.key)}", [])
        select = _sql(objects.filter(**{source.lookup: written}))
    names = ["club_id", "kind", "object_id", "only_for"][: len(columns)]
    return f"INSERT INTO {FEED} ({', '.join(names)}) {select};"


def _of_the_row(query: QuerySet[Any, Any], row: str) -> str:
    """A query of one table, asked of the written row instead."""
    table = connection.ops.quote_name(query.model._meta.db_table)
    return _sql(query).replace(f" FROM {table}", "").replace(f"{table}.", f"{row}.")


def _sql(query: QuerySet[Any, Any]) -> str:
    """A trigger takes no parameters. All values here come from the declarations."""
    sql, values = query.query.sql_with_params()
    return sql % tuple(map(connection.schema_editor().quote_value, values))


def _column(model: type[Model], name: str) -> str:
    field: Any = model._meta.pk if name == "pk" else model._meta.get_field(name)
    return connection.ops.quote_name(field.column)

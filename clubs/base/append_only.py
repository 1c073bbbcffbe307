"""Triggers by which the database itself refuses to change a row of a log or ledger.

They are lifted for a migration and set after it, because SQLite loses a table's triggers when
it alters the table. Deleting is refused only by the models: `flush` must still work.
"""

from typing import Any

from django.apps import apps
from django.db import connections

from clubs.models import AppendOnly

GUARD = {
    "sqlite": [
        "CREATE TRIGGER IF NOT EXISTS {table}_only_grows BEFORE UPDATE ON {table} "
        "BEGIN SELECT RAISE(ABORT, 'these rows only grow'); END"
    ],
    "postgresql": [
        "CREATE OR REPLACE FUNCTION only_grows() RETURNS trigger LANGUAGE plpgsql AS "
        "$$ BEGIN RAISE EXCEPTION 'these rows only grow'; END $$",
        "CREATE OR REPLACE TRIGGER {table}_only_grows BEFORE UPDATE ON {table} "
        "FOR EACH ROW EXECUTE FUNCTION only_grows()",
    ],
}
UNGUARD = {
    "sqlite": ["DROP TRIGGER IF EXISTS {table}_only_grows"],
    "postgresql": ["DROP TRIGGER IF EXISTS {table}_only_grows ON {table}"],
}


def guard(using: str, **signal: Any) -> None:
    _run(GUARD, using)


def unguard(using: str, plan: Any = None, **signal: Any) -> None:
    if plan:
        _run(UNGUARD, using)


def _run(statements: dict[str, list[str]], using: str) -> None:
    connection = connections[using]
    tables = {model._meta.db_table for model in apps.get_models() if issubclass(model, AppendOnly)}
    with connection.cursor() as cursor:
        for table in sorted(tables.intersection(connection.introspection.table_names())):
            for statement in statements[connection.vendor]:
                cursor.execute(statement.format(table=table))

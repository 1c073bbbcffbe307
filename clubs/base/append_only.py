"""Triggers by which the database itself refuses to change a row of a log or ledger.

Only a note may change, so that anonymising can take a name out of it.

They are lifted for a migration and set after it, because SQLite loses a table's triggers when
it alters the table. Deleting is refused only by the models: `flush` must still work.
"""

from typing import Any

from django.apps import apps
from django.db import connections

from clubs.models import AppendOnly

REFUSE = {
    "sqlite": [
        "CREATE TRIGGER IF NOT EXISTS {name} BEFORE UPDATE OF {columns} ON {table} WHEN {when} "
        "BEGIN SELECT RAISE(ABORT, 'these rows only grow'); END"
    ],
    "postgresql": [
        "CREATE OR REPLACE FUNCTION only_grows() RETURNS trigger LANGUAGE plpgsql AS "
        "$$ BEGIN RAISE EXCEPTION 'these rows only grow'; END $$",
        "CREATE OR REPLACE TRIGGER {name} BEFORE UPDATE OF {columns} ON {table} "
        "FOR EACH ROW WHEN ({when}) EXECUTE FUNCTION only_grows()",
    ],
}
DROP = {
    "sqlite": "DROP TRIGGER IF EXISTS {name}",
    "postgresql": "DROP TRIGGER IF EXISTS {name} ON {table}",
}
# A log entry has its note inside its data, as has the entry of an amendment.
MORE_THAN_A_NOTE = {
    "sqlite": "json_remove(OLD.data, '$.note', '$.with.note') "
    "IS NOT json_remove(NEW.data, '$.note', '$.with.note')",
    "postgresql": "(OLD.data - 'note') #- '{with,note}' "
    "IS DISTINCT FROM (NEW.data - 'note') #- '{with,note}'",
}


def guard(using: str, **signal: Any) -> None:
    connection = connections[using]
    with connection.cursor() as cursor:
        for table in _tables(using):
            columns = [
                c.name for c in connection.introspection.get_table_description(cursor, table)
            ]
            fixed = [connection.ops.quote_name(c) for c in columns if c not in ("note", "data")]
            triggers = {f"{table}_only_grows": (", ".join(fixed), "1 = 1")}
            if "data" in columns:
                triggers[f"{table}_keeps_data"] = "data", MORE_THAN_A_NOTE[connection.vendor]
            for name, (watched, when) in triggers.items():
                for each in REFUSE[connection.vendor]:
                    cursor.execute(each.format(name=name, columns=watched, table=table, when=when))


def unguard(using: str, plan: Any = None, **signal: Any) -> None:
    connection = connections[using]
    with connection.cursor() as cursor:
        for table in _tables(using) if plan else ():
            for name in (f"{table}_only_grows", f"{table}_keeps_data"):
                cursor.execute(DROP[connection.vendor].format(name=name, table=table))


def _tables(using: str) -> list[str]:
    tables = {model._meta.db_table for model in apps.get_models() if issubclass(model, AppendOnly)}
    return sorted(tables.intersection(connections[using].introspection.table_names()))

import json

import pytest
from django.db import connection

from tests.operations.processes import Install, Site
from tests.promises.record import inside

pytestmark = pytest.mark.processes
TRIGGERS = {
    "sqlite": "SELECT name FROM sqlite_master WHERE type = 'trigger'",
    "postgresql": "SELECT tgname FROM pg_trigger WHERE NOT tgisinternal",
}
# Signing up the owner is all that the migrated install has done besides.
OWNERS_ROWS = {"clubs_user"}


def describe():
    """Runs inside the install. Generated names and the order of columns make no difference."""
    found, look = {}, connection.introspection
    with connection.cursor() as cursor:
        for table in look.table_names():
            columns = look.get_table_description(cursor, table)
            constraints = look.get_constraints(cursor, table).values()
            cursor.execute(f'SELECT COUNT(*) FROM "{table}"')
            found[table] = {
                "rows": table in OWNERS_ROWS or cursor.fetchone()[0],
                "columns": sorted(map(repr, columns)),
                "constraints": sorted(map(repr, constraints)),
            }
        cursor.execute(TRIGGERS[connection.vendor])
        found["triggers"] = sorted(cursor.fetchall())
    print(json.dumps(found))


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_first_start_gives_the_database_that_the_migrations_give(new_install, database, request):
    empty = {}
    if database == "postgresql":
        empty["DATABASE_URL"] = request.getfixturevalue("postgres").new_database("first_start")
    with Install(**empty) as install:
        Site(install).start().stop()
        started, migrated = (
            inside(each, __name__, "describe()") for each in (install, new_install(database))
        )
    assert started == migrated

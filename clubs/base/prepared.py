"""Statements whose SQL is written once, for every roll and page, and for rows in bulk.

The ORM takes several times longer to write such a statement than the database takes to run it.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]

M = TypeVar("M", bound=models.Model)


def _cursor() -> Any:
    connection: Any = connections[DEFAULT_DB_ALIAS]
    if connection.vendor == "postgresql":
        return connection.preparing_cursor()
    return connection.cursor()


class Given(models.Expression):
    """Stands in a prepared query for the value that each call gives under this name."""

    def __init__(self, name: str, field: "type[models.Field[Any, Any]]" = models.UUIDField) -> None:
        super().__init__(field())
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class Prepared(Generic[M]):
    """A query that is compiled once. It may use `only`, `annotate` and `select_related`."""

    def __init__(self, query: models.QuerySet[M, Any]) -> None:
        # The model's own ordering would only cost time.
        self.query = query.order_by(*query.query.order_by)

    @cached_property
    def _written(self) -> tuple[str, Sequence[Any], Any, dict[int, Any]]:
        compiler: Any = self.query.query.chain().get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        converters = compiler.get_converters([column for column, _sql, _alias in compiler.select])
        return sql, params, compiler, converters

    @cached_property
    def _shape(self) -> tuple[dict[str, int], dict[str, int], list[Any]]:
        """Where a row has its fields and annotations, and what builds its related rows."""
        compiler = self._written[2]
        columns, model = compiler.select, compiler.klass_info
        fields = {columns[place][0].target.attname: place for place in model["select_fields"]}
        related = get_related_populators(model, columns, DEFAULT_DB_ALIAS)
        return fields, compiler.annotation_col_map, related

    def rows(self, **given: object) -> list[list[Any]]:
        """The values of each row, as `values_list` gives them."""
        sql, params, _compiler, converters = self._written
        connection = connections[DEFAULT_DB_ALIAS]
        values = [
            param.output_field.get_db_prep_value(given[param.name], connection)
            if isinstance(param, Given)
            else param
            for param in params
        ]
        with _cursor() as cursor:
            cursor.execute(sql, values)
            rows = [list(row) for row in cursor.fetchall()]
        for row in rows:
            for place, (of_column, column) in converters.items():
                for converter in of_column:
                    row[place] = converter(row[place], column, connection)
        return rows

    def find(self, **given: object) -> M | None:
        """Return the query's only row, or None."""
        if not (found := self.rows(**given)):
            return None
        (fields, annotations, related), values = self._shape, found[0]
        own = [values[place] for place in fields.values()]
        row = self.query.model.from_db(DEFAULT_DB_ALIAS, fields.keys(), own)
        vars(row).update({name: values[place] for name, place in annotations.items()})
        for each in related:
            each.populate(values, row)
        return row


def insert(model: type[M], rows: Sequence[M]) -> None:
    """Like `bulk_create`, but ids that the database counts are not read back."""
    columns = columns_of(model)
    insert_values(model, [[getattr(row, column) for column in columns] for row in rows])
    for row in rows:
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def columns_of(model: type[models.Model]) -> list[str]:
    """List the model's fields in order, without an id that the database counts."""
    return [field.attname for field in _given_fields(model)]


def insert_values(model: type[models.Model], rows: Sequence[Sequence[Any]]) -> None:
    """Each row has a value for each of `columns_of`. That spares making model instances."""
    insert_converted(model, convert(model, rows))


def convert(model: type[models.Model], rows: Sequence[Sequence[Any]]) -> list[list[Any]]:
    """Convert values for the database. This needs no lock, and takes longer than storing."""
    connection, fields = connections[DEFAULT_DB_ALIAS], _given_fields(model)
    return [
        [
            field.get_db_prep_save(value, connection)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in rows
    ]


def insert_converted(model: type[models.Model], values: Sequence[Sequence[Any]]) -> None:
    if not values:
        return
    fields = _given_fields(model)
    columns = ", ".join(f'"{field.column}"' for field in fields)
    places = ", ".join(["%s"] * len(fields))
    sql = f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({places})'
    with _cursor() as cursor:
        if len(values) == 1:
            cursor.execute(sql, values[0])
        else:
            cursor.executemany(sql, values)


@cache
def _given_fields(model: type[models.Model]) -> list[Any]:
    return [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]


def update(row: models.Model, values: dict[str, Any]) -> None:
    """Sets these fields, on the row and in the database."""
    connection, meta = connections[DEFAULT_DB_ALIAS], row._meta
    vars(row).update(values)
    fields = [field for field in meta.concrete_fields if field.attname in values]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    with _cursor() as cursor:
        cursor.execute(
            f'UPDATE "{meta.db_table}" SET {columns} WHERE "{meta.pk.column}" = %s',
            [f.get_db_prep_save(getattr(row, f.attname), connection) for f in [*fields, meta.pk]],
        )

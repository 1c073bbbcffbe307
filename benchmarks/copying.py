"""Copies settled evenings inside the database: games, logs, derived rows, tallies and ledger."""

import uuid
from collections.abc import Iterable
from functools import cache
from typing import Any

from django.db import connection, models

from games.models import Entry, Evening, Game
from games.rows import DERIVED
from leagues.money.models import LedgerEntry
from leagues.seasons.models import DayCounts


def copy_evenings(pairs: Iterable[tuple[Evening, Evening]]) -> None:
    """From the first of each pair to the second, which is empty. Needs a transaction."""
    games_of = cache(lambda evening: list(evening.games.order_by("number")))
    copies = []
    for played, empty in pairs:
        tally = DayCounts.objects.get(club=played.club, date=played.date)
        DayCounts.objects.create(
            club=empty.club, date=empty.date, evening=tally.evening, by_facts=tally.by_facts
        )
        for game in games_of(played):
            ids = map(_stored, (game.id, uuid.uuid4(), empty.id))
            copies.append((len(copies), *ids, str(empty.date)))

    id_type = Game._meta.pk.db_type(connection)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # Checking millions of copied foreign keys would take most of the time.
            cursor.execute("SET LOCAL session_replication_role = replica")
        cursor.execute(
            f"CREATE TEMP TABLE copies "
            f"(place integer, old {id_type}, new {id_type}, onto {id_type}, day date)"
        )
        cursor.executemany("INSERT INTO copies VALUES (%s, %s, %s, %s, %s)", copies)
        cursor.execute(_copying(Game, "id", evening_id="onto"))
        cursor.execute(_copying(Entry, "game_id", "number", id=_own("id")))
        for model in DERIVED:
            cursor.execute(_copying(model, "game_id"))
        cursor.execute(_copying(LedgerEntry, "source", date="day", uuid=_own("uuid")))


def _own(column: str) -> str:
    """SQL for a copy's own id: half of it from its new game, and half from the original."""
    halves = f"substr(CAST(new AS text), 1, 18) || substr(CAST({column} AS text), 19)"
    return f"CAST({halves} AS {Game._meta.pk.db_type(connection)})"


def _stored(id: uuid.UUID) -> Any:
    return Game._meta.pk.get_db_prep_value(id, connection)


def _copying(model: type[models.Model], game: str, order: str = "id", **changed: str) -> str:
    """`game` is the column that holds the game's id, and `changed` gives SQL for other columns."""
    columns = [field.column for field in model._meta.fields if not field.primary_key]
    values = {column: f'"{column}"' for column in columns} | {game: "new"} | changed
    names, table = ", ".join(f'"{column}"' for column in values), model._meta.db_table
    return (
        f"INSERT INTO {table} ({names}) SELECT {', '.join(values.values())} "
        f'FROM copies JOIN {table} ON "{game}" = old ORDER BY place, {order}'
    )

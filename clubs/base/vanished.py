"""Tells when a write failed because its club, or a row that it read, was deleted meanwhile."""

import sqlite3

from django.core.exceptions import ObjectDoesNotExist
from psycopg.errors import ForeignKeyViolation


def met_a_deletion(error: BaseException) -> bool:
    cause = error.__cause__
    if isinstance(cause, sqlite3.IntegrityError):
        return cause.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY
    return isinstance(cause, ForeignKeyViolation) or isinstance(error, ObjectDoesNotExist)

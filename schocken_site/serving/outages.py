"""A database that is away, busy or out of space gives a 503, and a deletion midway a 404."""

import errno
import logging
import sqlite3
from collections.abc import Callable

import psycopg
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from rest_framework.permissions import SAFE_METHODS

from clubs.base.access import absent
from clubs.base.api.errors import error_body
from clubs.base.refusals import Refused
from clubs.base.vanished import met_a_deletion

logger = logging.getLogger(__name__)

RETRY_AFTER = 2

SQLITE_AWAY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)
# SQLSTATE: connection, deadlock, resources, shutdown or timeout, lock wait, read-only standby.
POSTGRESQL_AWAY = ("08", "40", "53", "57", "55P03", "25006")


class Outage(Refused):
    status = 503
    retry_after = RETRY_AFTER


def outage_of(error: BaseException) -> Outage | None:
    """None for an error that waiting does not mend, such as a mistake in a query."""
    cause = error.__cause__ if isinstance(error, DatabaseError | InterfaceError) else error
    if isinstance(cause, sqlite3.Error):
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        full, away = code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR), code in SQLITE_AWAY
    elif isinstance(cause, psycopg.Error):
        state = cause.sqlstate or ""
        lost = not state and isinstance(cause, psycopg.OperationalError | psycopg.InterfaceError)
        full, away = state == "53100", lost or state.startswith(POSTGRESQL_AWAY)
    else:
        full = isinstance(cause, OSError) and cause.errno in (errno.ENOSPC, errno.EDQUOT)
        away = False
    if full:
        detail = _("The server's disk is full or faulty, so this was not saved. Tell its operator.")
        return Outage("disk_full", detail)
    if away:
        detail = _("The database cannot be reached just now. Try again in a moment.")
        return Outage("database_unavailable", detail)
    return None


def answer_with(request: HttpRequest, refusal: Refused) -> HttpResponse:
    """As the API's error or as a page, without asking the database who is there."""
    response: HttpResponse
    if request.path_info.startswith("/api/"):
        response = JsonResponse(error_body([refusal]), status=refusal.status)
    else:
        words = {"heading": _("That did not work"), "advice": refusal.detail}
        response = HttpResponse(render_to_string("ui/mishap.html", words), status=refusal.status)
    if refusal.retry_after:
        response["Retry-After"] = refusal.retry_after
    return response


class AnswerOutages:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if request.method not in SAFE_METHODS and met_a_deletion(error):
            logger.warning("A request lost a row to a deletion.", exc_info=error)
            return answer_with(request, absent())
        outage = outage_of(error)
        if outage is None:
            return None
        logger.error("%s: %s", outage.code, " ".join(str(error).split()))
        return answer_with(request, outage)

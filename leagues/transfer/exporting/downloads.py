"""The files that the API and the pages hand out."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import IO

from django.db.models import Min
from django.http import FileResponse
from django.utils.text import slugify
from django.utils.translation import gettext as _

from clubs.base.access import require, require_same_club
from clubs.base.refusals import Invalid
from clubs.base.snapshot import snapshot
from clubs.models import Club, Player, Role, User
from leagues.money.models import LedgerEntry, Voucher
from leagues.money.services.statements import check_span
from leagues.seasons.models import Season
from leagues.settlement.services import wait_until_settled
from leagues.transfer.archive.export import write_archive
from leagues.transfer.exporting.games import games_sheet
from leagues.transfer.exporting.reports import cash_sheet, standings_sheet, statement_sheet
from leagues.transfer.exporting.sheets import CONTENT_TYPES, Sheet, write_sheet

TABLES = ("standings", "games", "statement", "cash-report")


@dataclass(frozen=True)
class Scope:
    season: Season | None = None
    player: Player | None = None
    first: date | None = None
    last: date | None = None


def table_download(
    user: User | None, club: Club, table: str, kind: str, scope: Scope
) -> FileResponse:
    require(user, club.id, Role.MEMBER)
    require_same_club(club.id, season=scope.season, player=scope.player)
    fresh = wait_until_settled(club.id)

    def write(target: IO[bytes]) -> None:
        if table == "standings":
            write_sheet(standings_sheet(club.id, scope.season), kind, target)
            return
        with snapshot():
            write_sheet(_dated_sheet(club, table, scope), kind, target)

    about = scope.player if table == "statement" else None
    name = _file_name(club, table, about or "", scope.season or "")
    response = _download(write, f"{name}.{kind}", CONTENT_TYPES[kind])
    response["Up-To-Date"] = "true" if fresh else "false"
    return response


def archive_download(user: User | None, club: Club) -> FileResponse:
    name = f"{_file_name(club, club.today())}.jsonl.gz"
    return _download(lambda target: write_archive(user, club.id, target), name, "application/gzip")


def _dated_sheet(club: Club, table: str, scope: Scope) -> Sheet:
    first = scope.first or (scope.season.starts_on if scope.season else None)
    last = scope.last or (scope.season.ends_on if scope.season else None)
    check_span(first or date.min, last or date.max)
    if table == "games":
        return games_sheet(club.id, first or date.min, last or date.max)
    first = first or min(_first_booking(club), last or date.max)
    if table == "cash-report":
        return cash_sheet(club.id, first, last or max(first, club.today()))
    if scope.player is None:
        raise Invalid("required", _("Say whose statement it is."), "player")
    return statement_sheet(scope.player, first, last)


def _first_booking(club: Club) -> date:
    books = (LedgerEntry.objects.filter(club=club), Voucher.objects.filter(club=club))
    days: list[date] = [rows.aggregate(day=Min("date"))["day"] or club.today() for rows in books]
    return min(days)


def _file_name(*parts: object) -> str:
    return slugify(" ".join(map(str, parts)), allow_unicode=True)[:100]


def _download(write: Callable[[IO[bytes]], None], name: str, content_type: str) -> FileResponse:
    """By way of the disk, so that a failure sends no half file and a slow phone holds no query."""
    spool = tempfile.TemporaryFile()  # noqa: SIM115  (the response closes it)
    try:
        write(spool)
    except BaseException:
        spool.close()
        raise
    spool.seek(0)
    response = FileResponse(spool, as_attachment=True, filename=name, content_type=content_type)
    response["Cache-Control"] = "private, no-store"
    return response

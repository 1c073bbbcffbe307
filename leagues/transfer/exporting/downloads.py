"""The files that the API and the pages hand out."""

import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import IO

from django.db.models import Min
from django.http import FileResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.base.access import require, require_same_club
from clubs.base.archive import downloaded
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
from leagues.transfer.exporting.sheets import CONTENT_TYPES, ExportedTable, csv_lines, write_xlsx

# With the word for each in a file's name.
TABLES = {
    "standings": gettext_lazy("Standings"),
    "games": gettext_lazy("Games"),
    "statement": gettext_lazy("Statement"),
    "cash-report": gettext_lazy("Cash report"),
}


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
    make_sheet = _sheet_maker(club, table, scope)
    about = scope.player if table == "statement" else None
    name = f"{_file_name(club, TABLES[table], about or '', scope.season or '')}.{kind}"

    def lines() -> Iterator[bytes]:
        with snapshot():
            yield from csv_lines(make_sheet())

    def write(target: IO[bytes]) -> None:
        with snapshot():
            write_xlsx(make_sheet(), target)

    response = _download(lines() if kind == "csv" else _spooled(write), name, CONTENT_TYPES[kind])
    response["Up-To-Date"] = "true" if fresh else "false"
    return response


def archive_download(user: User | None, club: Club) -> FileResponse:
    require(user, club.id, Role.OWNER)
    wait_until_settled(club.id)
    file = _spooled(lambda target: write_archive(user, club.id, target))
    downloaded.send(Club, club_id=club.id)
    return _download(file, f"{_file_name(club, club.today())}.jsonl.gz", "application/gzip")


def _sheet_maker(club: Club, table: str, scope: Scope) -> Callable[[], ExportedTable]:
    """Refuses now what it must: once the download has begun, it is too late."""
    if table == "standings":
        sheet = standings_sheet(club.id, scope.season)
        return lambda: sheet
    first = scope.first or (scope.season.starts_on if scope.season else None)
    last = scope.last or (scope.season.ends_on if scope.season else None)
    check_span(first or date.min, last or date.max)
    if table == "games":
        return partial(games_sheet, club.id, first or date.min, last or date.max)
    first = first or min(_first_booking(club), last or date.max)
    if table == "cash-report":
        return partial(cash_sheet, club.id, first, last)
    if scope.player is None:
        raise Invalid("required", _("Say whose statement it is."), "player")
    return partial(statement_sheet, scope.player, first, last)


def _first_booking(club: Club) -> date:
    books = (LedgerEntry.objects.filter(club=club), Voucher.objects.filter(club=club))
    days: list[date] = [rows.aggregate(day=Min("date"))["day"] or club.today() for rows in books]
    return min(days)


def _file_name(*parts: object) -> str:
    return slugify(" ".join(map(str, parts)), allow_unicode=True)[:100]


def _spooled(write: Callable[[IO[bytes]], None]) -> IO[bytes]:
    """A zipped file is written whole first, so that a failure is answered as one."""
    spool = tempfile.TemporaryFile()  # noqa: SIM115  (the response closes it)
    try:
        write(spool)
    except BaseException:
        spool.close()
        raise
    spool.seek(0)
    return spool


def _download(content: IO[bytes] | Iterator[bytes], name: str, content_type: str) -> FileResponse:
    response = FileResponse(content, content_type=content_type)
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    response["Cache-Control"] = "private, no-store"
    return response

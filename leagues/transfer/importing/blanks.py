"""Workbooks to fill in, for a club whose own sheet fits no layout."""

import io

from django.http import FileResponse
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from clubs.base.access import absent, require
from clubs.models import Club, Role, User
from clubs.people.services import players_of
from leagues.transfer.services import CONTENT_TYPES, ExportedTable, file_of

BLANKS = {
    "games": _("Games"),
    "losses": _("Games lost by evening"),
    "balances": _("Opening balances"),
}


def blank_workbook(user: User | None, club: Club, kind: str) -> FileResponse:
    require(user, club.id, Role.OWNER)
    if kind not in BLANKS:
        raise absent()
    members = players_of(club.id).filter(active=True, guest=False, anonymised_at=None)
    names, title = [player.name for player in members], str(BLANKS[kind])
    date = pgettext("read by the importer", "Date")
    if kind == "games":
        players = names or [pgettext("read by the importer", "Players")]
        header = [date, pgettext("read by the importer", "Loser"), *players]
        sheet = ExportedTable(title, [*header, pgettext("read by the importer", "Guests")], [])
    elif kind == "losses":
        sheet = ExportedTable(title, [date, *names], [])
    else:
        header = [
            pgettext("read by the importer", "Name"),
            pgettext("read by the importer", "Owes (€)"),
            pgettext("read by the importer", "Credit (€)"),
        ]
        sheet = ExportedTable(title, header, [[name] for name in names])
    content, name = io.BytesIO(file_of(sheet, "xlsx")), f"{slugify(title)}.xlsx"
    return FileResponse(
        content, as_attachment=True, filename=name, content_type=CONTENT_TYPES["xlsx"]
    )

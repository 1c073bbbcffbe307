"""Workbooks to fill in, for a club whose own sheet fits no layout."""

from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from clubs.base.access import require
from clubs.models import Club, Role, User
from clubs.people.services import players_of
from leagues.transfer.services import ExportedTable, file_of

BLANKS = {
    "games": _("Games"),
    "losses": _("Games lost by evening"),
    "balances": _("Opening balances"),
}


def blank_workbook(user: User | None, club: Club, kind: str) -> tuple[str, bytes]:
    """Return a file's name and content. `kind` is a key of `BLANKS`."""
    require(user, club.id, Role.OWNER)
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
    return f"{slugify(title)}.xlsx", file_of(sheet, "xlsx")

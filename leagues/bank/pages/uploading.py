"""Taking a statement in, and asking what the columns of an unknown CSV are."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.base.refusals import Invalid, Refused
from clubs.models import Role
from clubs.sheets.picker import Control, Picker, ShownColumn, ShownRow
from clubs.sheets.tables import letter
from clubs.ui.visits import Visit, club_page
from leagues.bank.mapping import columns_in
from leagues.bank.reading.columns import Column, Layout, UnknownColumns, UnreadableLine
from leagues.bank.reading.files import read_files
from leagues.bank.services import statements

ROWS_SHOWN, COLUMNS_SHOWN = 5, 40


@require_POST
@club_page(Role.TREASURER)
def upload(visit: Visit) -> HttpResponse:
    """A known file is stored at once. One whose columns were picked is shown first."""
    request = visit.request
    statements.account_of(visit.user, visit.club)
    context: dict[str, Any] = {"section": "money"}
    try:
        if "file" not in request.FILES:
            raise Invalid("required", _("Choose the file that your bank gave you."))
        data = request.FILES["file"].read()  # type: ignore[union-attr]
        columns = columns_in(request.POST.get("mapping", ""))
        if columns and "store" not in request.POST:
            read = read_files(data, columns)[0][0]
            if read.layout:
                context |= {"picker": _picker(read.layout), "lines": read.lines[-ROWS_SHOWN:]}
                return visit.render("bank/upload.html", context)
        messages.success(request, _told(statements.upload(visit.user, visit.club, data, columns)))
        return redirect("web:bank", visit.club.pk)
    except UnknownColumns as refusal:
        context["picker"] = _picker(refusal.layout)
    except Refused as refusal:
        context["problem"] = refusal.detail
        if isinstance(refusal, UnreadableLine):
            context["picker"] = _picker(refusal.layout)
    return visit.render("bank/upload.html", context)


def _picker(layout: Layout) -> Picker:
    meanings = layout.meanings[:COLUMNS_SHOWN]
    columns = [
        ShownColumn(
            layout.header[n],
            [Control(("columns", letter(n)), layout.header[n] or letter(n), meaning, list(Column))],
        )
        for n, meaning in enumerate(meanings)
    ]
    rows = [
        ShownRow(row.key, None, [row[n] for n in range(len(meanings))])
        for row in layout.rows[:ROWS_SHOWN]
    ]
    return Picker(columns, rows, len(layout.rows) - len(rows))


def _told(done: statements.Uploaded) -> str:
    sentences = [
        (done.new, _("New lines: %(count)s.")),
        (done.already_there, _("Known already: %(count)s.")),
        (done.in_doubt, _("Perhaps known: %(count)s.")),
        (done.of_other_accounts, _("Of other accounts, and left out: %(count)s.")),
    ]
    told = " ".join(text % {"count": count} for count, text in sentences if count)
    return told or _("This statement has no booked lines.")

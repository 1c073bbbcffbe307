"""Bringing a club's records in, and taking them out."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from clubs.base.access import absent, require_role
from clubs.base.refusals import Refused
from clubs.models import Role
from clubs.sheets.picker import prompts_for
from clubs.ui.visits import Visit, club_page, refusals_as_messages
from leagues.money.services.units import format_amount, unit_names
from leagues.transfer.exporting.downloads import Scope, archive_download, table_download
from leagues.transfer.importing import services, taking_back
from leagues.transfer.importing.blanks import BLANKS, blank_workbook
from leagues.transfer.importing.plans import ImportPlan, Options
from leagues.transfer.models import Import
from leagues.transfer.pages.forms import DownloadForm, ImportForm
from leagues.transfer.pages.mapping import answers_shown, sheets_shown
from leagues.transfer.reading.mapping import read_mapping

GAMES_SHOWN, DEBTS_SHOWN = 5, 200


@require_http_methods(["GET", "HEAD", "POST"])
@club_page()
def records(visit: Visit) -> HttpResponse:
    request = visit.request
    if request.method != "POST":
        return _page(visit)
    require_role(visit.role, Role.OWNER)
    form = ImportForm(request.POST, request.FILES)
    if not form.is_valid():
        return _page(visit, 400, form=form)
    fields = dict(form.cleaned_data)
    upload = fields.pop("file")
    try:
        fields["mapping"] = read_mapping(fields["mapping"] or "{}")
        data, options = upload.read(), Options(**fields)
        if "store" not in request.POST:
            return _preview(visit, form, services.preview(visit.user, visit.club, data, options))
        record = Import(club=visit.club, file_name=upload.name)
        plan = services.run_import(visit.user, record, data, options)
    except services.HasProblems as refusal:
        return _preview(visit, form, refusal.plan, refusal.status)
    except Refused as refusal:
        form.add_error(None, refusal.detail)
        return _page(visit, refusal.status, form=form)
    counts = {"games": len(plan.games), "balances": len(plan.balances)}
    messages.success(
        request, _("Imported. Games: %(games)s, opening balances: %(balances)s.") % counts
    )
    return redirect("web:records", visit.club.pk)


def _preview(visit: Visit, form: ImportForm, plan: ImportPlan, status: int = 200) -> HttpResponse:
    units, name = unit_names(visit.club.pk), plan.name_for
    return _page(
        visit,
        status,
        form=form,
        plan=plan,
        prompts=prompts_for(plan.questions),
        sheets=sheets_shown(plan),
        answers=answers_shown(plan),
        left_out=[note for note in plan.notes if note.code.endswith("_left_out")],
        notes=[note for note in plan.notes if not note.code.endswith("_left_out")],
        first_games=[
            (row.day, name(row.loser), list(map(name, row.players)))
            for row in (game.row for game in plan.games[:GAMES_SHOWN])
        ],
        owed=[
            (each, *(format_amount(sum, each.unit, units) for sum in (each.before, each.after)))
            for each in plan.owed[:DEBTS_SHOWN]
        ],
    )


def _page(visit: Visit, status: int = 200, **context: Any) -> HttpResponse:
    imports = Import.objects.filter(club=visit.club).defer("also_holds")
    usual = {
        "section": "home",
        "form": ImportForm(),
        "blanks": BLANKS,
        "download": DownloadForm(visit.club, initial={"player": visit.player}),
        "imports": imports if visit.is_owner else [],
    }
    return visit.render("transfer/records.html", usual | context, status)


@require_POST
@club_page(Role.OWNER)
def take_back(visit: Visit, record: UUID) -> HttpResponse:
    found = Import.objects.filter(club=visit.club, id=record).first()
    if found is None:
        raise absent()
    with refusals_as_messages(visit.request):
        taking_back.take_back(visit.user, found)
        messages.success(visit.request, _("The import was taken back."))
    return redirect("web:records", visit.club.pk)


@require_GET
@club_page(Role.OWNER)
def blank(visit: Visit, name: str) -> HttpResponseBase:
    return blank_workbook(visit.user, visit.club, name)


@require_GET
@club_page()
def download(visit: Visit) -> HttpResponseBase:
    form = DownloadForm(visit.club, visit.request.GET)
    if form.is_valid():
        chosen = form.cleaned_data
        scope = Scope(chosen["season"], chosen["player"])
        try:
            return table_download(visit.user, visit.club, chosen["table"], chosen["kind"], scope)
        except Refused as refusal:
            form.add_error("player" if refusal.attr == "player" else "table", refusal.detail)
    return _page(visit, 400, download=form)


@require_GET
@club_page(Role.OWNER)
def archive(visit: Visit) -> HttpResponseBase:
    return archive_download(visit.user, visit.club)

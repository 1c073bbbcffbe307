"""The owner's page for a season's points: templates, lines as sentences, and a preview."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from clubs.base.refusals import Refused
from clubs.models import Role
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, club_page
from games.services import rules_of
from leagues.events.fines import fine_type_names
from leagues.events.words import Words
from leagues.seasons.formulas import Formula, json_of
from leagues.seasons.models import Scoring, Season
from leagues.seasons.pages.formula_forms import FormulaForms
from leagues.seasons.pages.managing import to_its_table
from leagues.seasons.pages.points import writer_for
from leagues.seasons.presets import PRESETS, templates
from leagues.seasons.services import preview, seasons, tables
from leagues.seasons.services.guard import season_closed


@require_http_methods(["GET", "HEAD", "POST"])
@club_page(Role.OWNER)
def edit(visit: Visit, season: UUID) -> HttpResponse:
    request, club, sent = visit.request, visit.club, post_data(visit.request)
    found = get_object_or_404(club.seasons, pk=season)
    if found.closed and sent is None:
        messages.error(request, season_closed(found.name).detail)
        return redirect("web:edit_season", club.pk, season)
    words, scoring_now = Words(club.hand_names, fine_type_names(club.pk)), found.scoring
    offered = templates(rules_of(club), words.fine_types)
    template = offered.get(request.GET.get("template", ""))
    shown = template.formula if template else json_of(found)
    forms = FormulaForms(sent, shown, words, club.depth)
    context = {"section": "season", "season": found, "forms": forms}
    context |= {"templates": offered, "template": template}
    if sent is None or forms.is_valid():
        try:
            _score_by(found, shown if sent is None else forms.formula())
            if sent and "save" in sent:
                seasons.save_season(visit.user, found)
                messages.success(request, _("Saved."))
                return to_its_table(found)
            context |= _comparison(preview.preview(visit.user, found), scoring_now, found)
        except Refused as refusal:
            if sent is None:
                raise
            forms.show(refusal)
    return visit.render("seasons/formula.html", context, 200 if "rows" in context else 400)


def _score_by(season: Season, formula: dict[str, Any]) -> None:
    """A formula that is one of the named scorings keeps that name, and its way of being shown."""
    season.scoring, season.formula, season.weights = Scoring.FORMULA, formula, {}
    seasons.check_terms(season)
    for scoring, preset in PRESETS.items():
        if Formula.of(preset) == Formula.of(json_of(season)):
            season.scoring, season.formula = scoring, None
            return


def _comparison(seen: preview.TablePreview, scoring_now: str, season: Season) -> dict[str, Any]:
    write_now, write = writer_for(scoring_now), writer_for(season.scoring)
    now = {row.player: (row.rank, write_now(row.points)) for row in seen.now}
    return {
        "rows": [
            (row, write(row.points), *now.get(row.player, (None, ""))) for row in seen.results
        ],
        "whole": seen.whole,
        "most_evenings": preview.MOST_EVENINGS,
        "up_to_date": seen.up_to_date,
        "scoring": tables.explain_scoring(season),
    }

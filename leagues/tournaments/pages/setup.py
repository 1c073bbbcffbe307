"""A saved tournament's plan, its links, its house rules and a stage's own points."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from clubs.base.addresses import url_if_phones_reach
from clubs.base.refusals import Refused
from clubs.models import Role
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, refusals_on
from games.forms import EveryRuleForm
from leagues.events.words import Words
from leagues.seasons.formulas import json_of
from leagues.seasons.models import Season
from leagues.seasons.pages.formula_forms import FormulaForms
from leagues.tournaments.models import Link, Tournament
from leagues.tournaments.pages.decorators import back_to, show, tournament_page
from leagues.tournaments.pages.planning import forecast_if_possible
from leagues.tournaments.pages.stage_forms import OF_SCORING
from leagues.tournaments.services import links
from leagues.tournaments.services.tables import rules_of
from leagues.tournaments.services.tournaments import save_tournament
from leagues.tournaments.stages import Stage, in_words, stages_of


def links_of(request: HttpRequest, tournament: Tournament) -> dict[str, str]:
    """Return the open links by their kind. Where phones reach no address, they are only paths."""
    found = tournament.links.all()
    return {link.kind: url_if_phones_reach(request, link.path) or link.path for link in found}


@require_safe
@tournament_page()
def overview(visit: Visit, tournament: Tournament) -> HttpResponse:
    entrants = tournament.entrants.filter(withdrawn=False).count()
    context = {
        "tab": "setup",
        "stages": [(stage.kind, in_words(stage)) for stage in stages_of(tournament)],
        "expected": entrants,
        "forecast": forecast_if_possible(tournament, entrants),
        "links": links_of(visit.request, tournament),
        "is_drawn": tournament.sessions.exists(),
    }
    return show(visit, tournament, "setup", context)


@require_POST
@tournament_page(Role.OWNER)
def link(visit: Visit, tournament: Tournament, kind: str) -> HttpResponse:
    if kind not in Link.Kind.values:
        raise Http404
    if "close" in visit.request.POST:
        links.close_link(visit.user, tournament, kind)
        messages.success(visit.request, _("The link shows nothing any more."))
    else:
        links.open_link(visit.user, tournament, kind)
    response = back_to("setup", tournament)
    response["Location"] += f"#{kind}"
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@tournament_page(Role.OWNER)
def house_rules(visit: Visit, tournament: Tournament) -> HttpResponse:
    form = EveryRuleForm(rules_of(tournament), visit.club.hand_names, post_data(visit.request))
    if form.is_valid():
        with refusals_on(form):
            tournament.house_rules = form.house_rules()
            save_tournament(visit.user, tournament)
            messages.success(visit.request, _("Saved."))
            return back_to("setup", tournament)
    return show(visit, tournament, "house_rules", {"form": form}, 400 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@tournament_page(Role.OWNER)
def points(visit: Visit, tournament: Tournament, number: int) -> HttpResponse:
    stage = dict(enumerate(tournament.stages, 1)).get(number)
    if stage is None or stage["kind"] != "points":
        raise Http404
    sent, club = post_data(visit.request), visit.club
    scored = Stage.of(stage)
    shown = json_of(Season(scoring=scored.scoring, formula=scored.formula, weights=scored.weights))
    forms = FormulaForms(sent, shown, Words(club.hand_names, {}), club.depth)
    for name in ("evening_places", "evening_rest"):
        del forms.ranking.fields[name]
    if sent is not None and forms.is_valid():
        try:
            kept = {key: value for key, value in stage.items() if key not in OF_SCORING}
            tournament.stages[number - 1] = {**kept, "formula": forms.formula()}
            save_tournament(visit.user, tournament)
            messages.success(visit.request, _("Saved."))
            return back_to("setup", tournament)
        except Refused as refusal:
            forms.show(refusal)
    context = {"forms": forms, "number": number, "has_errors": sent is not None}
    return show(visit, tournament, "points", context, 200 if sent is None else 400)

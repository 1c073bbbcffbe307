"""The club's tournaments, and the owner's way from a template to a saved one."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from clubs.base.forms import SAVED_BEFORE, SentOnce, show_refusal
from clubs.base.refusals import Refused
from clubs.models import Role
from clubs.ui.forms import DayInput, post_data
from clubs.ui.visits import Visit, club_page, refusals_as_messages
from leagues.tournaments.forecast import Forecast, forecast
from leagues.tournaments.forms import TournamentForm
from leagues.tournaments.models import MOST_ENTRANTS, Series, Tournament
from leagues.tournaments.pages.decorators import back_to, show, tournament_page
from leagues.tournaments.pages.stage_forms import StageForms
from leagues.tournaments.presets import templates
from leagues.tournaments.services.tables import rules_of
from leagues.tournaments.services.tournaments import delete_tournament, save_tournament
from leagues.tournaments.stages import checked_stages

USUAL_ENTRANTS = 40
A_PAGE = 30


class ExpectedForm(forms.Form):
    expected = forms.IntegerField(
        label=_("How many players do you expect?"),
        min_value=2,
        max_value=MOST_ENTRANTS,
        required=False,
    )


class TournamentPageForm(SentOnce, ExpectedForm, TournamentForm):
    class Meta(TournamentForm.Meta):
        widgets = {"date": DayInput()}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        series = Series.objects.filter(club=self.instance.club)
        if series.exists():
            self.fields["series"].queryset = series  # type: ignore[attr-defined]
        else:
            del self.fields["series"]


@require_safe
@club_page()
def index(visit: Visit) -> HttpResponse:
    tournaments = visit.club.tournaments.order_by("-date", "-created_at")
    page = Paginator(tournaments, A_PAGE).get_page(visit.request.GET.get("page"))
    if visit.is_owner and not page.paginator.count:
        return redirect("web:tournament_templates", visit.club.pk)
    context = {"section": "home", "page": page, "series": Series.objects.filter(club=visit.club)}
    return visit.render("tournaments/index.html", context)


@require_safe
@club_page(Role.OWNER)
def choose_template(visit: Visit) -> HttpResponse:
    form = ExpectedForm({"expected": visit.request.GET.get("expected", USUAL_ENTRANTS)})
    expected = _expected(form, USUAL_ENTRANTS)
    offered = [(key, one, forecast(one.stages, expected)) for key, one in templates().items()]
    context = {"section": "home", "form": form, "offered": offered, "expected": expected}
    return visit.render("tournaments/templates.html", context)


def _expected(form: ExpectedForm, otherwise: int) -> int:
    return (form.cleaned_data["expected"] if form.is_valid() else None) or otherwise


@require_http_methods(["GET", "HEAD", "POST"])
@club_page(Role.OWNER)
def new(visit: Visit) -> HttpResponse:
    query, offered = visit.request.GET, templates()
    template = offered.get(query.get("template", "")) or next(iter(offered.values()))
    tournament = Tournament(club=visit.club, date=visit.club.today(), stages=template.stages)
    return _edit(visit, tournament, _expected(ExpectedForm(query), USUAL_ENTRANTS))


@require_http_methods(["GET", "HEAD", "POST"])
@tournament_page(Role.OWNER)
def edit(visit: Visit, tournament: Tournament) -> HttpResponse:
    entrants = tournament.entrants.filter(withdrawn=False).count()
    return _edit(visit, tournament, entrants if entrants > 1 else USUAL_ENTRANTS)


def forecast_if_possible(tournament: Tournament, entrants: int) -> Forecast | None:
    """Return None for a number of entrants that leaves somebody alone at a table."""
    try:
        return forecast(tournament.stages, entrants)
    except Refused:
        return None


def _edit(visit: Visit, tournament: Tournament, expected: int) -> HttpResponse:
    sent, is_new = post_data(visit.request), tournament._state.adding
    is_saving = sent is not None and "save" in sent
    form = TournamentPageForm(sent, instance=tournament, initial={"expected": expected})
    # Nobody needs a name to see what the stages make.
    form.fields["name"].required = is_saving
    stages = StageForms(sent, tournament.stages, rules_of(tournament))
    outlook = forecast_if_possible(tournament, expected) if sent is None else None
    if sent is not None and all([form.is_valid(), stages.is_valid()]):
        try:
            tournament.stages = checked_stages(stages.as_json())
            if is_saving:
                return _save(visit, form, is_new=is_new)
            expected = _expected(form, expected)
            outlook = forecast(tournament.stages, expected)
        except Refused as refusal:
            if not stages.show(refusal):
                show_refusal(form, refusal)
    has_errors = bool(form.errors or any(each.errors for each in stages.forms))
    context = {"form": form, "stages": stages, "forecast": outlook, "expected": expected}
    context |= {"is_new": is_new, "has_errors": has_errors}
    return show(visit, tournament, "edit", context, 400 if has_errors else 200)


def _save(visit: Visit, form: TournamentPageForm, *, is_new: bool) -> HttpResponse:
    tournament = form.instance
    if not is_new:
        save_tournament(visit.user, tournament)
    elif not form.store_once(tournament, lambda: save_tournament(visit.user, tournament)):
        messages.info(visit.request, SAVED_BEFORE)
        return back_to("entrants", tournament)
    messages.success(visit.request, _("Saved."))
    return back_to("entrants" if is_new else "setup", tournament)


@require_POST
@tournament_page(Role.OWNER)
def delete(visit: Visit, tournament: Tournament) -> HttpResponse:
    with refusals_as_messages(visit.request):
        delete_tournament(visit.user, tournament)
        messages.success(visit.request, _("The tournament is deleted."))
        return redirect("web:tournaments", visit.club.pk)
    return back_to("setup", tournament)

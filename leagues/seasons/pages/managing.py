"""The owner's page for a season: create, edit, close, reopen, delete."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.base.forms import SAVED_BEFORE, SentOnce
from clubs.base.refusals import Refused
from clubs.models import Role, User
from clubs.ui.forms import DayInput, post_data
from clubs.ui.visits import Visit, club_page, refusals_as_messages, refusals_on
from leagues.seasons.formulas import json_of
from leagues.seasons.models import Scoring, Season
from leagues.seasons.presets import PRESETS
from leagues.seasons.services import seasons as services
from leagues.seasons.services.history import log_of
from leagues.seasons.services.succession import latest_season, next_season


class SeasonForm(SentOnce, forms.ModelForm[Season]):
    class Meta:
        model = Season
        fields = [
            *("name", "starts_on", "ends_on", "scoring"),
            *("min_games", "best_evenings", "rank_guests"),
        ]
        widgets = {"starts_on": DayInput, "ends_on": DayInput, "scoring": forms.RadioSelect}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # The pages have one way to a club's own points, which is the formula's editor.
        self.own = self.instance.scoring if self.instance.scoring not in PRESETS else None
        offered = [*PRESETS, self.own or Scoring.FORMULA]
        scoring: Any = self.fields["scoring"]
        scoring.choices = [(key, Scoring(key).label) for key in offered]
        if self.own and not self.instance._state.adding:
            scoring.help_text = _("Choosing another deletes the club's own lines.")

    def clean(self) -> None:
        super().clean()
        season, chosen = self.instance, self.cleaned_data.get("scoring")
        if chosen in PRESETS:
            season.formula, season.weights = None, {}
        elif chosen and not self.own:
            # Its lines start as what the season had, and are changed on the next page.
            season.formula = json_of(season)


class NameForm(forms.ModelForm[Season]):
    """Only the name may change while a season is closed."""

    class Meta:
        model = Season
        fields = ["name"]


@club_page(Role.OWNER)
def edit(visit: Visit, season: UUID | None = None) -> HttpResponse:
    found = get_object_or_404(visit.club.seasons, pk=season) if season else None
    had_formula = bool(found and found.formula)
    edited = found or next_season(visit.club)
    response = _form_page(visit, edited, lambda: _("Saved."))
    if response.status_code == 302 and edited.formula and not had_formula:
        return redirect("web:formula", visit.club.pk, edited.pk)
    return response


@require_POST
@club_page(Role.OWNER)
def close(visit: Visit, season: UUID) -> HttpResponse:
    return _save_and(visit, season, services.close_season, _("The season is closed."))


@require_POST
@club_page(Role.OWNER)
def reopen(visit: Visit, season: UUID) -> HttpResponse:
    return _save_and(visit, season, services.reopen_season, _("The season is open again."))


def _save_and(
    visit: Visit, season: UUID, service: Callable[[User, Season, str], Season], done: str
) -> HttpResponse:
    """These buttons belong to the season's form, so what was typed in it is saved first."""
    found, sent = get_object_or_404(visit.club.seasons, pk=season), visit.request.POST

    def then() -> str:
        service(visit.user, found, sent.get("note", "").strip())
        return done

    return _form_page(visit, found, then) if "name" in sent else _finish(visit, found, then)


def _form_page(visit: Visit, season: Season, then: Callable[[], str]) -> HttpResponse:
    # The form writes into the season, and a refused name must not become the heading.
    name, is_new, sent = season.name, season._state.adding, post_data(visit.request)
    # A form that was opened before the season closed is refused, not cut down to its name.
    only_name = "starts_on" not in sent if sent else season.closed
    form = (NameForm if only_name and not is_new else SeasonForm)(sent, instance=season)
    if form.is_valid():
        with refusals_on(form):
            if not (isinstance(form, SentOnce) and is_new):
                services.save_season(visit.user, season)
            elif not form.store_once(season, lambda: services.save_season(visit.user, season)):
                messages.info(visit.request, SAVED_BEFORE)
                return to_its_table(season)
        if not form.errors:
            return _finish(visit, season, then)
    context: dict[str, Any] = {"section": "season", "form": form}
    if is_new:
        context["copied"] = None if sent else latest_season(visit.club)
    else:
        context |= {"season": season, "name": name, "log": log_of(season)}
    return visit.render("seasons/edit.html", context, status=400 if form.errors else 200)


def _finish(visit: Visit, season: Season, then: Callable[[], str]) -> HttpResponse:
    # No transaction around it: closing works off a backlog before it takes its lock.
    try:
        messages.success(visit.request, then())
    except Refused as refusal:
        messages.error(visit.request, refusal.detail)
        return redirect("web:edit_season", visit.club.pk, season.pk)
    return to_its_table(season)


@require_POST
@club_page(Role.OWNER)
def delete(visit: Visit, season: UUID) -> HttpResponse:
    found = get_object_or_404(visit.club.seasons, pk=season)
    with refusals_as_messages(visit.request):
        services.delete_season(visit.user, found)
        messages.success(visit.request, _("The season is deleted. Its games stay."))
        return redirect("web:leaderboard", visit.club.pk)
    return redirect("web:edit_season", visit.club.pk, season)


def to_its_table(season: Season) -> HttpResponse:
    return redirect(reverse("web:leaderboard", args=[season.club_id]) + f"?season={season.pk}")

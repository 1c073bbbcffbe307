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

from clubs.base.forms import SentOnce
from clubs.base.refusals import Refused
from clubs.models import Role, User
from games.rules.names import renamed
from leagues.seasons import forms as shared
from leagues.seasons.models import Scoring, Season
from leagues.seasons.services import seasons as services
from leagues.seasons.services.history import log_of
from schocken_site.web.decorators import Visit, club_page, refusals_as_messages, refusals_on
from schocken_site.web.forms import DayInput, answers


class SeasonForm(shared.SeasonForm, SentOnce):
    class Meta:
        model = Season
        fields = [
            *("name", "starts_on", "ends_on", "scoring"),
            *("min_games", "best_evenings", "rank_guests"),
        ]
        widgets = {"starts_on": DayInput, "ends_on": DayInput, "scoring": forms.RadioSelect}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in shared.WEIGHT_FIELDS:
            field = self.fields[name]
            field.label = renamed(field.label, self.instance.club.hand_names)

    def clean(self) -> None:
        super().clean()
        # The page hides the weights under any other scoring.
        if self.cleaned_data.get("scoring") != Scoring.WEIGHTS:
            self.instance.weights = {}


class NameForm(forms.ModelForm[Season]):
    """All that may change while a season is closed."""

    class Meta:
        model = Season
        fields = ["name"]


@club_page(Role.OWNER)
def edit(visit: Visit, season: UUID | None = None) -> HttpResponse:
    found = get_object_or_404(visit.club.seasons, pk=season) if season else _this_year(visit)
    # The form writes into the season, and a refused name must not become the heading.
    name = found.name
    form = (NameForm if found.closed else SeasonForm)(answers(visit.request), instance=found)
    if form.is_valid():
        with refusals_on(form):
            if isinstance(form, SentOnce) and not season:
                form.store_once(found, lambda: services.save_season(visit.user, found))
            else:
                services.save_season(visit.user, found)
            messages.success(visit.request, _("Saved."))
            return _to_its_table(found)
    context: dict[str, Any] = {"section": "season", "form": form}
    if season:
        context |= {"season": found, "name": name, "log": log_of(found)}
    return visit.render("web/seasons/edit.html", context, status=400 if form.errors else 200)


@require_POST
@club_page(Role.OWNER)
def close(visit: Visit, season: UUID) -> HttpResponse:
    return _logged(visit, season, services.close_season, _("The season is closed."))


@require_POST
@club_page(Role.OWNER)
def reopen(visit: Visit, season: UUID) -> HttpResponse:
    return _logged(visit, season, services.reopen_season, _("The season is open again."))


@require_POST
@club_page(Role.OWNER)
def delete(visit: Visit, season: UUID) -> HttpResponse:
    found = get_object_or_404(visit.club.seasons, pk=season)
    with refusals_as_messages(visit.request):
        services.delete_season(visit.user, found)
        messages.success(visit.request, _("The season is deleted. Its games stay."))
        return redirect("web:leaderboard", visit.club.pk)
    return redirect("web:edit_season", visit.club.pk, season)


def _logged(
    visit: Visit, season: UUID, service: Callable[[User, Season, str], Season], done: str
) -> HttpResponse:
    found = get_object_or_404(visit.club.seasons, pk=season)
    # No transaction around it: closing works off a backlog before it takes its locks.
    try:
        service(visit.user, found, visit.request.POST.get("note", "").strip())
    except Refused as refusal:
        messages.error(visit.request, refusal.detail)
        return redirect("web:edit_season", visit.club.pk, season)
    messages.success(visit.request, done)
    return _to_its_table(found)


def _this_year(visit: Visit) -> Season:
    today = visit.club.today()
    first, last = today.replace(month=1, day=1), today.replace(month=12, day=31)
    return Season(club=visit.club, name=str(today.year), starts_on=first, ends_on=last)


def _to_its_table(season: Season) -> HttpResponse:
    return redirect(reverse("web:leaderboard", args=[season.club_id]) + f"?season={season.pk}")

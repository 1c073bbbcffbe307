"""A series: several tournaments added up."""

import re
from collections import defaultdict
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from clubs.base.forms import SAVED_BEFORE, SentOnce
from clubs.models import Role
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, club_page, id_in, refusals_as_messages, refusals_on
from leagues.tournaments.models import Series, Tournament
from leagues.tournaments.services.people import identify, namesakes
from leagues.tournaments.services.series import delete_series, save_series, series_standings

A_PAGE = 100
GROUPS_A_PAGE = 20


class SeriesForm(SentOnce):
    name = Series._meta.get_field("name").formfield()
    tournaments = forms.ModelMultipleChoiceField(
        Tournament.objects.none(),
        label=_("Tournaments"),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    best = forms.IntegerField(
        label=_("How many of a player's best tournaments count?"),
        help_text=_("Empty for all of them."),
        min_value=1,
        required=False,
    )
    places = forms.CharField(
        label=_("Points for the places"),
        help_text=_(
            "Such as 25 18 15 12 10. Empty for one point, and one more for each player left behind."
        ),
        max_length=5000,
        required=False,
    )

    def __init__(self, sent: Any, series: Series) -> None:
        offered = series.club.tournaments.order_by("-date")
        shown: dict[str, Any] = {"name": series.name, "best": series.best}
        shown["places"] = " ".join(map(str, series.places))
        shown["tournaments"] = list(series.all_tournaments())
        super().__init__(sent, initial=shown)
        self.fields["tournaments"].queryset = offered  # type: ignore[attr-defined]

    def clean_places(self) -> list[int]:
        words = filter(None, re.split(r"[\s,;]+", self.cleaned_data["places"]))
        return [forms.IntegerField().clean(word) for word in words]


def _series(visit: Visit, series: UUID) -> Series:
    return get_object_or_404(Series, club=visit.club, pk=series)


@require_safe
@club_page()
def table(visit: Visit, series: UUID) -> HttpResponse:
    found = _series(visit, series)
    ranked = series_standings(found)
    by_id = visit.club.tournaments.in_bulk(ranked.tournaments)
    at_once = len(ranked.results) if "all" in visit.request.GET else 0
    page = Paginator(ranked.results, at_once or A_PAGE).get_page(visit.request.GET.get("page"))
    rows = []
    for result in page:
        parts = {part.tournament: part for part in result.parts}
        rows.append((result, [parts.get(id) for id in ranked.tournaments]))
    context = {"section": "home", "series": found, "page": page, "rows": rows}
    context |= {"tournaments": [by_id[id] for id in ranked.tournaments], "standings": ranked}
    context["doubts"] = visit.is_owner and sum(group.in_doubt for group in namesakes(found))
    return visit.render("tournaments/series.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@club_page(Role.OWNER)
def edit(visit: Visit, series: UUID | None = None) -> HttpResponse:
    found = _series(visit, series) if series else Series(club=visit.club)
    form = SeriesForm(post_data(visit.request), found)
    if form.is_valid():
        with refusals_on(form):
            if series:
                _save(visit, found, form)
            elif not form.store_once(found, lambda: _save(visit, found, form)):
                messages.info(visit.request, SAVED_BEFORE)
            return redirect("web:series", visit.club.pk, found.pk)
    context = {"section": "home", "form": form, "series": series and found}
    return visit.render("tournaments/edit_series.html", context, 400 if form.errors else 200)


def _save(visit: Visit, series: Series, form: SeriesForm) -> None:
    data = form.cleaned_data
    series.name, series.best, series.places = data["name"], data["best"], data["places"]
    save_series(visit.user, series, [tournament.pk for tournament in data["tournaments"]])


@require_http_methods(["GET", "HEAD", "POST"])
@club_page(Role.OWNER)
def people(visit: Visit, series: UUID) -> HttpResponse:
    """Each form gives its entrants numbers. Those with the same number are one person."""
    found, request = _series(visit, series), visit.request
    if request.method == "POST":
        with refusals_as_messages(request):
            same = defaultdict(list)
            for entrant, number in zip(
                *map(request.POST.getlist, ("entrant", "person")), strict=False
            ):
                same[number].append(id_in(entrant) or UUID(int=0))
            identify(visit.user, found, list(same.values()))
            messages.success(request, _("Saved."))
        return redirect(request.path)
    titles = dict(found.all_tournaments().values_list("id", "name"))
    page = Paginator(namesakes(found), GROUPS_A_PAGE).get_page(request.GET.get("page"))
    groups = []
    for group in page:
        persons = list(dict.fromkeys(one.person for one in group.entrants))
        rows = [
            (one, titles[one.tournament], persons.index(one.person) + 1) for one in group.entrants
        ]
        groups.append((group.in_doubt, rows, range(1, len(rows) + 1)))
    context = {"section": "home", "series": found, "page": page, "groups": groups}
    return visit.render("tournaments/series_people.html", context)


@require_POST
@club_page(Role.OWNER)
def delete(visit: Visit, series: UUID) -> HttpResponse:
    delete_series(visit.user, _series(visit, series))
    messages.success(visit.request, _("The series is deleted. Its tournaments stay."))
    return redirect("web:tournaments", visit.club.pk)

"""Past evenings and their games. All evenings of one date are shown as one."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from clubs.alphabet import alphabetical
from clubs.models import Club, Role
from clubs.ui.forms import DayInput, post_data
from clubs.ui.visits import Visit, club_page, refusals_on
from games.models import Evening, Game
from games.replay import namer
from games.rules.names import NAMES
from games.services import save_evening
from leagues.seasons.pages.choice import SeasonChoice
from leagues.seasons.pages.dates import games_on
from leagues.seasons.pages.leaderboard import rows_of
from leagues.seasons.services import statistics
from leagues.seasons.services.evenings import result_on
from leagues.seasons.services.highlights import highlights_on

DATES_A_PAGE = 20


@dataclass
class Glance:
    """One date in the list of evenings."""

    evening: Evening
    losses: Counter[str] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.losses.total()

    @property
    def most_losses(self) -> int:
        return max(self.losses.values(), default=0)

    @property
    def worst(self) -> list[str]:
        return sorted(
            (name for name, lost in self.losses.items() if lost == self.most_losses),
            key=alphabetical,
        )


def games_with_losers(club: Club, day: date) -> list[tuple[Game, str | None]]:
    name = namer(club.pk)
    games = games_on(club, day).defer("house_rules", "seating")
    return [(game, name(str(game.loser_id)) if game.loser_id else None) for game in games]


@require_safe
@club_page()
def evenings(visit: Visit) -> HttpResponse:
    club = visit.club
    dates = club.evenings.order_by("-date").values_list("date", flat=True).distinct()
    page = Paginator(dates, DATES_A_PAGE).get_page(visit.request.GET.get("page"))
    shown = club.evenings.filter(date__in=list(page))
    glances = {evening.date: Glance(evening) for evening in shown}
    finished = Game.objects.filter(evening__in=shown, status=Game.Status.FINISHED)
    name = namer(club.pk)
    for day, loser in finished.values_list("evening__date", "loser"):
        glances[day].losses[name(str(loser))] += 1
    context = {"section": "evenings", "page": page, "glances": glances.values()}
    return visit.render("seasons/evenings.html", context)


@require_safe
@club_page()
def evening_page(visit: Visit, evening: UUID) -> HttpResponse:
    club, found = visit.club, get_object_or_404(visit.club.evenings, pk=evening)
    result, name = result_on(club, found.date), namer(club.pk)
    same_day = club.evenings.filter(date=found.date).order_by("created_at", "id")
    context = {
        "section": "evenings",
        "evening": found,
        "venue": next((one.venue for one in same_day if one.venue), ""),
        "host": next((name(str(one.host_id)) for one in same_day if one.host_id), ""),
        "same_day": same_day,
        "up_to_date": result.table.up_to_date,
        "winners": result.table.leaders,
        "rows": rows_of(result.table, visit.player.pk if visit.player else None),
        "highlights": highlights_on(club, found.date),
        "choice": SeasonChoice(result.season, []),
        "points_query": SeasonChoice(result.ranked_by, []).query,
        "statistics": statistics.evening_statistics(club.pk, found.date),
        "hand_names": NAMES[club.hand_names],
        "games": games_with_losers(club, found.date),
    }
    return visit.render("seasons/evening.html", context)


class EveningForm(forms.ModelForm[Evening]):
    class Meta:
        model = Evening
        fields = ["date", "venue", "host", "note"]
        widgets = {"date": DayInput}
        help_texts = {"date": _("Its games and fines move with it.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        host: Any = self.fields["host"]
        offered = Q(merged_into=None, withdrawn=False) | Q(pk=self.instance.host_id)
        host.queryset, host.empty_label = self.instance.club.players.filter(offered), _("Nobody")


@require_http_methods(["GET", "HEAD", "POST"])
@club_page(Role.SCOREKEEPER)
def edit(visit: Visit, evening: UUID) -> HttpResponse:
    found = get_object_or_404(visit.club.evenings, pk=evening)
    form = EveningForm(post_data(visit.request), instance=found)
    if form.is_valid():
        with refusals_on(form):
            save_evening(visit.user, found)
            messages.success(visit.request, _("Saved."))
            return redirect("web:evening", visit.club.pk, evening)
    context = {"section": "evenings", "form": form}
    return visit.render("seasons/edit_evening.html", context, 400 if form.errors else 200)

"""How a page under /clubs/<club>/tournaments/<tournament>/ gets its tournament."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect

from clubs.models import Role
from clubs.ui.visits import View, Visit, club_page
from leagues.tournaments.models import Tournament


def tournament_page(role: Role = Role.SCOREKEEPER) -> Callable[[View], View]:
    """Turns `view(visit, tournament, **others)` into a view."""

    def decorate(view: View) -> View:
        @wraps(view)
        def page(visit: Visit, tournament: UUID, **others: Any) -> HttpResponseBase:
            return view(visit, get_object_or_404(visit.club.tournaments, pk=tournament), **others)

        return club_page(role)(page)

    return decorate


def show(
    visit: Visit, tournament: Tournament, page: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """`tab` in the context marks one of the tournament's tabs."""
    context = {"section": "home", "tournament": tournament, **context}
    return visit.render(f"tournaments/{page}.html", context, status)


def back_to(page: str, tournament: Tournament, *others: UUID) -> HttpResponse:
    return redirect(f"web:tournament_{page}", tournament.club_id, tournament.pk, *others)

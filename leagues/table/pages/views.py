"""The table and its TV view. They only show: the scripts write through the API and starting.py."""

from dataclasses import replace
from datetime import date
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from clubs.base import news
from clubs.models import Role
from clubs.ui.updates import shared, wants_update
from clubs.ui.visits import Visit, club_page, id_in
from games.models import Game
from games.replay import state_of
from games.tonight import Tonight, evening_on, tonight_at
from leagues.money.models import CENT
from leagues.money.services.bills import pot_of
from leagues.money.services.units import format_amount, unit_names
from leagues.planning.services.opening import proposed_seats
from leagues.table.pages import facts, fines
from leagues.table.pages.figures import figures_of, without_costs
from leagues.table.pages.hosting import hosts
from leagues.table.pages.moments import moments_of_evening
from leagues.table.pages.players import pickers
from leagues.table.pages.showing import Showing, Viewer
from leagues.table.pages.statute import statute_of

TV = "table/tv.html"


@gzip_page
@require_safe
@club_page()
def table(visit: Visit, template: str) -> HttpResponse:
    return show_table(visit, template)


def show_table(visit: Visit, template: str, day: date | None = None) -> HttpResponse:
    """Show tonight, or an earlier `day`."""
    request, club = visit.request, visit.club

    key = club.pk, day, get_language()

    def read_evening() -> Showing:
        return _showing(replace(evening_on(club, day), day=day) if day else tonight_at(club))

    def read_moves() -> tuple[Showing, list[UUID]]:
        """All else is news of the club, so one move after another is laid over the same evening."""
        showing = shared(request, ("evening", key), lambda: (read_evening(), [club.pk]))
        if news.wait_of(request):
            showing = showing.after_moves() or read_evening()
        pot = _pot(request, showing)
        return replace(showing, context=showing.context | {"pot": pot}), [club.pk, *showing.running]

    showing = shared(request, ("moves", key), read_moves)
    asked_for = showing.tonight.find(id_in(request.GET.get("game")))
    viewer = _viewer(visit)
    # Anybody in the pub can read the TV, whoever has signed it in.
    if template == TV and not club.shares_money:
        viewer.context.update(_without_money(showing.context))
    return showing.answer(request, template, viewer, asked_for)


def _without_money(context: dict[str, Any]) -> dict[str, Any]:
    highlights = [each for each in context["highlights"] if not each.is_money]
    return {"figures": without_costs(context["figures"]), "highlights": highlights}


def _viewer(visit: Visit) -> Viewer:
    role, own = Role.SCOREKEEPER if visit.is_scorekeeper else visit.role, visit.player
    if wants_update(visit.request):
        # Others get the same text, so it must not show more than all of them may see.
        visit = replace(visit, role=role, player=None)
    context: dict[str, Any] = {"visit": None if visit.is_screen else visit}
    if not visit.is_scorekeeper:
        context |= {"fine_types": []}
    told: dict[str, Any] = {"scorekeeper": visit.is_scorekeeper}
    if visit.is_screen:
        told["proposed"] = []
    return Viewer((role, visit.club.shares_money), context, told, own.pk if own else None)


def _showing(tonight: Tonight) -> Showing:
    club, terms = tonight.club, _terms_and_fines(tonight)
    players, statute = list(club.players.all()), terms["statute"]
    context = {
        **terms,
        "section": "table",
        "club": club,
        "evening": tonight.evening,
        "day": tonight.day,
        "hosts": hosts(tonight, players) if statute.terms.tariff.host_share else [],
    }
    told = {
        **facts.of_club(club),
        **pickers(tonight, players),
        "names": {str(player.pk): player.name for player in players},
        "proposed": [] if tonight.played else [*map(vars, proposed_seats(club, tonight.date))],
        "countsOrder": statute.counts_order,
        "notesSchockAus": statute.notes_schock_aus,
    }
    return Showing(tonight, context, told)


def _terms_and_fines(tonight: Tonight) -> dict[str, Any]:
    club = tonight.club
    units, statute = unit_names(club.pk), statute_of(tonight)
    given = fines.given(tonight).select_related("player")
    fine_types = fines.catalogue(club.pk, units)
    return {
        "units": units,
        "statute": statute,
        "fines": [(fine, format_amount(fine.amount, fine.unit, units)) for fine in given],
        "fine_types": fine_types,
        "figures": figures_of(club, tonight.date) if tonight.evening else {},
        "highlights": moments_of_evening(club, tonight.date) if tonight.evening else [],
    }


def _pot(request: HttpRequest, showing: Showing) -> str | None:
    """It prices the whole evening, so the throws within one round share the result."""
    tonight, terms = showing.tonight, showing.context["statute"].terms
    if not terms.tariff.pot_line:
        return None
    club_id = tonight.club.pk
    running = [state_of(game) for game in tonight.games if game.status == Game.Status.PLAYING]
    rounds = repr([(state.players, state.halves, state.round) for state in running])
    key = "pot", club_id, tonight.date, rounds
    pot = shared(request, key, lambda: (pot_of(club_id, tonight.date, terms), [club_id]))
    return None if pot is None else format_amount(pot, CENT, showing.context["units"])

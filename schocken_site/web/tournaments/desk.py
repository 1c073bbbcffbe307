"""The organiser's desk: which tables still play, and what comes next."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from clubs.base.refusals import Refused
from leagues.tournaments.models import Session, Tournament
from leagues.tournaments.services import draws
from leagues.tournaments.services.entrants import names_of
from leagues.tournaments.services.standings import standings, version_of
from leagues.tournaments.services.tables import progress_of
from leagues.tournaments.stages import in_words, stage_of
from schocken_site.web.decorators import Visit
from schocken_site.web.tournaments.decorators import show, tournament_page
from schocken_site.web.tournaments.setup import links_of


@require_safe
@tournament_page()
def desk(visit: Visit, tournament: Tournament, page: str = "desk") -> HttpResponse:
    """`page` is the whole desk, or only the parts of it that change."""
    # This also calls time, if it is up.
    version_of(tournament)
    sessions = list(tournament.sessions.all())
    context = {
        "tab": "desk",
        "earlier": sessions[:-1],
        "standings": standings(tournament, wait=False),
        "links": links_of(visit.request, tournament),
        **(_tables(tournament, sessions[-1]) if sessions else {}),
    }
    if not context.get("playing"):
        context |= _next_step(tournament)
    return show(visit, tournament, page, context)


@require_safe
@tournament_page()
def earlier_session(visit: Visit, tournament: Tournament, session: UUID) -> HttpResponse:
    found = get_object_or_404(tournament.sessions, pk=session)
    return show(visit, tournament, "session", _tables(tournament, found))


def _tables(tournament: Tournament, session: Session) -> dict[str, Any]:
    names, stage = names_of(tournament), stage_of(session)
    progress = sorted(progress_of(session), key=lambda each: (each.done, each.table.number))
    return {
        "session": session,
        "stage": stage,
        "stage_in_words": in_words(stage, session),
        "tables": [(each, [names[UUID(id)] for id in each.table.players]) for each in progress],
        "playing": sum(not each.done for each in progress),
        "is_untouched": not any(each.finished for each in progress),
    }


def _next_step(tournament: Tournament) -> dict[str, Any]:
    try:
        upcoming = draws.next_draw(tournament)
    except Refused as refusal:
        return {"obstacle": refusal.detail}
    if upcoming is None:
        return {"is_over": True}
    waiting = tournament.entrants.filter(withdrawn=False, checked_in=False)
    left_out = waiting.exclude(player__in=upcoming.players).count() if upcoming.stage == 1 else 0
    return {"upcoming": upcoming, "left_out": left_out}

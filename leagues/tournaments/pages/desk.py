"""The organiser's desk: which tables still play, and what comes next."""

from collections import Counter
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.cache import set_response_etag
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from clubs.base import news
from clubs.base.refusals import Refused
from clubs.ui.visits import Visit, refusals_as_messages
from leagues.tournaments.models import Session, Tournament
from leagues.tournaments.pages.decorators import back_to, show, tournament_page
from leagues.tournaments.pages.planning import forecast_if_possible
from leagues.tournaments.pages.setup import links_of
from leagues.tournaments.services import draws, tournaments
from leagues.tournaments.services.entrants import names_of
from leagues.tournaments.services.standings import standings, version_of
from leagues.tournaments.services.tables import progress_of
from leagues.tournaments.stages import POINTS, in_words, stage_of

# A full hall has news all the time. A waiter looks at it no more often than this.
REST_SECONDS = 2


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
    response = show(visit, tournament, page, context)
    if page != "desk":
        watch_tournament(visit.request, tournament, sessions[-1] if sessions else None)
        set_response_etag(response)
    return response


def watch_tournament(request: HttpRequest, tournament: Tournament, session: Session | None) -> None:
    """Time is called by the first request after it is up, so a waiter has to come back for it."""
    news.watch(request, tournament.club_id, rest=REST_SECONDS)
    if session and session.ends_at and not session.time_called:
        left = (session.ends_at - timezone.now()).total_seconds()
        news.watch(request, within=max(left, REST_SECONDS))


@require_POST
@tournament_page()
def announce(visit: Visit, tournament: Tournament) -> HttpResponse:
    with refusals_as_messages(visit.request):
        sent = visit.request.POST
        tournaments.announce(
            visit.user, tournament, "" if "clear" in sent else sent.get("text", "")
        )
    return back_to("desk", tournament)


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
        "awaited": [each for each in progress if each.is_awaited],
        "undecided": [each for each in progress if each.in_doubt or each.table.late_games],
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
    is_first = (upcoming.stage, upcoming.number) == (1, 1)
    cautions = _cautions(tournament, upcoming.players) if is_first else []
    return {"upcoming": upcoming, "left_out": left_out, "cautions": cautions}


def _cautions(tournament: Tournament, players: list[UUID]) -> list[str]:
    """Return what the organiser should know before the first draw."""
    outlook = forecast_if_possible(tournament, len(players))
    cautions = list(outlook.warnings) if outlook else []
    in_teams = tournament.entrants.filter(player__in=players).exclude(team="")
    sizes = set(Counter(in_teams.values_list("team", flat=True)).values())
    if len(sizes) > 1 and tournament.stages[0]["kind"] == POINTS:
        caution = _(
            "The teams have %(fewest)s to %(most)s players. A smaller team's empty places count "
            "as losing every game."
        )
        cautions.append(caution % {"fewest": min(sizes), "most": max(sizes)})
    return cautions

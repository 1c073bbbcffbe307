"""The result list, with its prize, its certificates and its export."""

from django.contrib import messages
from django.db.models import Q
from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from clubs.models import Role
from clubs.ui.visits import Visit
from leagues.events.words import Words
from leagues.tournaments.models import Series, Tournament
from leagues.tournaments.pages.decorators import back_to, show, tournament_page
from leagues.tournaments.pages.stage_lists import stage_lists
from leagues.tournaments.services.export import export
from leagues.tournaments.services.standings import standings
from leagues.tournaments.stages import stages_of

# Down to which place certificates are offered. Without one, everybody who played gets theirs.
PLACES = {"3": 3, "10": 10}


@require_safe
@tournament_page(Role.MEMBER)
def result_list(visit: Visit, tournament: Tournament) -> HttpResponse:
    ranked, stages = standings(tournament), stages_of(tournament)
    by_player = {result.player: result for result in ranked.results}
    context = {
        "standings": ranked,
        "stages": stages,
        "has_games": any(result.games for result in ranked.results),
        "stage_lists": stage_lists(ranked.results, stages, Words(visit.club.hand_names)),
        "teams": [
            vars(team) | {"members": [by_player[id] for id in team.players if id in by_player]}
            for team in ranked.teams
        ],
        "series": Series.objects.filter(
            Q(pk=tournament.series_id) | Q(shared__tournament=tournament)
        ).distinct(),
    }
    return show(visit, tournament, "results", {"tab": "results", **context})


@require_safe
@tournament_page()
def certificates(visit: Visit, tournament: Tournament) -> HttpResponse:
    ranked = standings(tournament)
    if not ranked.finished:
        messages.info(visit.request, _("The certificates are ready when the tournament is over."))
        return back_to("results", tournament)
    places = visit.request.GET.get("places", "3")
    played = [result for result in ranked.results if result.games]
    last = PLACES.get(places, len(ranked.results))
    context = {
        "places": places,
        "entrants": len(played),
        "players": [result for result in played if result.rank <= last],
        "teams": [team for team in ranked.teams if team.rank <= last],
        "prizes": ranked.most_schock_aus,
    }
    return show(visit, tournament, "certificates", context)


@require_safe
@tournament_page(Role.MEMBER)
def download(visit: Visit, tournament: Tournament, format: str) -> HttpResponse:
    if format not in ("csv", "xlsx"):
        raise Http404
    file = export(tournament, format)
    disposition = content_disposition_header(as_attachment=True, filename=file.name) or ""
    return HttpResponse(
        file.content, file.content_type, headers={"Content-Disposition": disposition}
    )

"""Who hosts tonight, for a club whose guests pay the host a share."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from clubs.base.locks import lock_club
from clubs.models import Player, Role
from clubs.ui.visits import Visit, club_page, id_in, refusals_as_messages
from games.services import save_evening
from games.tonight import Tonight, tonight_at


def hosts(tonight: Tonight, players: list[Player]) -> list[Player]:
    if tonight.evening is None:
        return []
    host_id = tonight.evening.host_id
    return [each for each in players if each.pk == host_id or (each.active and not each.guest)]


@require_POST
@club_page(Role.SCOREKEEPER)
def choose(visit: Visit) -> HttpResponse:
    club, posted = visit.club, visit.request.POST
    with refusals_as_messages(visit.request):
        lock_club(club.pk)
        evening = get_object_or_404(club.evenings, pk=id_in(posted.get("evening")))
        host = posted.get("host")
        evening.host = get_object_or_404(club.players, pk=id_in(host)) if host else None
        save_evening(visit.user, evening)
        if evening.date < tonight_at(club).date:
            return redirect("web:table_on", club.pk, evening.date.isoformat())
    return redirect("web:table", club.pk)

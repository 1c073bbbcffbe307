"""The table and its TV view. They only show: the scripts write through the API and starting.py."""

from django.http import HttpResponse, HttpResponseNotModified
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from clubs.ui.visits import Visit, club_page, id_in
from games.tonight import Tonight, tonight_at
from leagues.money.models import CENT
from leagues.money.services.bills import pot_of
from leagues.money.services.units import format_amount, unit_names
from leagues.planning.services.opening import proposed_seats
from leagues.table.pages import facts, fines
from leagues.table.pages.hosting import hosts
from leagues.table.pages.players import pickers
from leagues.table.pages.pwa import shell_version
from leagues.table.pages.showing import etag_of, table_context
from leagues.table.pages.statute import statute_of


@require_safe
@club_page()
def table(visit: Visit, template: str) -> HttpResponse:
    return show_table(visit, template, tonight_at(visit.club))


def show_table(visit: Visit, template: str, tonight: Tonight) -> HttpResponse:
    request, club = visit.request, visit.club
    asked_for = tonight.find(id_in(request.GET.get("game")))
    players = list(club.players.all())
    given = list(fines.given(tonight).select_related("player"))
    units = unit_names(club.pk) if given or visit.is_scorekeeper else {}
    fine_types = fines.catalogue(club.pk, units) if visit.is_scorekeeper else []
    statute = statute_of(tonight)
    proposed = (
        []
        if tonight.played or visit.is_screen
        else [*map(vars, proposed_seats(club, tonight.date))]
    )

    etag = etag_of(
        [(game.pk, game.version) for game in [*tonight.games, asked_for] if game],
        (tonight.date, tonight.evening and (tonight.evening.pk, tonight.evening.host_id)),
        (statute.etag, proposed, asked_for and tonight.still_follows(asked_for)),
        [(each.pk, each.name, each.active, each.guest, each.merged_into_id) for each in players],
        ([fine.pk for fine in given], fine_types, units),
        (club.depth, club.house_rules, club.hand_names),
        (visit.user.pk, visit.role, visit.player and visit.player.pk),
        (get_language(), shell_version()),
    )
    # Only the scripts ask this. The answer has no ETag, or a browser would keep old messages.
    if request.headers.get("If-None-Match") == etag:
        return HttpResponseNotModified()

    told = {
        **facts.of_visit(visit),
        **pickers(tonight, players),
        "names": {str(player.pk): player.name for player in players},
        "proposed": proposed,
        "countsOrder": statute.counts_order,
        "notesSchockAus": statute.notes_schock_aus,
        "etag": etag,
    }
    pot = pot_of(club.pk, tonight.date, statute.terms)
    context = {
        "section": "table",
        **table_context(request, tonight, asked_for, told),
        "fines": [(fine, format_amount(fine.amount, fine.unit, units)) for fine in given],
        "fine_types": fine_types,
        "counted_fines": [fine for fine in fine_types if fine["id"] in statute.fine_types],
        "statute": statute,
        "pot": None if pot is None else format_amount(pot, CENT, units),
        "evening": tonight.evening,
        "day": tonight.day,
        "hosts": hosts(tonight, players) if statute.terms.tariff.host_share else [],
    }
    return visit.render(template, context)

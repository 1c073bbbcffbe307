"""The table and its TV view. They only show: the scripts write through the API and starting.py."""

import hashlib
from collections import Counter

from django.http import HttpResponse, HttpResponseNotModified
from django.utils.http import urlencode
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from games.models import Game
from games.view import view_of
from leagues.money.models import CENT
from leagues.money.services.bills import pot_of
from leagues.money.services.units import format_amount, unit_names
from schocken_site.web.decorators import Visit, club_page, id_in
from schocken_site.web.pwa.views import shell_version
from schocken_site.web.table import facts, fines
from schocken_site.web.table.hosting import hosts
from schocken_site.web.table.players import pickers
from schocken_site.web.table.statute import statute_of
from schocken_site.web.table.tonight import Tonight, tonight_at


@require_safe
@club_page()
def table(visit: Visit, template: str) -> HttpResponse:
    request, club = visit.request, visit.club
    tonight = tonight_at(club)
    asked_for = tonight.find(id_in(request.GET.get("game")))
    players = list(club.players.all())
    given = list(fines.given(tonight).select_related("player"))
    units = unit_names(club.pk) if given or visit.is_scorekeeper else {}
    fine_types = fines.catalogue(club.pk, units) if visit.is_scorekeeper else []
    statute = statute_of(tonight)

    etag = _etag(
        [(game.pk, game.version) for game in [*tonight.games, asked_for] if game],
        (tonight.date, tonight.evening and (tonight.evening.pk, tonight.evening.host_id)),
        statute.etag,
        [(each.pk, each.name, each.active, each.guest, each.merged_into_id) for each in players],
        ([fine.pk for fine in given], fine_types, units),
        (club.depth, club.house_rules, club.hand_names),
        (visit.user.pk, visit.role, visit.player and visit.player.pk),
        (get_language(), shell_version()),
    )
    # Only the scripts ask this. The answer has no ETag, or a browser would keep old messages.
    if request.headers.get("If-None-Match") == etag:
        return HttpResponseNotModified()

    game, follow = _in_view(visit, tonight, asked_for)
    query = (
        urlencode({"game": str(game.pk)} | ({"follow": follow} if follow else {})) if game else ""
    )
    names = {str(player.pk): player.name for player in players}
    losers = {each: names.get(str(each.loser_id)) for each in tonight.games}
    pot = pot_of(club.pk, tonight.date, statute.terms)
    context = {
        "section": "table",
        "facts": {
            **facts.of_visit(visit),
            **facts.of_evening(tonight, game),
            **pickers(tonight, players),
            "names": names,
            "countsOrder": statute.counts_order,
            "notesSchockAus": statute.notes_schock_aus,
            "etag": etag,
            "url": f"{request.path}?{query}".rstrip("?"),
            "following": bool(follow),
        },
        "game": game,
        "view": game and view_of(game, names.__getitem__),
        "games": [
            (each, losers[each], [names[player] for player in tonight.seated[each]])
            for each in reversed(tonight.played)
        ],
        "tally": Counter(filter(None, losers.values())).most_common(),
        "fines": [(fine, format_amount(fine.amount, fine.unit, units)) for fine in given],
        "fine_types": fine_types,
        "counted_fines": [fine for fine in fine_types if fine["id"] in statute.fine_types],
        "statute": statute,
        "pot": None if pot is None else format_amount(pot, CENT, units),
        "evening": tonight.evening,
        "hosts": hosts(tonight, players) if statute.terms.tariff.host_share else [],
    }
    return visit.render(template, context)


def _etag(*shown: object) -> str:
    return f'"{hashlib.sha256(repr(shown).encode()).hexdigest()[:20]}"'


def _in_view(visit: Visit, tonight: Tonight, game: Game | None) -> tuple[Game | None, str]:
    """The game to show, and what the phone follows: "player", the table ("1") or nothing.

    It follows its player unless it was sent to a game without them.
    """
    own = str(visit.player.pk) if visit.player else None
    asked = visit.request.GET.get("follow")
    with_player = not game or asked == "player" or own in tonight.seated.get(game, ())
    current = tonight.current(game, own if with_player else None)
    if game and not asked and current != game:
        # Whoever opens an earlier game means to stay with it.
        return game, ""
    return current, "player" if own and with_player else "1"

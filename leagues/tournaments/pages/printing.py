"""What the desk prints for a session: the tables' cards, and the seating list for the wall."""

from uuid import UUID

import segno
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from clubs.alphabet import alphabetical
from clubs.base.addresses import url_if_phones_reach
from clubs.ui.visits import Visit, id_in
from leagues.table.pages.statute import noting_for
from leagues.tournaments.models import Tournament
from leagues.tournaments.pages.decorators import show, tournament_page
from leagues.tournaments.services import cards
from leagues.tournaments.services.entrants import names_of
from leagues.tournaments.services.tables import rules_of
from leagues.tournaments.stages import in_words, stage_of

# A card has a line for each game, to keep score on paper. Further games go on its back.
MOST_LINES = 12


@require_safe
@tournament_page()
def table_cards(visit: Visit, tournament: Tournament, session: UUID) -> HttpResponse:
    """Show every table's card, or with `?table=` only one."""
    found = get_object_or_404(tournament.sessions, pk=session)
    names, stage, tables = names_of(tournament), stage_of(found), found.tables.all()
    if wanted := id_in(visit.request.GET.get("table")):
        tables = tables.filter(pk=wanted)
    games = stage.most_games(stage.table_size)
    context = {
        "session": found,
        "stage_in_words": in_words(stage, found),
        "noting": noting_for(visit.club, rules_of(tournament), stage.scorer.formula.counted),
        "lines": range(1, min(games, MOST_LINES) + 1),
        "lives": range(stage.lives),
        "cards": [
            (
                table,
                [names[UUID(player)] for player in table.players],
                url := url_if_phones_reach(visit.request, cards.card_path(table)),
                # Trying all eight masks is slow, and gains little for a random code.
                url and segno.make_qr(url, mask=0),
            )
            for table in tables
        ],
    }
    return show(visit, tournament, "cards", context)


@require_safe
@tournament_page()
def seating_list(visit: Visit, tournament: Tournament, session: UUID) -> HttpResponse:
    found, names = get_object_or_404(tournament.sessions, pk=session), names_of(tournament)
    seats = [
        (names[UUID(player)], table.number, seat)
        for table in found.tables.all()
        for seat, player in enumerate(table.players, 1)
    ]
    seats.sort(key=lambda seat: alphabetical(seat[0]))
    return show(visit, tournament, "seating", {"session": found, "seats": seats})

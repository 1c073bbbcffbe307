"""One table as the desk sees it: its games, its card, and its sheet typed in or corrected."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import zip_longest
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from clubs.base.locks import lock_games
from clubs.base.refusals import Conflict, Refused
from clubs.models import Player
from clubs.ui.updates import digest_of
from clubs.ui.visits import Visit, refusals_as_messages
from games.models import Game
from games.replay import log_of, logs_of, refereed
from games.services import add_entries
from leagues.events.lines import Line
from leagues.paper.pages.grid import answers_in_json, grid_facts, posted_rows
from leagues.paper.services import columns_for, corrections, entries_of, row_of
from leagues.tournaments.models import Session, Table, Tournament
from leagues.tournaments.pages.decorators import back_to, show, tournament_page
from leagues.tournaments.pages.seats import seats_at
from leagues.tournaments.services import cards, late_games, rulings, tables
from leagues.tournaments.services.draws import current_session
from leagues.tournaments.services.entrants import names_of
from leagues.tournaments.services.standings import TournamentStandings, standings
from leagues.tournaments.stages import stage_of


def _table(tournament: Tournament, table: UUID) -> Table:
    found = Table.objects.filter(session__tournament=tournament).select_related("session")
    return get_object_or_404(found, pk=table)


@require_safe
@tournament_page()
def overview(visit: Visit, tournament: Tournament, table: UUID) -> HttpResponse:
    found, names = _table(tournament, table), names_of(tournament)
    progress, ranked = tables.progress_at(found), standings(tournament)
    games, late = list(cards.games_at(found)), late_games.waiting_at(found)
    losers = {game.pk: names.get(game.loser_id) if game.loser_id else None for game in games}
    context = {
        "table": found,
        "session": found.session,
        "progress": progress,
        "seats": seats_at(progress, names),
        "games": [(game, losers[game.pk]) for game in games],
        "sat_out": [names[id] for id in progress.sat_out],
        "versions": late and _side_by_side(progress.games, losers, late, names),
        "card": cards.card_path(found),
        "standings": ranked,
        "keeps_the_cut": _keeps_the_cut(found.session, ranked),
        "is_current": found.session == current_session(tournament),
    }
    return show(visit, tournament, "table", context)


def _side_by_side(
    stored: list[UUID],
    losers: Mapping[UUID, str | None],
    late: late_games.LateGames,
    names: Mapping[UUID, str],
) -> list[tuple[str, ...]]:
    """Return each game's loser as it is stored, beside the one that the phone has."""
    ours = [losers[id] for id in stored]
    theirs = [losers[id] for id in stored if id in late.after]
    theirs += [names.get(game.loser) if game.loser else None for game in late.games]
    columns = ([loser or _("not finished") for loser in column] for column in (ours, theirs))
    return list(zip_longest(*columns, fillvalue="–"))


def _keeps_the_cut(session: Session, ranked: TournamentStandings) -> bool:
    """Tell whether a later draw followed from this session, and would still be the same."""
    cuts = session.tournament.sessions.filter(cut__isnull=False)
    is_cut = cuts.filter(created_at__gt=session.created_at).exists()
    return is_cut and ranked.up_to_date and not (ranked.warnings or ranked.undecided)


@require_POST
@tournament_page()
def manage(visit: Visit, tournament: Tournament, table: UUID) -> HttpResponse:
    found, request = _table(tournament, table), visit.request
    with refusals_as_messages(request):
        if "release" in request.POST:
            cards.release(visit.user, found)
            messages.success(request, _("The next phone that scans the card may keep score."))
        elif "replace" in request.POST:
            cards.replace(visit.user, found)
            messages.success(request, _("The old card opens nothing now. Print the new one."))
        elif "close" in request.POST or "reopen" in request.POST:
            rulings.close_table(visit.user, found, closed="close" in request.POST)
        elif "replay" in request.POST or "stand" in request.POST:
            rulings.resolve_doubt(visit.user, found, replay="replay" in request.POST)
        elif "take" in request.POST or "drop" in request.POST:
            late_games.decide(visit.user, found, take="take" in request.POST)
    return back_to("table", tournament, table)


def _counting(table: Table) -> list[Game]:
    return list(cards.games_at(table).exclude(status=Game.Status.VOID))


def _version(games: list[Game]) -> str:
    return digest_of(repr([(game.pk, game.version) for game in games]))


@require_safe
@tournament_page()
def sheet(visit: Visit, tournament: Tournament, table: UUID) -> HttpResponse:
    """With `?anew`, the grid is empty, and what is saved takes the place of the stored games."""
    found, is_anew = _table(tournament, table), "anew" in visit.request.GET
    stage, games = stage_of(found.session), _counting(found)
    rows = [] if is_anew else [row_of(game, log) for game, log in logs_of(games)]
    # As on the table's card. A game's own number counts through the whole tournament.
    stored = [replace(row, number=number) for number, row in enumerate(rows, 1)]
    # Who has withdrawn keeps a column, because the card names the others by their seats.
    seats = [UUID(id) for id in found.players]
    players = Player.with_entrants.in_bulk(seats)
    # There is a prize for the most Schock aus, whatever the points count.
    lines = [*stage.scorer.formula.counted, Line("schock_aus")]
    ids = [visit.club.pk, tournament.pk, table]
    grid = grid_facts(
        [players[id] for id in seats],
        columns_for(visit.club, tables.rules_of(tournament), lines, stored),
        stored=stored,
        version=_version(games),
        url=reverse("web:tournament_save_sheet", args=ids) + ("?anew" if is_anew else ""),
        done=reverse("web:tournament_table", args=ids),
        most_games=stage.most_games(len(seats)),
    )
    grid["left"] = found.left
    context = {"table": found, "session": found.session, "grid": grid, "is_anew": is_anew}
    return show(visit, tournament, "sheet", context)


@require_POST
@tournament_page()
@answers_in_json
def save_sheet(visit: Visit, tournament: Tournament, table: UUID) -> None:
    found, is_anew = _table(tournament, table), "anew" in visit.request.GET
    version, rows = posted_rows(visit.request)
    lock_games(Game.with_tournaments.filter(pk__in=cards.games_at(found).values("pk")))
    games = _counting(found)
    stored = {str(game.pk): game for game in games}
    fresh = [(n, row) for n, row in enumerate(rows) if str(row.id) not in stored and not row.void]
    changes = {}
    for line, row in enumerate(rows):
        if game := stored.get(str(row.id)):
            with refereed(visit.club.pk, within=f"games.{line}"):
                # The grid shows the whole table, also who has no life left.
                seated = replace(row, players=tuple(game.seating))
                if entries := corrections(game, log_of(game), seated):
                    changes[line] = game, entries
    # Without news it is a repeat, whose answer was lost.
    if (fresh or changes) and version != _version(games):
        detail = _("This table's games have changed meanwhile. Open its sheet again.")
        raise Conflict("stale_version", detail, "version")
    for line, (game, entries) in changes.items():
        with refereed(visit.club.pk, within=f"games.{line}"):
            add_entries(visit.user, game.pk, entries)
    if not fresh:
        return
    rules, played = tables.rules_of(tournament), []
    for line, row in fresh:
        with refereed(visit.club.pk, within=f"games.{line}"):
            played.append(entries_of(row, rules))
    try:
        ids = [row.id for _line, row in fresh]
        tables.type_results(visit.user, found, played, ids=ids, replace=is_anew)
    except Refused as refusal:
        # It counts only the new lines.
        name, place, *_rest = [*(refusal.attr or "").split("."), ""]
        if name == "games" and place.isdigit():
            refusal.attr = f"games.{fresh[int(place)][0]}"
        raise

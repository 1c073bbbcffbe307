"""The score sheet: to print, and to type in. The grid saves through the API."""

from datetime import date
from typing import Any
from uuid import uuid5

import msgspec
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from clubs.base.features import require_switched_on
from clubs.base.refusals import Refused
from clubs.models import Club, Player, Role
from clubs.people.services import merged_ids, players_of
from clubs.ui.days import day_in
from clubs.ui.visits import Visit, club_page
from games.rules.fields import FEWEST_PLAYERS
from leagues.money.services.closings import closing_of
from leagues.money.services.units import unit_names
from leagues.paper.pages.grid import answers_in_json, grid_facts
from leagues.paper.services import sheets
from leagues.paper.services.columns import columns_on
from leagues.paper.services.moving import move_sheet
from leagues.paper.services.numbering import GUEST_SIGNS, numbering_on
from leagues.paper.services.saving import refuse_future
from leagues.paper.services.sheets import ScoreSheet
from leagues.planning.services.opening import planned_venue_and_host, proposed_seats
from leagues.seasons.services.guard import refuse_if_closed
from leagues.table.pages.fines import catalogue, offer

PRINTED_GAMES = 30
PRINTED_GUESTS = 2


def _day(visit: Visit) -> date:
    """The date that the page is asked for, else today."""
    require_switched_on(visit.club, "paper")
    asked = visit.request.GET.get("date")
    return day_in(asked) if asked else visit.club.today()


@require_safe
@club_page()
def start(visit: Visit) -> HttpResponse:
    context = {"section": "evenings", "day": _day(visit), "today": visit.club.today()}
    return visit.render("paper/start.html", context)


@require_safe
@club_page()
def printed(visit: Visit) -> HttpResponse:
    club, day = visit.club, _day(visit)
    members = [(sign, player.name) for player, sign in numbering_on(club, day).members.items()]
    columns = columns_on(club, day)
    context = {
        "section": "evenings",
        "day": day if visit.request.GET.get("date") else None,
        "players": [*members, *((sign, "") for sign in GUEST_SIGNS[:PRINTED_GUESTS])],
        "columns": columns,
        "before_players": 1 + len(columns.tallies) + columns.halves + columns.order,
        "numbers": range(1, PRINTED_GAMES + 1),
        "fine_types": catalogue(club.pk, unit_names(club.pk)),
    }
    return visit.render("paper/printed.html", context)


@require_safe
@club_page(Role.SCOREKEEPER)
def typed(visit: Visit) -> HttpResponse:
    club, day = visit.club, _day(visit)
    refuse_future(club, day)
    sheet = sheets.read_sheet(club, day)
    everyone = list(players_of(club.pk))
    numbering = numbering_on(club, day)
    members = list(numbering.members)
    expected = [] if sheet.version else _said_yes(club, day, everyone)
    others = _others_on(sheet, everyone, members) or [p for p in expected if p not in members]
    host = sheet.host if sheet.evening else planned_venue_and_host(club, day)[1]
    grid = grid_facts(
        [*members, *others],
        columns_on(club, day, sheet.games),
        stored=sheet.games,
        version=sheet.version,
        url=f"/api/v1/clubs/{club.pk}/sheet/",
        done=f"{reverse('web:paper_saved', args=[club.pk])}?date={day}",
    )
    for column, sign in zip(grid["players"], numbering.members.values(), strict=False):
        column["sign"] = sign
    grid["signs"] = numbering.spare_signs
    grid["draft"] = f"{visit.request.path}?date={day}"
    grid["stored"] |= {"fines": msgspec.to_builtins(sheet.fines), "host": host}
    if len(expected) >= FEWEST_PLAYERS:
        grid["seats"] = [player.pk for player in expected]
    grid["closed"] = _closed_season(club, day)
    grid["evening"] = {
        "date": day,
        "move": f"{reverse('web:paper_move', args=[club.pk])}?date={day}",
        "isNew": sheet.evening is None,
        "nicknames": [
            {"id": player.pk, "name": name} for player in everyone for name in player.nicknames
        ],
        "known": {str(player.pk): player.name for player in everyone},
        "merged": {str(id): kept for id, kept in merged_ids(club.pk).items() if id != kept},
        "fineTypes": _fine_types(club, sheet),
    }
    context = {
        "grid": grid,
        "day": day,
        "today": club.today(),
        "sheet": sheet,
        "is_closed": closing_of(club.pk, day) is not None,
        "has_detail": any(row.editable != "all" for row in sheet.games),
        "others": [player for player in everyone if player not in members],
        "hosts": [each for each in everyone if each in members or each.pk == host],
    }
    return visit.render("paper/typed.html", context)


def _said_yes(club: Club, day: date, everyone: list[Player]) -> list[Player]:
    """Read the calendar's answers. An unknown guest is stored only with the sheet."""
    known = {player.pk: player for player in everyone}
    return [
        known[seat.player]
        if seat.player
        else Player(id=uuid5(club.pk, f"{day} {seat.name}"), name=seat.name)
        for seat in proposed_seats(club, day)
    ]


def _others_on(sheet: ScoreSheet, everyone: list[Player], members: list[Player]) -> list[Player]:
    """Guests and former members whom the sheet names, in the order of their columns.

    A game's seats are stored in that order, so the game with the most of them tells it best.
    """
    others = {str(player.pk): player for player in everyone if player not in members}
    games = sorted(sheet.games, key=lambda row: -len(others.keys() & row.players))
    named = [*(id for row in games for id in row.players), *(str(f.player) for f in sheet.fines)]
    return [others[id] for id in dict.fromkeys(named) if id in others]


def _fine_types(club: Club, sheet: ScoreSheet) -> list[dict[str, Any]]:
    given, units = {fine.fine_type for fine in sheet.fines}, unit_names(club.pk)
    kinds = sheets.fine_types_of(club)
    return [offer(kind, units) for kind in kinds if kind.active or kind.pk in given]


def _closed_season(club: Club, day: date) -> str:
    """Why nothing on this day can be changed, if that is so."""
    try:
        refuse_if_closed(club.pk, day, day)
    except Refused as refusal:
        return refusal.detail
    return ""


@require_safe
@club_page(Role.SCOREKEEPER)
def saved(visit: Visit) -> HttpResponse:
    """Lead to the stored evening, whose id the grid did not know before it was saved."""
    evening = sheets.evenings_on(visit.club, _day(visit)).first()
    if evening is None:
        return redirect("web:paper", visit.club.pk)
    messages.success(visit.request, _("The sheet is saved."))
    return redirect("web:evening", visit.club.pk, evening.pk)


@require_POST
@club_page(Role.SCOREKEEPER)
@answers_in_json
def move(visit: Visit) -> None:
    move_sheet(visit.user, visit.club, _day(visit), day_in(visit.request.POST.get("to", "")))

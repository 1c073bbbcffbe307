"""Evenings and games as phones begin them, each unaware of what the others have begun.

The API would store two evenings for a date, and seat a player in two running games. These routes
answer in its form: the id to go on with, which may be another phone's, or the errors.
"""

import datetime
from typing import Any

from django import forms
from django.http import JsonResponse
from django.utils.translation import gettext as _

from clubs.base.access import absent
from clubs.base.refusals import Conflict
from clubs.base.repeats import stored_before
from clubs.ui.visits import Visit
from games.models import Evening, Game
from games.replay import namer
from games.services import Plan, save_evening, start_game
from games.tonight import Tonight, evening_on, tonight_at
from leagues.table.pages.answering import IdsField, from_the_queue, refusal_as_json


class EveningForm(forms.Form):
    date = forms.DateField(input_formats=["%Y-%m-%d"])


class GameForm(forms.Form):
    id = forms.UUIDField()
    evening = forms.UUIDField()
    players = IdsField()
    starter = forms.UUIDField()
    # The games that the phone knew of.
    seen = IdsField(required=False)
    # The phone leaves this out once the table has said that there are two games.
    careful = forms.BooleanField(required=False)


@from_the_queue(EveningForm)
def begin_evening(visit: Visit, date: datetime.date) -> JsonResponse:
    club = visit.club
    if date > club.today():
        # The phone's clock is ahead. What it sends has been played by now, so that is tonight.
        date = tonight_at(club).date
    evening = evening_on(club, date).evening
    evening = evening or save_evening(visit.user, Evening(club=club, date=date))
    return JsonResponse({"id": evening.pk})


@from_the_queue(GameForm)
def begin_game(visit: Visit, *, seen: list[str], careful: bool, **fields: Any) -> JsonResponse:
    if repeat := stored_before(Game, fields["id"], club_id=visit.club.pk, apart=False):
        return JsonResponse({"id": repeat.pk})
    evening = visit.club.evenings.filter(pk=fields.pop("evening")).first()
    if evening is None:
        raise absent("evening")
    plan = Plan(evening, **fields)
    if careful and (answer := _begun_elsewhere(evening_on(visit.club, evening.date), plan, seen)):
        return answer
    return JsonResponse({"id": start_game(visit.user, plan).pk})


def _begun_elsewhere(tonight: Tonight, plan: Plan, seen: list[str]) -> JsonResponse | None:
    """Name the same game, if another phone has begun it, or a game to ask the table about."""
    for game in tonight.played:
        is_alike = game.seating == plan.players and game.starter_id == plan.starter
        is_twin = is_alike and str(game.pk) not in seen
        if is_twin and game.status == Game.Status.PLAYING:
            return JsonResponse({"id": game.pk})
        if is_twin:
            detail = _("Another phone has recorded game %(number)s with these seats meanwhile.")
            refusal = Conflict("stale_version", detail % {"number": game.number})
            return refusal_as_json(refusal, twin=game.pk)
        busy = [player for player in tonight.seated[game] if player in plan.players]
        if busy and game.status == Game.Status.PLAYING:
            detail = _("Game %(number)s is still running, with %(names)s.")
            names = ", ".join(map(namer(tonight.club.pk), busy))
            refusal = Conflict("stale_version", detail % {"number": game.number, "names": names})
            return refusal_as_json(refusal, busy=game.pk)
    return None

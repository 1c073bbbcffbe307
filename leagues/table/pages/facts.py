"""What the table's scripts are told, as JSON inside the page."""

import sys
import threading
from collections.abc import Hashable
from typing import Any

import msgspec
from cachetools import LRUCache, cached
from django.urls import reverse
from django.utils.translation import get_language
from msgspec.structs import replace

from clubs.models import Club
from games.models import Game
from games.replay import log_of, state_of
from games.rules.entries import Tally
from games.rules.fields import MOST_PLAYERS
from games.services.games import rules_of
from games.tonight import LULL, MORNING, Tonight, last_played
from leagues.table.pages.standing import rules_ahead, standing, undos_ahead
from leagues.table.pages.wording import texts

API = "/api/v1/"
MOST_BYTES_KEPT = 2_000_000


def of_club(club: Club) -> dict[str, Any]:
    return {
        "club": club.pk,
        "depth": club.depth,
        "rules": rules_ahead(rules_of(club)),
        "morning": MORNING,
        "lullMs": LULL.total_seconds() * 1000,
        "mostSeats": MOST_PLAYERS,
        "routes": {
            "evening": reverse("web:table_evening", args=[club.pk]),
            "start": reverse("web:table_game", args=[club.pk]),
            "entries": API + "games/{game}/entries/",
            "players": API + "players/",
        },
        "texts": texts(),
    }


def of_evening(tonight: Tonight, shown: Game | None) -> dict[str, Any]:
    evening = tonight.evening
    earlier = shown if shown and shown not in tonight.games else None
    games = [earlier, *tonight.games] if earlier else tonight.games
    # The games in which this phone may come to enter or undo something without signal.
    near = {game for game in games if game.status != Game.Status.FINISHED}
    if shown:
        near |= {shown, tonight.previous(shown) or shown}
    told = {
        game: {
            "date": game.evening.date if game is earlier else evening and evening.date,
            "number": game.number,
            **_of_game(game, is_near=game in near),
        }
        for game in games
    }
    if shown:
        successor = tonight.successor(shown)
        told[shown]["successor"] = successor and successor.pk
        if told[shown]["date"] and shown.status == Game.Status.PLAYING:
            told[shown]["playedAt"] = last_played(shown).timestamp() * 1000
    return {
        "open": evening and {"id": evening.pk, "date": evening.date},
        "day": tonight.day,
        "games": list(told.values()),
        "shown": shown and str(shown.pk),
    }


def _moment_of(game: Game, *, is_near: bool) -> Hashable:
    """The state counts too, because a restored club may reach the same version another way."""
    shown_as = game.evening_id, game.club.hand_names, get_language(), is_near
    return game.pk, game.version, hash(game.state), shown_as


def _written(standings: object) -> msgspec.Raw:
    """As JSON they take a tenth of the memory, and are written once for all followers."""
    return msgspec.Raw(msgspec.json.encode(standings, enc_hook=str))


def _size_of(told: dict[str, Any]) -> int:
    return sys.getsizeof(told) + len(told["now"]) + len(told["past"])


@cached(LRUCache(MOST_BYTES_KEPT, _size_of), _moment_of, threading.Lock())
def _of_game(game: Game, *, is_near: bool) -> dict[str, Any]:
    """It is remembered, because a move changes only one of the evening's games."""
    # Only a ruling needs the table before the last round.
    state = state_of(game) if is_near else replace(state_of(game), unsettled=None)
    told = {
        "id": str(game.pk),
        "evening": str(game.evening_id),
        "version": game.version,
        "starter": str(game.starter_id),
        "began": len(game.seating),
        "now": _written(standing(game, state)),
        "past": _written([]),
        "hasEarlier": True,
    }
    if not is_near:
        return told
    log = log_of(game)
    noted = [step.id for step in log.steps if isinstance(step.entry, Tally)]
    told |= {"noted": noted, "rules": rules_ahead(log.start.rules)}
    past = undos_ahead(game, log)
    return told | {"past": _written(past), "hasEarlier": log.last_id is not None}

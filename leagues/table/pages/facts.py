"""What the table's scripts are told, as JSON inside the page."""

from typing import Any

from django.urls import reverse
from django.utils.translation import get_language

from clubs.ui.visits import Visit
from games.models import Game
from games.replay import log_of, state_of
from games.rules.entries import Tally
from games.rules.fields import MOST_PLAYERS
from games.services.games import rules_of
from games.tonight import LULL, MORNING, Tonight, last_played
from leagues.table.pages.pwa import shell_version
from leagues.table.pages.standing import rules_ahead, standing, undos_ahead
from leagues.table.pages.wording import texts

API = "/api/v1/"


def of_visit(visit: Visit) -> dict[str, Any]:
    club = visit.club
    own = visit.player.pk if visit.player else None
    return {
        "club": club.pk,
        "scorekeeper": visit.is_scorekeeper,
        "own": own,
        # All that the page's fixed parts depend on. It reloads when this changes.
        "edition": f"{shell_version()} {visit.user.pk} {visit.is_scorekeeper} {get_language()}",
        "depth": club.depth,
        "rules": rules_ahead(rules_of(club)),
        "morning": MORNING,
        "lullMs": LULL.total_seconds() * 1000,
        "mostSeats": MOST_PLAYERS,
        "routes": {
            "evening": reverse("web:table_evening", args=[club.pk]),
            "start": reverse("web:table_game", args=[club.pk]),
            "game": API + "games/{game}/",
            "entries": API + "games/{game}/entries/",
            "players": API + "players/",
            "fines": API + "fines/",
        },
        "texts": texts(),
    }


def of_evening(tonight: Tonight, shown: Game | None) -> dict[str, Any]:
    evening = tonight.evening
    games = tonight.games if not shown or shown in tonight.games else [shown, *tonight.games]
    told: dict[Game, dict[str, Any]] = {
        game: {
            "id": game.pk,
            "evening": game.evening_id,
            "date": (evening and evening.date) if game in tonight.games else game.evening.date,
            "number": game.number,
            "version": game.version,
            "starter": game.starter_id,
            "began": len(game.seating),
            "now": standing(game, state_of(game)),
            "past": [],
            "deeper": True,
        }
        for game in games
    }
    # The games in which this phone may come to enter or undo something without signal.
    near = {game for game in games if game.status != Game.Status.FINISHED}
    if shown:
        near |= {shown, tonight.previous(shown) or shown}
        successor = tonight.successor(shown)
        told[shown]["successor"] = successor and successor.pk
        if told[shown]["date"] and shown.status == Game.Status.PLAYING:
            told[shown]["playedAt"] = last_played(shown).timestamp() * 1000
    for game in near:
        log = log_of(game)
        told[game]["noted"] = [step.id for step in log.steps if isinstance(step.entry, Tally)]
        told[game] |= {"rules": rules_ahead(log.start.rules), **undos_ahead(game, log)}
    return {
        "open": evening and {"id": evening.pk, "date": evening.date},
        "day": tonight.day,
        "games": list(told.values()),
        "shown": shown and shown.pk,
    }

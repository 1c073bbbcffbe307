"""What the table's scripts are told, as JSON inside the page."""

from typing import Any

from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.models import Game
from games.replay import log_of, state_of
from games.rules.seats import MOST_PLAYERS
from games.services.games import rules_of
from schocken_site.web.decorators import Visit
from schocken_site.web.pwa.views import shell_version
from schocken_site.web.table.standing import rules_ahead, standing, undos_ahead
from schocken_site.web.table.tonight import MORNING, Tonight

API = "/api/v1/"


def texts() -> dict[str, str]:
    """What the scripts say. They fill the braces."""
    return {
        "game": _("Game {number}"),
        "evening": _("A new evening"),
        "start": _("Game {number} begins, {name} leads"),
        "guest": _("{name} is a guest"),
        "roll": _("{name} rolled {dice}"),
        "hand": _("{name} has {dice}"),
        "stand": _("{name} stands"),
        "round": _("{name} lost the round"),
        "ruling": _("Ruling: {name} lost the round"),
        "half": _("{name} lost the half"),
        "result": _("{name} lost the game"),
        "penalty": _("A penalty mat for {name}"),
        "join": _("{name} joins"),
        "leave": _("{name} leaves"),
        "pause": _("{name} takes a break"),
        "resume": _("{name} is back"),
        "roll_off": _("Roll-off: {name} lost"),
        "roll_off_won": _("Roll-off: {name} won"),
        "sudden_death": _("Sudden death"),
        "tally": _("Noted for {name}: {dice}"),
        "void": _("This game does not count."),
        "undo": _("Undo"),
        "undoOf": _("Undo “{what}”"),
        "takenBack": _("Taken back before it began"),
        "nextPlayer": _("The next player"),
        "loses": _("%(name)s loses") % {"name": "{name}"},
        "standNow": _("Stand"),
        "standOn": _("Stand on %(hand)s") % {"hand": "{hand}"},
        "sameSeats": _("Same seats, and %(name)s leads.") % {"name": "{name}"},
        "lineup": _("{names} play, and {name} leads."),
        "letLead": _("{name} lost the last game. Let {name} lead"),
        "isRunning": _("Game {number} is still running, with {names}. Void it, and start anew?"),
        "mayBeRunning": _(
            "The phone cannot tell whether game {number} is over for {names}. "
            "First tap “Game” beside its loser, or void it under “More”."
        ),
        "tooMany": _("A game seats at most %(most)s players.") % {"most": MOST_PLAYERS},
        "formNeedsSignal": _("This needs signal. Try again later."),
        "needsSignal": _("Other games need signal. This one stays open."),
    }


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
    told = {
        game: {
            "id": game.pk,
            "evening": game.evening_id,
            "number": game.number,
            "version": game.version,
            "starter": game.starter_id,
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
    for game in near:
        log = log_of(game)
        told[game] |= {"rules": rules_ahead(log.start.rules), **undos_ahead(game, log)}
    return {
        "open": evening and {"id": evening.pk, "date": evening.date},
        "day": tonight.day,
        "games": list(told.values()),
        "shown": shown and shown.pk,
    }

"""What the table's scripts are told, as JSON inside the page."""

from typing import Any

from django.utils.translation import gettext as _

from games.models import Game
from games.rules.who_plays_on import who_plays_on
from games.services.games import rules_of
from schocken_site.web.table.board import Board
from schocken_site.web.table.tonight import MORNING, Tonight

API = "/api/v1/"


def texts() -> dict[str, str]:
    """What the phone calls the things that it has yet to send. The script fills the braces."""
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
        "void": _("This game does not count."),
        "undo": _("Undo"),
        "undo_of": _("Undo “{what}”"),
    }


def routes() -> dict[str, str]:
    return {route: f"{API}{route}/" for route in ("evenings", "games", "players", "fines")}


def of_evening(tonight: Tonight) -> dict[str, Any] | None:
    if tonight.evening is None:
        return None
    return {
        "id": tonight.evening.pk,
        "until": tonight.until.timestamp() * 1000,
        "games": sum(game.evening_id == tonight.evening.pk for game in tonight.games),
    }


def of_game(game: Game, board: Board) -> dict[str, Any]:
    return {
        "id": game.pk,
        "url": f"{API}games/{game.pk}/",
        "number": game.number,
        "version": game.version,
        "playing": board.playing,
        "players": board.state.seated,
        "contenders": board.state.playing,
        "halves": [half.loser for half in board.state.halves if half.loser],
        "outlook": who_plays_on(board.state.rules),
        "loser": board.state.loser,
    }


def of_club(tonight: Tonight) -> dict[str, Any]:
    club = tonight.club
    return {
        "club": club.pk,
        "depth": club.depth,
        "outlook": who_plays_on(rules_of(club)),
        "morning": MORNING,
        "evening": of_evening(tonight),
        "api": routes(),
        "texts": texts(),
    }

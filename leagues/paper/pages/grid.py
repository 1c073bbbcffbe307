"""What the grid's scripts are told, and what they post. A tournament's desk uses it too."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import msgspec
from django.db import transaction
from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from drf_standardized_errors.formatter import flatten_errors

from clubs.base.api.errors import error_body
from clubs.base.api.parsing import LimitedJSONParser
from clubs.base.refusals import Invalid, Refused
from clubs.models import Player
from games.rules.fields import FEWEST_PLAYERS, MOST_PLAYERS
from games.rules.house_rules import CHOICES, resolve
from games.rules.who_plays_on import who_plays_on
from leagues.paper.serializers import MOST_TALLIES, SheetGamesSerializer
from leagues.paper.services import Columns, SheetGame
from leagues.paper.services.numbering import SIGNS
from leagues.paper.services.sheets import MOST_GAMES


def texts() -> dict[str, str]:
    """Return the messages of the grid's scripts, which fill in the braces."""
    seats = {"least": FEWEST_PLAYERS, "most": MOST_PLAYERS}
    return {
        "game": _("Game {number}"),
        "halves": _("Who lost half {half}?"),
        "order": _("Who got out of half {half} next?"),
        "loser": _("Who lost?"),
        "final": _("Who lost the final?"),
        "who": _("{what}: who?"),
        "seats": _("Who came or went before it?"),
        "sitOut": _("Who sat out just this one?"),
        "lost": _("lost"),
        "away": _("not at the table"),
        "locked": _("It was recorded in detail. Correct it on the game's page."),
        "struck": _("It is struck out."),
        "noLoser": _("Mark who lost this game."),
        "seatCount": _("A game has %(least)s to %(most)s players.") % seats,
        "notSeated": _("{name} has a mark, but is not at the table."),
        "notInFinal": _("{name} is not in the final."),
        "wrongLoser": _("The halves name another loser."),
        "noFinal": _("A hand in the final needs two halves with different losers."),
        "wrongOrder": _("Name everyone who played this half once, except its loser."),
        "tooManyTallies": _("A game takes at most %(most)s noted hands.") % {"most": MOST_TALLIES},
        "counts": _("New games: {added}. Corrected: {corrected}. Struck out: {struck}."),
        "withoutHalves": _("Games without their halves: {count}."),
        "mendFirst": _("Nothing is saved yet. First mend what is marked in red."),
        "noSignal": _("The club did not answer. Your marks are kept here: save again later."),
        "notKept": _("This browser cannot keep your marks. Save before you leave the page."),
        "twice": _("{name} has a hand in two columns. Was it one, or two?"),
        "changeLoser": _("loser {new} instead of {old}"),
        "changeHalves": _("halves now lost by {new}"),
        "changeHands": _("hands now noted for {new}"),
        "changeWith": _("with {names}"),
        "changeWithout": _("without {names}"),
        "changeStruck": _("struck out"),
        "notTaken": _("Somebody else changed game {number}, so this was not kept: {change}."),
        "onlyAtTheEnd": _("Saved games keep their order here. Type a forgotten one at the end."),
        "isBlank": _("This line is empty. To insert one, go to the game that comes after it."),
        "isFull": _("The sheet has no room for another line."),
        "draftThere": _("That date has unsaved marks here. Save or discard those first."),
        "remove": _("Remove"),
    }


def grid_facts(
    players: Sequence[Player],
    columns: Columns,
    *,
    stored: Sequence[SheetGame] = (),
    version: str = "",
    url: str,
    done: str,
    most_games: int = MOST_GAMES,
) -> dict[str, Any]:
    """Return what `paper/grid.html` needs. The grid posts to `url`, and then goes to `done`."""
    return {
        "url": url,
        "done": done,
        "draft": url,
        "players": [{"id": player.pk, "name": player.name} for player in players],
        "signs": SIGNS,
        "columns": msgspec.to_builtins(columns),
        # Stored games and drafts name their format, which may not be today's.
        "whoPlaysOn": {name: who_plays_on(resolve({"format": name})) for name in CHOICES["format"]},
        "stored": {"version": version, "games": msgspec.to_builtins(stored), "fines": []},
        "most": {"games": most_games, "players": MOST_PLAYERS, "tallies": MOST_TALLIES},
        "texts": texts(),
    }


def posted_rows(request: HttpRequest) -> tuple[str, Sequence[SheetGame]]:
    """The version and the rows of a grid that has only games."""
    posted = SheetGamesSerializer(data=LimitedJSONParser().parse(request))  # type: ignore[arg-type]
    if not posted.is_valid():
        error = flatten_errors(posted.errors)[0]
        raise Invalid(error.code, error.detail, error.attr)
    return posted.validated_data["version"], posted.validated_data["games"]


def answers_in_json(save: Callable[..., None]) -> Callable[..., JsonResponse]:
    """Run the view in one transaction, and answer a refusal as the API would."""

    @wraps(save)
    def view(*args: Any, **kwargs: Any) -> JsonResponse:
        try:
            with transaction.atomic():
                save(*args, **kwargs)
        except Refused as refusal:
            return JsonResponse(error_body([refusal]), status=refusal.status)
        return JsonResponse({"saved": True})

    return view

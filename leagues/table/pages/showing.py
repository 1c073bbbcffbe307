"""What every table page shows, whether of a club's evening or of a tournament's table."""

import hashlib
from collections import Counter
from typing import Any

from django.http import HttpRequest
from django.utils.http import urlencode

from games.models import Game
from games.tonight import Tonight
from games.view import view_of
from leagues.table.pages.facts import of_evening


def etag_of(*shown: object) -> str:
    return f'"{hashlib.sha256(repr(shown).encode()).hexdigest()[:20]}"'


def table_context(
    request: HttpRequest, tonight: Tonight, asked_for: Game | None, facts: dict[str, Any]
) -> dict[str, Any]:
    """`facts` are those for the scripts that do not depend on the game in view."""
    names, own = facts["names"], facts["own"] and str(facts["own"])
    game, follow = _in_view(tonight, asked_for, own, request.GET.get("follow"))
    query = (
        urlencode({"game": str(game.pk)} | ({"follow": follow} if follow else {})) if game else ""
    )
    losers = {each: names.get(str(each.loser_id)) for each in tonight.games}
    told, view = of_evening(tonight, game), game and view_of(game, names.__getitem__)
    noted = [id for each in told["games"] if each["id"] == told["shown"] for id in each["noted"]]
    return {
        "facts": {
            **told,
            "url": f"{request.path}?{query}".rstrip("?"),
            "following": bool(follow),
            **facts,
        },
        "game": game,
        "earlier_date": game.evening.date if game and game not in tonight.games else None,
        "view": view,
        "noted": list(zip(noted, view.tallies, strict=True)) if view else [],
        "games": [
            (each, losers[each], [names[player] for player in tonight.seated[each]])
            for each in reversed(tonight.played)
        ],
        "tally": Counter(filter(None, losers.values())).most_common(),
    }


def _in_view(
    tonight: Tonight, game: Game | None, own: str | None, asked: str | None
) -> tuple[Game | None, str]:
    """The game to show, and what the phone follows: "player", the table ("1") or nothing.

    It follows its player unless it was sent to a game without them.
    """
    with_player = not game or asked == "player" or own in tonight.seated.get(game, ())
    current = tonight.current(game, own if with_player else None)
    if game and not asked and current != game:
        # Whoever opens an earlier game means to stay with it.
        return game, ""
    return current, "player" if own and with_player else "1"

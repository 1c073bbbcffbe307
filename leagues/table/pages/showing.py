"""What every table page shows, whether of a club's evening or of a tournament's table."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.http import urlencode
from django.utils.translation import get_language

from clubs.base import news
from clubs.ui.updates import Rendered, wants_update
from games.models import Game
from games.tonight import Tonight
from games.view import view_of
from leagues.table.pages.facts import of_evening
from leagues.table.pages.moments import moments_of_game
from leagues.table.pages.pwa import shell_version

Json = dict[str, Any]


class Viewer(NamedTuple):
    """All viewers of one `audience` get the same live parts, which may read nothing else."""

    audience: Hashable
    context: Json
    facts: Json
    player: UUID | None = None


@dataclass
class Showing:
    """An evening at one moment, in one language. Its followers share it."""

    tonight: Tonight
    context: Json
    # For the scripts, and whatever the game in view.
    facts: Json
    # By the game in view. They outlast a move, unlike the two below.
    _lists_of_games: dict[Game | None, str] = field(default_factory=dict)
    _with_game: dict[Hashable, Json] = field(default_factory=dict, init=False)
    _rendered: dict[Hashable, Rendered] = field(default_factory=dict, init=False)

    @property
    def running(self) -> list[UUID]:
        return [game.pk for game in self.tonight.games if game.status == Game.Status.PLAYING]

    def after_moves(self) -> "Showing | None":
        tonight = self.tonight.after_moves()
        return replace(self, tonight=tonight) if tonight else None

    def answer(
        self, request: HttpRequest, template: str, viewer: Viewer, asked_for: Game | None
    ) -> HttpResponse:
        """Answer with the page, or with what has changed in it."""
        player = str(viewer.player) if viewer.player else None
        game, follow = _in_view(self.tonight, asked_for, player, request.GET.get("follow"))
        own = _own_facts(request, viewer, game, follow)
        # The game may be another evening's, and move on its own.
        moment = game and (game.pk, game.version)
        if game:
            news.watch(request, game.pk)
        if moment not in self._with_game:
            self._with_game[moment] = self._context_with(game)
        context = self._with_game[moment] | viewer.context
        # Kept in `_with_game`, it would make a cycle that only a full collection frees.
        context["games"] = partial(self._list_of_games, game)
        context["facts"] = context["facts"] | viewer.facts
        if not wants_update(request):
            return render(request, template, context | {"facts": context["facts"] | own})
        key = template, viewer.audience, moment
        if key not in self._rendered:
            # Without the request, it holds nobody's messages or CSRF token.
            self._rendered[key] = Rendered(
                render_to_string(template, context | {"is_update": True})
            )
        return self._rendered[key].update_for(request, own)

    def _context_with(self, game: Game | None) -> Json:
        tonight, names = self.tonight, self.facts["names"]
        losers = (names.get(str(each.loser_id)) for each in tonight.games)
        told, view = of_evening(tonight, game), game and view_of(game, names.__getitem__)
        ids = [id for each in told["games"] if each["id"] == told["shown"] for id in each["noted"]]
        noted = list(zip(ids, view.tallies, strict=True)) if view else []
        return {
            **self.context,
            "facts": told | self.facts,
            "game": game,
            "earlier_date": game.evening.date if game and game not in tonight.games else None,
            "view": view,
            "noted": noted,
            "moments": moments_of_game(view, noted, tonight.club.hand_names) if view else [],
            "tally": Counter(filter(None, losers)).most_common(),
        }

    def _list_of_games(self, in_view: Game | None) -> str:
        tonight, names = self.tonight, self.facts["names"]
        if tonight.played and in_view not in self._lists_of_games:
            games = [
                (each, names.get(str(each.loser_id)), [names[id] for id in tonight.seated[each]])
                for each in reversed(tonight.played)
            ]
            context = {"games": games, "game": in_view}
            self._lists_of_games[in_view] = render_to_string("table/games.html", context)
        return self._lists_of_games.get(in_view, "")


def _own_facts(request: HttpRequest, viewer: Viewer, game: Game | None, follow: str) -> Json:
    query = {"game": str(game.pk)} | ({"follow": follow} if follow else {}) if game else {}
    is_scorekeeper = viewer.facts["scorekeeper"]
    return {
        "own": viewer.player,
        "url": f"{request.path}?{urlencode(query)}".rstrip("?"),
        "following": bool(follow),
        # The page's fixed parts depend on this and no more. It reloads when this changes.
        "edition": f"{shell_version()} {request.user.pk} {is_scorekeeper} {get_language()}",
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

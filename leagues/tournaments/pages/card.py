"""The ordinary table page, as a table's card opens it: no sign-in, and nothing else of the club."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import wraps
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django.utils.translation import get_language
from django.views.decorators.http import require_POST, require_safe

from clubs.base.access import role_in
from clubs.base.refusals import Refused
from clubs.models import Player, Role, User
from clubs.ui.updates import shared
from clubs.ui.visits import View, id_in, refusal_page, refusals_as_messages
from games.models import Game
from games.rules.fields import MOST_PLAYERS
from games.tonight import Tonight
from leagues.events.recording import needs_halves
from leagues.table.pages.showing import Showing, Viewer
from leagues.table.pages.standing import rules_ahead
from leagues.table.pages.statute import noting_for
from leagues.table.pages.wording import texts
from leagues.tournaments.models import Table
from leagues.tournaments.pages.seats import lives_in_words, seats_at
from leagues.tournaments.services import cards
from leagues.tournaments.services.tables import Progress, progress_at, rules_of
from leagues.tournaments.stages import LIVES, stage_of

COOKIE = "keeper"
COOKIE_LASTS = timedelta(days=3)


@dataclass(frozen=True)
class Holder:
    """Whoever has a table's card in hand."""

    table: Table
    # Where the card's pages and routes begin.
    address: str
    is_keeper: bool
    # Somebody of the desk, who may always enter, and also after the session.
    official: User | None

    @property
    def is_scorekeeper(self) -> bool:
        return self.is_keeper or self.official is not None


def holder_of(request: HttpRequest, code: str) -> Holder:
    table, is_past = cards.table_behind(code)
    user = request.user if isinstance(request.user, User) else None
    role = user and role_in(user, table.session.tournament.club_id)
    official = user if role and role.includes(Role.SCOREKEEPER) else None
    if is_past and not official:
        raise cards.not_valid()
    is_keeper = cards.is_keeper(table, request.COOKIES.get(COOKIE, ""))
    return Holder(table, f"/card/{code}/", is_keeper, official)


def _card_page(view: Callable[[HttpRequest, Holder], HttpResponse]) -> View:
    @wraps(view)
    def page(request: HttpRequest, code: str) -> HttpResponse:
        try:
            holder = holder_of(request, code)
        except Refused as refusal:
            return refusal_page(request, refusal, is_outsider=True)
        # The outbox posts with this cookie.
        get_token(request)
        with timezone.override(holder.table.session.tournament.club.zone):
            response = view(request, holder)
        patch_cache_control(response, private=True, no_cache=True)
        response["X-Robots-Tag"] = "noindex"
        return response

    return page


@require_safe
@_card_page
def table_page(request: HttpRequest, holder: Holder) -> HttpResponse:
    def read() -> tuple[Showing, list[UUID]]:
        showing = _showing(holder.table, holder.address)
        return showing, [holder.table.pk, *showing.running]

    showing = shared(request, ("card", holder.address, get_language()), read)
    progress = showing.context["progress"]
    # The holder's own table may be newer than the one that all followers are shown.
    context = dict.fromkeys(["visit", "card"], replace(holder, table=progress.table))
    told = {"scorekeeper": holder.is_scorekeeper, "card": _card_facts(progress, holder.is_keeper)}
    viewer = Viewer((holder.is_keeper, bool(holder.official)), context, told)
    wanted = id_in(request.GET.get("game"))
    asked_for = next((game for game in showing.tonight.games if game.pk == wanted), None)
    return showing.answer(request, "tournaments/card.html", viewer, asked_for)


def _showing(table: Table, address: str) -> Showing:
    session = table.session
    tournament, club = session.tournament, session.tournament.club
    games = list(cards.games_at(table))
    seated = {*table.players, *(player for game in games for player in game.seating)}
    named = Player.with_entrants.filter(pk__in=seated).order_by("pk").values_list("pk", "name")
    names = {str(pk): name for pk, name in named}
    # The whole hall's games are numbered in one row. A table counts its own.
    for number, game in enumerate(games, 1):
        game.number, game.club = number, club
    stage, rules, progress = stage_of(session), rules_of(tournament), progress_at(table)
    noting = noting_for(club, rules, stage.scorer.formula.counted)
    facts = {
        **_fixed_facts(table, address, games),
        "rules": rules_ahead(rules),
        "depth": club.depth,
        "names": names,
        "needsHalves": not stage.lives and any(map(needs_halves, stage.scorer.formula.counted)),
        "countsOrder": noting.counts_order,
        "notesSchockAus": noting.notes_schock_aus,
    }
    context = {
        "club": club,
        "tournament": tournament,
        "session": session,
        "stage": stage,
        "statute": noting,
        "progress": progress,
        "seats": seats_at(progress, {UUID(id): name for id, name in names.items()}),
    }
    return Showing(Tonight(club, None, games), context, facts)


def _card_facts(progress: Progress, is_keeper: bool) -> dict[str, Any]:
    table, session, stage = progress.table, progress.table.session, progress.stage
    plays_on = not (table.closed or progress.is_played_out)
    return {
        "seats": table.players,
        "closed": table.closed or bool(progress.in_doubt),
        "left": table.left,
        "games": stage.games,
        "lives": stage.lives,
        "survivors": session.survivors or 1,
        "lastStart": None if stage.kind == LIVES else session.ends_at,
        "isAwaited": is_keeper and table.awaited and plays_on,
        "livesInWords": [lives_in_words(count) for count in range(stage.lives + 1)],
    }


def _fixed_facts(table: Table, address: str, games: list[Game]) -> dict[str, Any]:
    return {
        "club": address,
        "open": {"id": games[0].evening_id if games else table.pk},
        "routes": {
            "start": address + "games/",
            "entries": address + "games/{game}/entries/",
        },
        "regulars": [],
        "away": [],
        "proposed": [],
        "merged": {},
        "mostSeats": MOST_PLAYERS,
        "texts": texts(),
    }


@require_POST
@_card_page
def keep_score(request: HttpRequest, holder: Holder) -> HttpResponse:
    response = redirect(cards.card_path(holder.table))
    if not holder.is_keeper:
        with refusals_as_messages(request):
            response.set_cookie(
                COOKIE,
                cards.claim(holder.table),
                max_age=COOKIE_LASTS,
                path=holder.address,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
    return response


@require_POST
@_card_page
def hand_over(request: HttpRequest, holder: Holder) -> HttpResponse:
    if not holder.is_scorekeeper:
        return refusal_page(request, cards.not_the_keeper())
    cards.release(holder.official, holder.table)
    return redirect(cards.card_path(holder.table))

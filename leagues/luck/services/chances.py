"""The odds of a position and the review of a game. Neither waits for tables to be prepared."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.base.refusals import Conflict
from games.models import Game
from games.odds import Limit, Odds, Review, Setup, limit_of, setup_of, states_of
from games.replay import log_of, state_of
from games.rule_words import label_of
from games.rules.state import State
from leagues.luck import store
from leagues.luck.calculating import calculator
from leagues.luck.recent import Recent
from leagues.luck.services.visibility import require_live_odds, require_odds
from leagues.luck.tasks import wake_preparer

if TYPE_CHECKING:
    from games.odds.tables import Tables


# Everyone at a table asks for the same position, and afterwards for the same review.
_positions: Recent[Odds] = Recent(200)
_reviews: Recent[Review] = Recent(5000)  # in steps


@dataclass(frozen=True)
class Reviewed:
    """Has neither `review` nor `limit` while it is being worked out."""

    review: Review | None = None
    limit: Limit | None = None

    @property
    def ready(self) -> bool:
        return bool(self.review or self.limit)


def odds_of_game(game: Game) -> Odds | None:
    """Return None while the odds are being worked out."""
    require_live_odds(game.club)
    if game.status != Game.Status.PLAYING:
        raise Conflict("game_over", _("This game is over, so nothing is left to chance."))
    return odds_at(state_of(game))


def _moment_of(game: Game) -> Hashable:
    """The state is part of the key: a restored club may reach the same version another way."""
    return game.id, game.version, game.state


def odds_at(state: State) -> Odds | None:
    tables = None
    if not limit_of(state):
        setup = setup_of(state)
        # The tables from before somebody left answer the smaller table too.
        tables = store.find(replace(setup, players=len(state.players))) if state.left else None
        if (tables := tables or _tables_or_order(setup)) is None:
            return None
    return _odds_of(state, tables)


def odds_of_round(state: State) -> Odds | None:
    """Needs no tables, and says nothing of the half or the game."""
    return _odds_of(state, None)


def _odds_of(state: State, tables: "Tables | None") -> Odds | None:
    position = repr(state), tables is None

    def calculate() -> Odds:
        from games.odds.position import odds_of

        odds = odds_of(state, tables)
        _positions.keep(position, odds)
        return odds

    return _positions.get(position) or calculator.result(position, calculate)


def review_of_game(game: Game) -> Reviewed:
    if game.status == Game.Status.PLAYING:
        require_live_odds(game.club)
    require_odds(game.club)
    if game.status != Game.Status.FINISHED:
        raise Conflict("game_not_finished", _("Only a finished game has a review."))
    if review := _reviews.get(_moment_of(game)):
        return Reviewed(review)
    log = log_of(game)
    states = states_of(log)
    if limit := limit_of(*states):
        return Reviewed(limit=limit)
    if (tables := _tables_or_order(setup_of(*states))) is None:
        return Reviewed()
    moment = _moment_of(game)

    def calculate() -> Review:
        from games.odds.review import review_of

        review = review_of(log, tables)
        _reviews.keep(moment, review, len(review.steps))
        return review

    return Reviewed(calculator.result(moment, calculate))


def _tables_or_order(setup: Setup) -> "Tables | None":
    tables = store.find(setup)
    if tables is None and (due_at := store.order(setup).due_at) and due_at <= timezone.now():
        wake_preparer()
    return tables


def limit_in_words(limit: Limit) -> str:
    if limit.rule:
        words = _("Odds cannot be worked out under the house rule “%(rule)s”.")
        return words % {"rule": label_of(limit.rule)}
    if limit.reason == "players":
        words = _("The chances of losing a half or the game are known for up to %(most)d players.")
    else:
        words = _("The chances of losing a half or the game are known for up to %(most)d mats.")
    return words % {"most": limit.most}

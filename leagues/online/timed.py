"""Tells players whom a table waits for, and clears away the tables that were left."""

from datetime import timedelta

from django.utils import timezone

from games.models import Game
from leagues.notices.services.turns import tell_turn
from leagues.online.models import CoveredRound, OnlineTable
from leagues.online.rounds import RunningRound
from leagues.online.services.clearing import clear_away, left_tables

# With every sweep.
SECONDS = 0
CLEARED_AT_ONCE = 20
PUSH_AFTER, PUSH_UNTIL = timedelta(seconds=15), timedelta(minutes=2)


def run() -> None:
    _push_turns()
    for table in left_tables()[:CLEARED_AT_ONCE]:
        clear_away(table)


def _push_turns() -> None:
    now = timezone.now()
    waiting = CoveredRound.objects.filter(
        moved_at__range=(now - PUSH_UNTIL, now - PUSH_AFTER),
        game__status=Game.Status.PLAYING,
        game__club__notices=True,
        game__club__online=True,
    )
    for row in waiting.select_related("game__club"):
        game, round = row.game, RunningRound(row.game)
        turn = round.on_table.turn
        # In practice nobody else is waiting.
        is_practice = OnlineTable.objects.filter(game=game, is_practice=True).exists()
        if turn and turn.player in game.virtual and not is_practice:
            once_a_round = f"{game.id}:{round.logged.half.number}:{round.logged.round}"
            tell_turn(game.club, turn.player, once_a_round)

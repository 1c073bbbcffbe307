from typing import Any

from django import template

from clubs.people.services import merged_ids, players_of
from games.models import Game
from games.replay import namer
from games.rules.dice import SCHOCK_AUS, digits
from games.rules.hands import table_of_hands
from games.rules.log import Log
from leagues.corrections import plays
from leagues.corrections.wording import hand_label, noted_label

register = template.Library()

NOTED_MOST = (SCHOCK_AUS, (2, 2, 1))


@register.simple_tag
def correctable(game: Game, log: Log) -> dict[str, Any]:
    """Collect what the forms on a game's page offer."""
    state, name, hand_names = log.state, namer(game.club_id), game.club.hand_names
    hands = dict.fromkeys([*NOTED_MOST, *(hand.dice for hand in table_of_hands(state.rules))])
    seated = [(player, name(player)) for player in state.players]
    by_word = not plays.has_rounds(log)
    return {
        "seated": seated,
        "losers": [(player, name(player)) for player in _possible_losers(log)],
        "halves": _halves(log) if by_word else [],
        "has_final": state.half.final,
        "noted": [noted_label(hand, log, name, hand_names) for hand in plays.noted_hands(log)],
        "hands": [(digits(dice), hand_label(dice, state.rules, hand_names)) for dice in hands],
        "can_reseat": by_word and not game.in_tournament,
        "others": _others(game, state.players),
    }


def _possible_losers(log: Log) -> list[str]:
    """With rounds on record, only someone who was still playing at the end can have lost."""
    before_the_end = [log.start, *(step.state for step in log.steps if not step.state.loser)][-1]
    is_bound = plays.has_rounds(log) or not log.state.loser
    players = before_the_end.playing if is_bound else log.state.seated
    return [player for player in players if player != log.state.loser]


def _halves(log: Log) -> list[str]:
    """List a loser, or nobody, for each half that the game has or may have had."""
    losers = plays.half_losers(log)
    match log.state.rules.format:
        case "halves_and_final":
            return [*losers, "", ""][:2]
        case "first_to_lose_two":
            return [*losers, "", ""]
    return []


def _others(game: Game, seated: tuple[str, ...]) -> list[tuple[str, str]]:
    there = {new for old, new in merged_ids(game.club_id).items() if str(old) in seated}
    players = players_of(game.club_id).filter(active=True).exclude(pk__in=there)
    return [(str(player.pk), player.name) for player in players]

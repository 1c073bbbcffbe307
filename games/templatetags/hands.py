from collections.abc import Iterable

from django import template

from games.rules.dice import digits
from games.rules.names import renamed
from games.view import Player

register = template.Library()
register.filter(renamed)
register.filter("digits", digits)


@register.filter
def names(players: Iterable[Player]) -> str:
    return ", ".join(player.name for player in players)

from collections import Counter
from typing import Any

from django import template

from clubs.auth.join_requests import player_meant
from clubs.models import Club

register = template.Library()


@register.simple_tag
def waiting_phones(club: Club) -> list[dict[str, Any]]:
    """List them with what should make an owner look twice."""
    waiting = club.join_requests.select_related("player__merged_into")
    meant = {each: player_meant(each) for each in waiting}
    if not meant:
        return []
    claims = Counter(meant.values())
    with_phone = set(club.memberships.filter(user__is_active=True).values_list("player", flat=True))
    return [
        {
            "request": each,
            "name": player.name if player else each.name,
            "is_new": player is None,
            "is_disputed": player and claims[player] > 1,
            "has_phone": player and player.pk in with_phone,
        }
        for each, player in meant.items()
    ]

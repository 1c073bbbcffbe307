from datetime import timedelta

from django import template
from django.db.models import Q
from django.utils import timezone

from clubs.ui.visits import Visit
from leagues.planning.pages.pages import Card, card_of
from leagues.planning.services import dates

register = template.Library()

MOST_CHANGES_SHOWN, CALLING_OFF_SHOWN_FOR = 3, timedelta(weeks=3)


@register.simple_tag
def next_evenings(visit: Visit) -> tuple[Card | None, list[Card]]:
    """Return the next evening that takes place, and the others that the member should hear of."""
    coming = dates.coming(visit.club).select_related("host").prefetch_related("answers")
    standing = coming.filter(called_off=False).first()
    before = coming.filter(date__lt=standing.date) if standing else coming
    shown = set(before[:1])
    if visit.player:
        changed = Q(answers__moved_from__isnull=False) | Q(called_off=True, answers__coming=True)
        cards = (
            card_of(each, visit.player)
            for each in coming.filter(changed, answers__player=visit.player)
        )
        news = [card.evening for card in cards if _is_news(card)]
        shown.update(news[:MOST_CHANGES_SHOWN])
    others = sorted(shown - {standing}, key=lambda each: each.starts_at)
    upcoming = card_of(standing, visit.player) if standing else None
    return upcoming, [card_of(each, visit.player) for each in others]


def _is_news(card: Card) -> bool:
    if card.evening.called_off:
        return timezone.now() < card.evening.changed_at + CALLING_OFF_SHOWN_FOR
    return card.outdated is not None

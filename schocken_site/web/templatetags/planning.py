from django import template

from leagues.planning.services import dates
from schocken_site.web.decorators import Visit
from schocken_site.web.planning.pages import Card, card_of

register = template.Library()


@register.simple_tag
def next_evenings(visit: Visit) -> list[Card]:
    """The next that takes place, and before it the next of all if that is called off."""
    coming = dates.coming(visit.club).select_related("host").prefetch_related("answers")
    standing = coming.filter(called_off=False).first()
    before = coming.filter(date__lt=standing.date) if standing else coming
    called_off = before.first()
    return [card_of(each, visit.player) for each in (called_off, standing) if each]

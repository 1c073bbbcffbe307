from django import template

from leagues.money.services.units import format_amount

register = template.Library()


@register.simple_tag(takes_context=True)
def owed(context: template.Context, amount: int, unit: str) -> str:
    """Reads the club's own units from `units` in the page's context."""
    return format_amount(amount, unit, context.get("units"))

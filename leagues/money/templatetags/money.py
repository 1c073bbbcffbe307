from urllib.parse import urlencode

from django import template

from leagues.money.models import Balance
from leagues.money.services.units import format_amount

register = template.Library()


@register.simple_tag(takes_context=True)
def owed(context: template.Context, amount: int, unit: str) -> str:
    """Reads the club's own units from `units` in the page's context."""
    return format_amount(amount, unit, context.get("units"))


@register.filter
def negated(amount: int) -> int:
    return -amount


@register.filter
def payment_query(debt: Balance) -> str:
    """What fills in the form for paying this debt."""
    parties = {"debtor": debt.debtor_id or "", "creditor": debt.creditor_id or ""}
    return urlencode({**parties, "unit": debt.unit})
